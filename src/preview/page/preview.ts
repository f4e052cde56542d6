// The entry of the preview's page: its controls, and reading the scene again when it is saved.
import type { AssetData } from '../../core/asset.ts';
import { DEBUG_VIEWS, type DebugView } from '../../core/film.ts';
import type { PreviewScene, SceneResponse } from '../protocol.ts';
import { addCopyButton } from './copy.ts';
import { Player } from './player.ts';
import { element, refresh, showError, showScene, withdrawCommands } from './screen.ts';
import { onSpaceBar } from './space-bar.ts';

const STOPPED = 'dicereel preview has stopped.';
const RECONNECT_MS = 2000;

const player = new Player();
let latestRequest = 0;
/** The latest request, until it is answered. */
let reading: Promise<void> | undefined;
/** The last answer, as it was sent. */
let shown = '';

/** The address holds the user's seed, so that a reload keeps it and Back returns to earlier throws. */
const chosenSeed = (): string => new URLSearchParams(location.search).get('seed') ?? '';
const queryFor = (seed: string): string => (seed ? `?${new URLSearchParams({ seed })}` : '');

async function fetchScene(): Promise<{ json: string; assets: AssetData }> {
  const form = await (await fetch(`scene${queryFor(chosenSeed())}`)).formData();
  const assets: AssetData = {};
  for (const file of form.getAll('asset') as File[]) assets[file.name] = new Uint8Array(await file.arrayBuffer());
  return { json: form.get('scene') as string, assets };
}

function load(): void {
  reading = read();
}

async function read(): Promise<void> {
  const request = ++latestRequest;
  element('panel').classList.add('reading');
  element('result').ariaBusy = 'true';
  const { json, assets } = await fetchScene().catch(() => ({ json: JSON.stringify({ error: STOPPED }), assets: {} }));
  if (request !== latestRequest) return;
  reading = undefined;
  element('panel').classList.remove('reading');
  element('result').ariaBusy = 'false';
  // A save that changes nothing keeps the drafts and the sharp picture.
  if (json === shown) return;
  shown = json;
  const answer: SceneResponse = JSON.parse(json);
  // The last good picture stays behind an error.
  showError('error' in answer ? answer.error : '');
  if (!('error' in answer)) present({ ...answer, film: { ...answer.film, assets } });
  else if (player.selection.scene) withdrawCommands();
  else refresh(player.selection, 'failed');
}

function present(answer: PreviewScene): void {
  const before = player.selection.scene;
  // A seed that was just saved in the file is the user's latest choice.
  if (before && before.ownSeed !== answer.ownSeed && chosenSeed()) {
    shown = '';
    reseed('');
    return;
  }
  showScene(answer);
  const { drawing } = player.selection;
  const last = answer.film.drawings.length - 1;
  if (!before) element('view').value = answer.settings.debug ?? '';
  player.ask({
    scene: answer,
    debug: chosenView(),
    // The last drawing stays the last, since another throw may take longer.
    drawing: before && drawing < before.film.drawings.length - 1 ? Math.min(drawing, last) : last,
  });
}

const chosenView = (): DebugView | undefined => (element('view').value as DebugView) || undefined;

/** Shows the throw of the seed in the address, discarding whatever was typed. */
function followAddress(): void {
  element('seed').value = element('seed').defaultValue = chosenSeed() || (player.selection.scene?.ownSeed ?? '');
  load();
}

function reseed(seed: string): void {
  if (seed !== chosenSeed()) history.pushState(null, '', location.pathname + queryFor(seed));
  followAddress();
}

const togglePlay = (): void => player.ask({ playing: !player.selection.playing });

element('view').append(...DEBUG_VIEWS.map((view) => new Option(view)));
element('view').addEventListener('change', () => player.ask({ debug: chosenView() }));
element('timeline').addEventListener('input', () =>
  player.ask({ drawing: element('timeline').valueAsNumber, playing: false }),
);
element('play').addEventListener('click', togglePlay);
element('seed').addEventListener('change', () => reseed(element('seed').value));
element('new-seed').addEventListener('click', () => reseed(crypto.randomUUID().slice(0, 8)));
element('own-seed').addEventListener('click', () => {
  // The button is about to be hidden, and the keyboard focus would be lost.
  element('new-seed').focus();
  reseed('');
});
addEventListener('popstate', followAddress);
for (const kind of ['clip', 'still'])
  addCopyButton(element<HTMLTextAreaElement>(`${kind}-command`), element(`copy-${kind}`), () => reading);
element('guides').addEventListener('change', () => {
  element('guide').hidden = !element('guides').checked;
});
onSpaceBar(togglePlay);

/** A socket and not an event stream, six of which would use up all the connections that a browser gives one host. */
function followChanges(): void {
  const changes = new WebSocket(`ws://${location.host}${location.pathname}changes`);
  changes.addEventListener('message', load);
  // Also after a lost connection, during which anything may have been saved.
  changes.addEventListener('open', load);
  changes.addEventListener('close', () => {
    shown = '';
    showError(STOPPED);
    setTimeout(followChanges, RECONNECT_MS);
  });
}

followChanges();
player.run();
