import { bestFreeRect, captionBand, type TextSpace, usableSide } from '../../camera/text-space.ts';
import { overflow } from '../../camera/viewfinder.ts';
import type { Rect } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import { inset, touches, wholeFrame } from '../../core/rect.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { withoutPlaceholders } from '../../throw/rounds/words.ts';
import { isRightToLeft } from '../type/direction.ts';
import { OVERLAY_GAP } from './anchor.ts';
import { loadLogo } from './byline.ts';
import { type ListForm, type Panel, panelOf } from './panel.ts';
import type { LayoutInput, OverlayPart } from './part.ts';
import { LONGEST_WHOLE_LIST } from './round-stage.ts';
import { mirrored, themeOf } from './theme-variants.ts';
import { hasCaption, showsSum } from './wanted.ts';

/** The sizes of type that are tried, as factors on the theme's. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.6];
/** The widths that are tried for a panel at the side of the dice, as fractions of the safe zone's. */
const SIDE_WIDTHS = [0.48, 0.6, 0.72];
/** The side of a square in which the dice look good: one, several, and beside rows in a wide frame; and the least. */
const DICE_SPACE = { lone: 480, several: 640, besideRows: 760, least: 210 };
/** Under a long list or a board, dice may rest down to this fraction of the frame's height. */
const LOWEST_DICE = 0.88;
const FRAME_MARGIN = 30;
/** Factors on an arrangement's score. */
const PENALTY = { form: { 1: 1, 2: 0.9, reel: 0.15 }, outsideSafeZone: 0.86 };

/** The panel at the top, or at the left, moved down clear of what is `taken`; undefined if that leaves the safe zone. */
function placeClear(panel: Panel, safe: Rect, x: number, isAtSide: boolean, taken: Rect[]): OverlayPart | undefined {
  const middle = safe.y + (safe.height - panel.height) / 2;
  const tops = [
    ...(isAtSide ? [middle] : []),
    safe.y,
    ...taken.map(({ y, height }) => y + height + OVERLAY_GAP).sort((a, b) => a - b),
  ];
  const isClear = (rect: Rect): boolean =>
    overflow(rect, safe) <= 1.01 && !taken.some((other) => touches(inset(other, 1 - OVERLAY_GAP), rect));
  return tops.map((y) => panel.at(x, y, isAtSide)).find(({ reserved }) => reserved.every(isClear));
}

function listForms({ scene, rounds }: LayoutInput): ListForm[] {
  const count = scene.round ? undefined : rounds[0]?.stakes.choices?.names.length;
  return count === undefined ? [1] : count > LONGEST_WHOLE_LIST ? ['reel'] : [1, 2, 'reel'];
}

/** By the title, or else by the first label or choice. */
const readsFromRight = ({ scene, rounds: [first] }: LayoutInput): boolean =>
  isRightToLeft(withoutPlaceholders([scene.title, first?.label, first?.stakes.choices?.names[0]].join(' ')));

function refusal(scene: Scene, overflowKey: string | undefined): InputError {
  const key =
    overflowKey ??
    (['round', 'choices', 'choices_file', 'title', 'overlay'] as const).find((name) => scene[name]) ??
    'film.safe_zone';
  const fault = overflowKey
    ? 'is too long for the safe zone, even in the smallest type'
    : 'leaves the dice no room in the safe zone';
  return new InputError(`${key} ${fault}. Shorten the text, or use a taller frame or a wider film.safe_zone.`, key);
}

/** Divides what is not `taken` between the panel and the dice, in the largest type that leaves the dice enough. */
export async function arrange(input: LayoutInput, taken: Rect[]): Promise<{ space: TextSpace; panel?: OverlayPart }> {
  const { scene, frame, safe, count } = input;
  const logo = await loadLogo(input);
  const holdsCaption = hasCaption(input) && count > 0 && !(scene.caption || undefined)?.at;
  const hasRows = Boolean(scene.round ?? input.rounds[0]?.stakes.choices);
  const need = hasRows && frame.width > 1.2 * frame.height ? 'besideRows' : count > 1 ? 'several' : 'lone';
  const wanted = DICE_SPACE[need] + (holdsCaption ? captionBand(count, safe) : 0);
  const lower = { ...safe, height: Math.max(safe.height, LOWEST_DICE * frame.height - safe.y) };
  const zones = hasRows && !scene.film.safe_zone && lower.height > safe.height ? [safe, lower] : [safe];

  const arrangements: { panel?: OverlayPart; reserved: Rect[]; free: Rect; score: number }[] = [];
  const consider = (panel: OverlayPart | undefined, score: number): void => {
    const reserved = [...taken, ...(panel?.reserved ?? [])];
    for (const zone of zones) {
      const free = bestFreeRect(zone, reserved);
      if (count > 0 && Math.min(free.width, free.height) < DICE_SPACE.least) continue;
      const ratio = count > 0 ? usableSide(free) / wanted : 1;
      const factor = (Math.min(1, ratio) ** 1.5 + 0.02 * ratio) * (zone === safe ? 1 : PENALTY.outsideSafeZone);
      arrangements.push({ panel, reserved, free, score: score * factor });
    }
  };
  const widths = [1, ...(frame.width >= frame.height && count > 0 ? SIDE_WIDTHS : [])];
  const forms = listForms(input);
  let overflowKey: string | undefined;
  for (const scale of SCALES) {
    if (arrangements.some(({ score }) => score >= scale)) break;
    const theme = readsFromRight(input) ? mirrored(themeOf(scene, scale)) : themeOf(scene, scale);
    for (const fraction of widths) {
      for (const form of forms) {
        const width = fraction * safe.width;
        const panel = panelOf({ ...input, theme, width, showsSum: showsSum(input) }, form, logo);
        if (fraction === 1) overflowKey = panel?.overflowKey;
        if (!panel) consider(undefined, 1);
        if (!panel || panel.overflowKey) continue;
        const isAtSide = fraction < 1;
        const isCentred = theme.backing && !(isAtSide && frame.width === frame.height);
        const across = isCentred ? 0.5 : Number(theme.align === 'right' && !isAtSide);
        const placed = placeClear(panel, safe, safe.x + (width - panel.width) * across, isAtSide, taken);
        if (placed)
          consider(placed, scale * Math.sqrt(panel.fontScale ?? 1) * (forms.length > 1 ? PENALTY.form[form] : 1));
      }
    }
  }
  if (arrangements.length === 0) throw refusal(scene, overflowKey);
  const { panel, reserved, free } = leastBy(arrangements, ({ score }) => -score);
  // Dice that have left the safe zone anyway need only stay in the picture.
  const tolerated = overflow(free, safe) > 1 ? bestFreeRect(inset(wholeFrame(frame), FRAME_MARGIN), reserved) : free;
  return { space: { reserved, free, tolerated, holdsCaption }, panel };
}
