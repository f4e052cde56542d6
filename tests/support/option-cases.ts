import {
  BALL,
  BLOCK,
  ball,
  CAPTIONED,
  CHARACTER,
  D6,
  D20,
  file,
  HAKO,
  MODEL,
  NOTE,
  OVER,
  SEATED,
  staged,
  TRAY,
  WATCHER,
} from './option-scenes.ts';
import { LEAVES, leafOf, withKeys } from './scene-keys.ts';

/** One key of one scene, and values for it of which no two may give the same thing. */
export interface OptionCase {
  key: string;
  base: object;
  /** `undefined` leaves the key out. */
  values: unknown[];
  /** What is compared; by default the picture. */
  sense?: 'picture' | 'frames' | 'sound' | 'stl';
  /** The second that is drawn; by default the last. */
  at?: number;
  /** A value that stands for one of the others, and so need only differ from the first. */
  picks?: string;
}

export const EXEMPT = {
  ...Object.fromEntries(
    [...LEAVES.keys()]
      .filter((key) => key.startsWith('words.') && key !== 'words.success')
      .map((key) => [key, 'tests/graphics/language.long.test.ts finds each on screen.']),
  ),
  $schema: 'Tells an editor where the schema is.',
  format: 'Has one legal value.',
  'film.aspects': 'Makes several files. tests/jobs/aspects.test.ts tries it.',
  style: 'Has one legal value.',
  'throw.when_full': 'Without it the scene is refused. tests/roll/wrong-results.test.ts tries both.',
  'stage.props.name': 'Only names a prop; the case for `animate` moves one by its name.',
};

/** These share one table with [dice.d20], which is swept whole, so one key shows that each is read. */
export const OTHER_KINDS = 'd2 d3 d4 d5 d6 d7 d8 d10 d12 d14 d16 d18 d24 d30 d66 d100 df'.split(' ');

const ALL = Symbol('every choice that the schema offers');
const RED = '#d02020';
const [SOUND, STL, FRAMES] = [{ sense: 'sound' }, { sense: 'stl' }, { sense: 'frames' }] as const;

/** Each value is tried against the base as it stands. A list of its own gives all the values to compare. */
const among = (...values: unknown[]) => ({ among: values });
/** Every choice of a key, led by one that "any" cannot stand for there. */
const ledBy = (first: string, key: string) => among(...new Set([first, ...LEAVES.get(key)]));

function sweep(base, prefix: string, changes: Record<string, unknown>, how: Partial<OptionCase> = {}): OptionCase[] {
  return Object.entries(changes).map(([name, change]) => {
    const key = prefix + name;
    const standing = key.split('.').reduce((data, part) => data?.[part], base);
    const values = change === ALL ? LEAVES.get(leafOf(key)) : ((change as { among? }).among ?? [standing, change]);
    return { key, base, values, ...how };
  });
}

const WITHOUT_FOOTAGE = LEAVES.get('dice.d20.material').filter((material) => material !== 'clip');

const looks = (prefix: string) => [
  ...sweep(withKeys(D20, { 'dice.image': file('card.png') }), prefix, { material: among(...WITHOUT_FOOTAGE) }),
  ...sweep(withKeys(D20, { 'dice.image': file('card.png'), over: OVER.over }), prefix, {
    material: among('image', 'clip'),
  }),
  ...sweep(withKeys(D20, { 'dice.material': 'marble' }), prefix, { second_color: RED }),
  ...sweep(withKeys(D20, { 'dice.material': 'resin' }), prefix, { swirl: 1, flakes: 1, flake_color: RED }),
  ...sweep(withKeys(D20, { 'dice.material': 'wireframe' }), prefix, { line_width: 2 }),
  ...sweep(withKeys(D20, { 'dice.material': 'image', 'dice.image': file('card.png') }), prefix, {
    image: file('blue.png'),
  }),
  ...sweep(withKeys(D20, { 'film.size': '64x64' }), prefix, {
    color: RED,
    gloss: 0,
    wear: 1,
    edge: 1,
    ink: RED,
    font: 'caveat',
    number_size: 0.5,
    number_weight: among(400, 900),
    number_style: ALL,
    mark: ALL,
    faces: among(undefined, { 6: 'X' }, { 6: file('card.png') }),
  }),
];

const FIXED = withKeys(D6, { camera: { position: [0, 9, 9], target: [0, 0, 0] } });
const PROP = 'stage.props.0.';
const POSE = { at: [1, 0, 0], turn: 40, tilt: 30, roll: 30 };
const BEARING = { reach_left: among(false, [2.5, 4, 1]), reach_right: among(false, [-2.5, 4, 1]) };
const GAZES = { look_at: among('dice', 'camera', 'ahead', [-20, 3, 0]) };
const HOLDER = withKeys(CHARACTER, { 'stage.props.1': { type: 'coin', name: 'coin' } });
const HOLDS = { holds: among(false, 'coin') };
const TIMING = { time: among(1, 1.5), ease: ALL };
const MIDWAY = { at: 0.34 };
const keyed = (base, table: string, key = {}) => withKeys(base, { [`${table}keys`]: [{ time: 1, ...key }] });
const SLIDING = keyed(BLOCK, PROP, { at: [2, 0, 0] });

const box = (half: number) => [
  [-half, 0, -half],
  [half, 0.2, half],
];
const rail = (z: number) => [
  [-9, 0, z],
  [9, 0, z],
];
const knocking = (prop) => withKeys(D6, { 'stage.props': [prop] });
const MAT = knocking({ type: 'cutting-mat' });
const solid = (shape, at = [0, 0, 0]) => knocking({ ...ball, at, collider: [shape] });

const stripe = (color: string) => (context, moment) => {
  context.fillStyle = color;
  context.fillRect(0, 0, 8 + 8 * moment.time, 8);
};
const PAINTED = withKeys(BLOCK, { [`${PROP}textures`]: [{ paint: stripe(RED), width: 32, height: 32 }] });

const POSTED = withKeys(D6, { 'film.size': '96x96', title: 'Roll', result: undefined });
const JUDGED = withKeys(POSTED, { result: [6], outcome: [{ when: '6', text: 'Six' }] });
const LISTED = withKeys(POSTED, { roll: undefined, choices: [{ text: 'Tea' }, 'Milk'] });
const ROUNDS = withKeys(POSTED, { roll: '2d6', round: [{ result: [2, 5] }, {}] });
const OWN_OUTCOME = withKeys(ROUNDS, { 'round.0.outcome': [{ when: '7', text: 'Seven' }] });
const OVERLAID = withKeys(BALL, { 'film.size': '96x96', overlay: [{ text: 'Day 1' }] });

export const CASES: OptionCase[] = [
  ...sweep(D6, '', { roll: '2d6', seed: 'other', result: among([1], [2]), total: among(1, 2) }),
  ...sweep(withKeys(D6, { roll: '3d6k2', result: [2, 3, 4] }), '', { dialect: among('foundry', 'avrae') }),
  ...sweep(withKeys(D6, { roll: '1d6r<3', result: [3] }), '', { dialect: among('foundry', 'roll20') }),
  ...sweep(HAKO, '', { 'result.0': ALL }),
  ...sweep(staged({ ...ball, name: 'ball' }), '', { animate: () => ({ props: { ball: { at: [2, 0, 0] } } }) }),

  ...sweep(D6, 'film.', { size: '48x64', loop: ALL, quality: ALL, exposure: 2, grain: 4, vignette: 2, flicker: 0.1 }),
  ...sweep(withKeys(D6, { 'film.quality': 'master' }), 'film.', { samples: among(2, 64) }),
  ...sweep(D6, 'film.', { duration: 6, fps: 30 }, FRAMES),
  ...sweep(SLIDING, 'film.', { hold: 12, nudge: 0.5 }, MIDWAY),
  ...sweep(D6, 'film.', { safe_zone: [0.45, 0.45, 0, 0] }),

  ...sweep(withKeys(D6, { seed: 'any' }), 'throw.', { from: ALL }, { ...SOUND, picks: 'any' }),
  ...sweep(D6, 'throw.', { start: 0.5, roll_time: 1.2, land_at: 3, spin: 2.5, bounce: 0.2 }, SOUND),
  ...sweep(D6, 'throw.', { by: ALL }, SOUND),
  ...sweep(withKeys(D6, { 'throw.by': 'cup' }), 'throw.', { shake: 2 }, SOUND),
  ...sweep(D6, 'throw.', { repeat: 2 }, FRAMES),
  ...sweep(withKeys(D6, { 'throw.repeat': 2 }), 'throw.', { interval: 9 }, FRAMES),

  ...looks('dice.'),
  ...sweep(FIXED, 'dice.', { scale: 1.5 }),
  ...sweep(D6, 'dice.', { package: file('set'), frame_share: 0.1, d6_faces: ALL }),
  ...sweep(withKeys(D20, { roll: '1d4' }), 'dice.', { d4_shape: ALL }),
  ...looks('dice.d20.'),
  ...sweep(withKeys(D20, { camera: FIXED.camera, 'dice.frame_share': undefined }), 'dice.d20.', { size_mm: 30 }),
  ...OTHER_KINDS.flatMap((kind) => sweep(withKeys(D20, { roll: `1${kind}` }), `dice.${kind}.`, { color: RED })),

  ...sweep(withKeys(D20, { roll: '1d6[hope]@6' }), 'dice.', {
    label: among(undefined, ...[{ color: RED }, { d6_faces: 'numbers' }, { edge: 0 }].map((hope) => ({ hope }))),
  }),
  ...sweep(withKeys(D20, { roll: '1{own}@hit' }), 'dice.', {
    custom: among(
      ...[{ count: 6 }, { count: 8 }, { count: 6, art: '★' }].map((face) => ({
        own: { faces: [{ label: 'hit', ...face }] },
      })),
      { own: { color: RED, faces: [{ label: 'hit', count: 6 }] } },
      {
        own: {
          faces: [
            { label: 'hit', symbols: { star: 2 }, count: 5 },
            { label: 'star', art: '★' },
          ],
        },
      },
    ),
  }),
  ...sweep(
    withKeys(CAPTIONED, {
      roll: '1{own}',
      result: undefined,
      'caption.text': '{symbols}',
      'dice.custom': { own: { faces: [{ symbols: { hit: 2, miss: 1 }, count: 6 }] } },
    }),
    'dice.',
    { cancel: [['hit', 'miss']] },
  ),
  ...sweep(withKeys(D6, { roll: '5d6', display: {} }), 'display.', { layout: ALL }),
  ...sweep(withKeys(D6, { display: {} }), 'display.', { turntable: ALL }, { at: 1 }),
  ...sweep(D6, 'stage.', { ground: ALL, color: RED, photo: file('card.png'), scan: file('scan') }),
  ...sweep(withKeys(D6, { 'stage.scan': file('scan') }), 'stage.', { scan_size: 5, color: RED }),
  ...sweep(
    withKeys(TRAY, { 'stage.ground': 'oak' }),
    'stage.',
    {
      ground: 'velvet',
      color: RED,
      photo: file('card.png'),
      scan: file('scan'),
    },
    { at: 0.3 },
  ),

  ...sweep(HAKO, 'dice.hako.', { color: RED, ink: RED, recessed: ALL, hole: ALL }),
  ...sweep(withKeys(HAKO, { roll: '1dH-1dH', result: ['split', 'split'] }), 'dice.hako.', { second_ink: '#20a020' }),
  ...sweep(
    withKeys(HAKO, { roll: '2dH', result: undefined, 'dice.hako.hole': true }),
    'dice.hako.',
    { size_mm: 20, radius_mm: 1, depth_mm: 0.8, thickness_mm: 0.3, margin_mm: 0.5, gap_mm: 1, hole_mm: 2, columns: 1 },
    STL,
  ),

  ...sweep(
    withKeys(BALL, { 'stage.bare': true }),
    'stage.',
    { preset: ledBy('studio', 'stage.preset') },
    { picks: 'any' },
  ),
  ...sweep(D6, 'stage.', { variant: 'monday' }),
  ...sweep(withKeys(D6, { 'stage.preset': 'tavern' }), 'stage.', { bare: ALL }),
  ...sweep(staged({}, { 'film.size': '32x32' }), PROP, { type: ALL }),
  ...sweep(BLOCK, PROP, { ...POSE, scale: 2, bounds: box(1), 'textures.0': file('blue.png') }),
  ...sweep(withKeys(BLOCK, { [`${PROP}params`]: [0.9] }), PROP, { glsl: ball.glsl }),
  ...sweep(BALL, PROP, { params: [0.1] }),
  ...sweep(MODEL, PROP, { model: file('cube.stl'), height: 2, up: ALL, finish: ALL, color: RED, scale: 0.5 }),
  ...sweep(NOTE, PROP, { color: RED, text: 'Run', font: 'inter', picture: file('card.png') }),
  ...sweep(CHARACTER, PROP, { mood: ALL, ...BEARING }, { picks: 'verdict' }),
  ...sweep(WATCHER, PROP, GAZES),
  ...sweep(BALL, PROP, { alive: ALL }),
  ...sweep(withKeys(BALL, { [`${PROP}alive`]: true }), PROP, { face_at: [0.3, 1, 0.8], face_size: 0.6 }),
  ...sweep(HOLDER, PROP, HOLDS),
  ...sweep(WATCHER, PROP, { throws: ALL }, { at: 0.2 }),
  ...sweep(keyed(HOLDER, PROP), `${PROP}keys.0.`, HOLDS),
  ...sweep(withKeys(WATCHER, { [`${PROP}mood`]: 'verdict' }), PROP, { needs: 7 }),
  ...sweep(MAT, PROP, { surface: ALL }, SOUND),
  ...sweep(knocking({ ...ball, bounds: box(30) }), PROP, { collider: ALL }, SOUND),
  ...sweep(solid({ box: box(30) }), `${PROP}collider.0.`, { box: box(0.3) }, SOUND),
  ...sweep(solid({ cylinder: 50, height: 0.2 }, [20, 0, 0]), `${PROP}collider.0.`, { cylinder: 1, height: 1 }, SOUND),
  ...sweep(solid({ capsule: rail(-1), radius: 0.2 }), `${PROP}collider.0.`, { capsule: rail(40), radius: 0.5 }, SOUND),
  ...sweep(PAINTED, `${PROP}textures.0.`, { paint: stripe('#2020d0'), width: 8, height: 8, animated: ALL }),

  ...sweep(SLIDING, `${PROP}keys.0.`, { ...TIMING, arc: [0, 2, 0], hop: 2 }, MIDWAY),
  ...sweep(withKeys(SLIDING, { [`${PROP}keys.0.hop`]: 2 }), `${PROP}keys.0.`, { hops: 3 }, MIDWAY),
  ...sweep(keyed(BLOCK, PROP), `${PROP}keys.0.`, POSE),
  ...sweep(keyed(BALL, PROP), `${PROP}keys.0.`, { params: [0.1] }),
  ...sweep(keyed(CHARACTER, PROP), `${PROP}keys.0.`, { mood: ALL, ...BEARING }, { picks: 'verdict' }),
  ...sweep(keyed(CHARACTER, PROP), `${PROP}keys.0.`, { blink: ALL }, { at: 1 }),
  ...sweep(keyed(WATCHER, PROP), `${PROP}keys.0.`, GAZES),

  ...sweep(TRAY, 'table.', {
    look: among('felt-green', 'felt-black', 'oak', 'dark-glass', 'plain', 'none'),
    package: file('set'),
    color: RED,
    photo: file('card.png'),
    aspect: among(0.4, 0.75),
  }),

  ...sweep(SEATED, 'seat.0.', { name: 'Wilhelmina', roll: '1d6@3', color: '#20d020', chips: 900, bet: 10 }),
  ...sweep(SEATED, 'seating.', { wins: ALL, dealer: ALL, color: RED, font: 'inter' }),
  ...sweep(SEATED, 'seating.', { order: ALL }, SOUND),
  ...sweep(withKeys(SEATED, { seat: [...'ABCDE'].map((name) => ({ name, roll: '1d6' })) }), 'seating.', {
    spacing: ALL,
    tightness: 0.3,
  }),

  ...sweep(D6, 'camera.', { move: ALL }, { at: 0.5 }),
  ...sweep(D6, 'camera.', { angle: 80, fov: 70, aperture: 4, focus: 4, position: [5, 9, 9], target: [1, 0, 0] }),
  ...sweep(keyed(BLOCK, 'camera.', { position: [6, 6, 9] }), 'camera.keys.0.', { ...TIMING, arc: [0, 4, 0] }, MIDWAY),
  ...sweep(keyed(withKeys(BLOCK, { 'camera.aperture': 1 }), 'camera.'), 'camera.keys.0.', {
    position: [6, 6, 9],
    target: [1, 1, 0],
    fov: 60,
    aperture: 4,
    focus: 4,
  }),

  ...sweep(BALL, 'light.', { preset: ledBy('warm', 'light.preset') }, { picks: 'any' }),
  ...sweep(D6, 'dice.', { material: 'any', color: 'any' }),
  ...sweep(BALL, 'light.', { angle: 90, shadow: 0, key: 3, lamp: 5, lamp_reach: 0.1, fill: 3 }),
  ...sweep(keyed(BALL, 'light.', { key: 0 }), 'light.keys.0.', TIMING, MIDWAY),
  ...sweep(keyed(BALL, 'light.'), 'light.keys.0.', {
    key: 3,
    lamp: 5,
    fill: 3,
    angle: 90,
    lamp_reach: 0.1,
    key_at: [30, 20, 0],
    lamp_at: [-10, 15, 10],
    key_color: RED,
    lamp_color: RED,
  }),

  ...sweep(CAPTIONED, '', { caption: false }),
  ...sweep(CAPTIONED, 'caption.', { text: 'Hit', font: 'caveat', color: RED, size: 0.5 }),
  ...sweep(withKeys(CAPTIONED, { 'film.size': '96x96' }), 'caption.', { at: ALL }),
  ...sweep(withKeys(D6, { 'table.look': 'none' }), 'throw.', { rest_at: [0.25, 0.3] }),

  ...sweep(POSTED, '', { title: 'Again', theme: ALL, font: 'inter', handle: '@me', logo: file('card.png'), target: 4 }),
  ...sweep(withKeys(POSTED, { roll: undefined }), '', { choices: among(['Tea', 'Milk'], ['Ale', 'Rum']) }),
  ...sweep(withKeys(POSTED, { target: 7 }), '', { language: ALL }),
  ...sweep(withKeys(POSTED, { target: 1 }), 'words.', { success: 'Hurra' }),
  ...sweep(JUDGED, 'outcome.0.', { when: '1', text: 'Well', effect: ALL }),
  ...sweep(LISTED, 'choices.0.', { text: 'Ale', weight: 3 }),
  ...sweep(withKeys(POSTED, { roll: undefined }), '', { choices_file: among(file('tea.txt'), file('ale.txt')) }),
  ...sweep(withKeys(LISTED, { round: [{ result: [1] }, {}] }), '', { unique: ALL }),
  ...sweep(ROUNDS, '', { ending: 'The end' }),
  ...sweep(withKeys(ROUNDS, { 'round.1.total': 12 }), '', { winner: ALL }),
  ...sweep(withKeys(ROUNDS, { outcome: [{ when: '7', text: 'Done' }] }), 'outcome.0.', { stop: ALL }),
  ...sweep(OWN_OUTCOME, 'round.0.outcome.0.', { when: '2', text: 'Well', effect: ALL }, { at: 2.7 }),
  ...sweep(OWN_OUTCOME, 'round.0.outcome.0.', { stop: ALL }),
  ...sweep(OWN_OUTCOME, 'round.0.outcome.0.', { sound: file('tone.wav') }, SOUND),
  ...sweep(ROUNDS, 'round.1.', { when: '2', choices: ['Tea', 'Milk'], choices_file: file('tea.txt') }),
  ...sweep(
    withKeys(ROUNDS, { 'round.1.choices': [{ text: 'Tea' }, 'Milk'], 'round.1.result': [1] }),
    'round.1.choices.0.',
    { text: 'Ale' },
  ),
  ...sweep(withKeys(ROUNDS, { 'round.1.choices': [{ text: 'Tea' }, 'Milk'] }), 'round.1.choices.0.', { weight: 7 }),
  ...sweep(withKeys(ROUNDS, { 'round.1.total': 2, 'round.2': { when: '7' } }), 'round.2.', { after: '1' }),
  ...sweep(ROUNDS, 'round.1.', { label: 'Two', roll: '3d6', target: 7, keep: among(undefined, 'best', [2]) }),
  ...sweep(withKeys(ROUNDS, { roll: '5d6', 'round.0.result': [1, 2, 3, 4, 4] }), 'round.1.', {
    keep: among('best', 'hand'),
  }),
  ...sweep(ROUNDS, 'round.1.', { result: among([1, 1], [6, 6]), total: among(2, 12) }),
  ...sweep(withKeys(ROUNDS, { roll: '1dH', 'round.0.result': undefined }), 'round.1.', { 'result.0': ALL }),
  ...sweep(OVERLAID, 'overlay.0.', { text: 'Day 2', at: ALL, size: 2, color: RED, font: 'inter' }),
  ...sweep(OVERLAID, 'overlay.0.', { plate: among(true, false, RED), from: 1.5, to: 0.5 }, { at: 1 }),
  ...sweep(withKeys(OVERLAID, { overlay: [{ image: file('card.png') }] }), 'overlay.0.', { image: file('blue.png') }),
  ...sweep(D6, '', { sound: false, 'sound.music': file('tone.wav') }, SOUND),
  ...sweep(OVER, 'over.', { clip: file('blue.png'), mix: 0.5 }),
  ...sweep(
    withKeys(D6, { 'sound.music': file('tone.wav') }),
    'sound.',
    { music_start: 0.501, music_volume: 0.5 },
    SOUND,
  ),
  ...sweep(D6, 'sound.', { voice: file('tone.wav'), loudness: among(false, -30, -20) }, SOUND),
  ...sweep(withKeys(D6, { 'sound.voice': file('tone.wav') }), 'sound.', { voice_at: among(0, 0.2) }, SOUND),
  ...sweep(withKeys(POSTED, { target: 7 }), '', { language: ALL }),
  ...sweep(withKeys(POSTED, { target: 1 }), 'words.', { success: 'Hurra' }),
  ...sweep(JUDGED, 'outcome.0.', { sound: file('tone.wav') }, SOUND),
  ...sweep(OVER, 'over.', { mix: 0.5, volume: 0.5, tracks: [1, 2] }, SOUND),
];

/** Changes that rightly do nothing, one or more for each sense. The sweep must say so. */
export const IDLE_CASES: OptionCase[] = [
  ...sweep(D6, 'dice.', { line_width: 2, 'd20.color': RED }),
  ...sweep(BALL, PROP, { name: 'ball' }),
  ...sweep(D6, 'light.', { preset: among('warm', 'neutral', undefined) }),
  ...sweep(D6, 'dice.', { color: RED }, SOUND),
  ...sweep(D6, 'film.', { exposure: 2 }, FRAMES),
  ...sweep(HAKO, 'dice.hako.', { ink: RED }, STL),
];
