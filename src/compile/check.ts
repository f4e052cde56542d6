import { neverPause } from '../core/pause.ts';
import type { Die } from '../dice/die.ts';
import { loadScan } from '../graphics/scan.ts';
import { readPictureFile } from '../media/pictures/file.ts';
import { loadLook } from '../scene/look.ts';
import { readGlsl } from '../scene/own-glsl.ts';
import { filesOf } from '../scene/read/files.ts';
import { rewrite } from '../scene/read/key-schema.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { loadStyle } from '../scene/style.ts';
import { checkCameraKeys } from '../stage/animation/camera-keys.ts';
import { trackOf } from '../stage/animation/prop-motion.ts';
import { Track } from '../stage/animation/track.ts';
import { dressDice } from '../stage/dice/dress.ts';
import { requirePicture } from '../stage/dice/look.ts';
import { designsOf, requireFaces, settingsFor } from '../stage/dice/settings.ts';
import { FilmAssets } from '../stage/film-assets.ts';
import { requireGround } from '../stage/ground.ts';
import { ownPieces } from '../stage/props/own-props.ts';
import { withoutPlaceholders } from '../throw/rounds/words.ts';
import { drawingTimes } from '../throw/time/schedule.ts';
import type { Plan } from './plan.ts';

const PICTURE_KEY = /\.(image|picture|photo|textures\.\d)$/;
const ART_KEY = /^dice\.(.*\.)?faces\./;
/** In texels. */
const CHECKED_SCAN_SIDE = 16;
/** A font weight. */
const REGULAR = 400;

const picturesOf = (scene: Scene): { path: string; key: string }[] =>
  filesOf(scene)
    .map(({ path, key }) => ({ path, key: key.join('.') }))
    .filter(({ key }) => PICTURE_KEY.test(key) || ART_KEY.test(key));

async function checkFonts(scene: Scene, dice: Die[]): Promise<void> {
  const named: [name: string, key: string][] = [];
  rewrite(scene, [], (value, schema, key) => {
    if (typeof value === 'string' && schema.font) named.push([value, key.join('.')]);
    return value;
  });
  const lettered = dice.some(({ type }) => type.isCustom) || JSON.stringify(scene.dice).includes('"faces"');
  if (named.length === 0 && !lettered) return;
  const { openFont } = await import('../graphics/type/fonts.ts');
  const { fontsOfDie } = await import('../graphics/faces/lettering.ts');
  for (const [name, key] of named) openFont(name, REGULAR, key);
  // A package's dice are left to `checkPackageArt`, since a texture may cover a label.
  for (const design of designsOf(scene, scene.dice.package ? [] : dice, loadLook())) {
    if (design && (!design.look.pips || lettered)) fontsOfDie(design.type, design.look.numerals);
  }
}

/** Checks that the fonts can draw every character of the scene's caption, props and name cards. */
async function checkWriting(scene: Scene): Promise<void> {
  const { caption, seat = [], seating, stage } = scene;
  if (caption !== false && caption.text) {
    const lines = [{ role: 'body' as const, text: withoutPlaceholders(caption.text) }];
    (await import('../graphics/overlay/caption-text.ts')).setCaption(lines, caption.font, '#000000', 50, Infinity);
  }
  for (const [at, { text, font }] of stage.props.entries()) {
    const pieces = (text ?? font) === undefined ? [] : ownPieces(scene, loadStyle(), at);
    for (const { print } of pieces) if (print) (await import('../graphics/prints/print.ts')).fontsOfPrint(print);
  }
  for (const [at, { name }] of seat.entries()) {
    (await import('../graphics/name-card.ts')).setCardText({ font: seating?.font, key: `seat.${at}.name` }, name);
  }
}

/** Draws a package's dice and decodes its tray's textures, which finds damaged pictures and labels that no font has. */
async function checkPackageArt({ scene, dice, packages: { diceSet, table, byPath } }: Plan): Promise<void> {
  if (byPath.size === 0) return;
  const loaders = (await import('./loaders.ts')).assetLoaders(scene.encoding);
  if (diceSet) await dressDice(scene, dice, loaders, new FilmAssets(loaders, neverPause), diceSet.specs);
  for (const path of [scene.table?.photo ?? table?.floor_texture, table?.wall_texture])
    if (path) await loaders.loadPicture(path, 'table.package');
}

/** Refuses whatever can be found wrong without a throw, a font or the canvas. */
export async function checkWithoutCanvas({ scene, dice, restTime, frames }: Plan): Promise<void> {
  checkCameraKeys(scene, restTime, drawingTimes(scene, frames));
  // Building a track checks the times of its keys.
  new Track({}, scene.light.keys, restTime, 'light.keys');
  for (const [at, prop] of scene.stage.props.entries()) trackOf(prop, at, restTime);
  for (const die of dice) if (die.type.id !== 'dh') requirePicture(scene, settingsFor(scene.dice, die));
  requireFaces(scene, dice);
  requireGround(scene);
  for (const [at, { glsl }] of scene.stage.props.entries())
    if (glsl) readGlsl(glsl, `stage.props.${at}.glsl`, {}, scene.encoding);
  for (const { path, key } of picturesOf(scene)) await readPictureFile(path, key);
  if (scene.stage.scan) await loadScan(scene.stage.scan, CHECKED_SCAN_SIDE);
}

/**
 * Refuses whatever can be found wrong without a throw. The canvas is slow to load, so it is loaded only when the scene
 * has something for it to check.
 */
export async function checkPlan(plan: Plan): Promise<void> {
  const { scene, dice } = plan;
  await checkWithoutCanvas(plan);
  for (const { path, key } of picturesOf(scene)) {
    if (ART_KEY.test(key)) await (await import('../graphics/faces/emblem.ts')).loadEmblem(path, key);
    else await (await import('../graphics/picture.ts')).decodePicture(path, key);
  }
  await checkFonts(scene, dice);
  await checkPackageArt(plan);
  await checkWriting(scene);
}
