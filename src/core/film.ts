import type { Asset, AssetData } from './asset.ts';
import type { Camera, FrameSize, Rect } from './camera.ts';
import type { Effect } from './effect.ts';
import type { Box, Pose } from './pose.ts';
import type { OverlayReport, RollReport } from './report.ts';
import type { Vec2, Vec3 } from './vector.ts';

/**
 * Everything that a clip shows and sounds, as plain JSON data but for its `assets`. A picture is a function of the
 * film, the drawing's number and the picture settings, and of nothing drawn before it.
 */
export interface Film extends FrameSize {
  fps: number;
  /** Frames for which each drawing is held. */
  hold: number;
  frames: number;
  /** The surface at y = 0; null if the props bring their own floor. */
  ground: Ground | null;
  /** The objects that stand still for the whole film. */
  props: Prop[];
  /** The objects that move, dice included. Each setup holds their poses in this order. */
  movers: FilmObject[];
  /** Pictures and volumes by name. */
  textures: Record<string, Asset>;
  /** The textures' texels. Wherever the film is sent or stored, they go beside its JSON. */
  assets: AssetData;
  /** The name of a texture that is not in `textures`, but is supplied with each drawing: a frame of `over.clip`. */
  liveTexture?: string;
  /** Authors' GLSL, by the paths that shaders and `#include` name. */
  glsl?: Record<string, string>;
  room: Room;
  finish: Finish;
  setups: Setup[];
  drawings: Drawing[];
  /** The drawing that shows the last result, if that is not the last drawing. */
  restDrawing?: number;
  /** A drawing with the title and the dice in the air. */
  coverDrawing: number;
  /** What the drawings' overlays show, as the report lists it. */
  overlays: OverlayReport[];
  impacts: Impact[];
  /** What is heard of the dice between their impacts. */
  rolling?: Rolling;
  /** The knocks of props that hop or fall. */
  landings?: PropLanding[];
  /** The pay-offs that are heard. */
  cues?: SoundCue[];
  /** In the order of `report.dice`. */
  dice: DieAcoustics[];
  report: RollReport;
}

/** The part of a film that its drawings depend on: no timing, sound or report. */
export type SilentFilm = Omit<
  Film,
  'fps' | 'hold' | 'frames' | 'overlays' | 'impacts' | 'rolling' | 'landings' | 'cues' | 'dice' | 'report'
>;

/** The part of a film that decides which programs draw it, so that they can be compiled early. */
export interface FilmOutline {
  ground: Ground | null;
  /** The shaders of the props and the dice. */
  shaders: Shader[];
  lights: Pick<Light, 'role' | 'shape'>[];
  tone: Finish['tone'];
}

/** Objects with equal shaders share their compiled programs. */
export interface Shader {
  /** `field` is the authors' contract, and `alive` the same with a rig; the others are intersected exactly. */
  contract: 'field' | 'alive' | 'die' | 'ground';
  /** A path under glsl/, or in `Film.glsl`. */
  file: string;
  defines?: Record<string, string>;
}

export interface FilmObject {
  shader: Shader;
  /** In the object's own frame. Nothing outside it is drawn. */
  bounds: Box;
  /** Points whose convex hull bounds it more tightly. It is taken to be convex itself, unless `isConcave`. */
  hull?: Vec3[];
  isConcave?: boolean;
  /** True if it is too rough to mirror anything, and too dull to be mirrored or to bounce light from far off. */
  isMatte?: boolean;
  /** True for paper on the desk, which mirrors nothing, and hides the ground under all but its edges. */
  isSheet?: boolean;
  /** Read in GLSL with PF, P3 and M3. */
  params: number[];
  /** Names in `Film.textures`, bound to uTex0 to uTex3. */
  textures: (string | null)[];
  /** The same for drVolume0 to drVolume3. */
  volumes?: string[];
}

export interface Ground extends FilmObject {
  /** The surface's overall roughness, which is also the first of `params`. */
  roughness: number;
  /** The linear colour beyond the ground's horizon, in place of the room. */
  backdrop?: Vec3;
  /** True if only the shadows on the ground are drawn, and the rest of it is transparent. */
  unseen?: boolean;
}

export interface Prop extends FilmObject {
  pose: Pose;
  /** The prop's lights that are too small to trace. */
  bulbs: Bulb[];
}

/** A point of light, drawn as a disc of its true blur size. */
export interface Bulb {
  /** In the world. */
  position: Vec3;
  radius: number;
  /** Linear radiance. */
  color: Vec3;
}

/** An asset with its data, while a film is being compiled. */
export interface Texture extends Asset {
  /** The gzipped texels. */
  data: Uint8Array;
}

/** The camera, the lights and the movers' poses, for one or more drawings. */
export interface Setup {
  camera: Camera;
  /** Every setup of a film has the same roles and shapes in the same order, since its shaders are compiled for them. */
  lights: Light[];
  /** One for each mover; null while it is off the set. */
  poses: (Pose | null)[];
  /** The poses at even instants while the shutter is open. `master` blurs the motion between them. */
  shutter?: (Pose | null)[][];
  /** For each mover, `params` and `textures` that replace its own; null keeps its own. */
  params?: (number[] | null)[];
  textures?: ((string | null)[] | null)[];
  /** For the first movers, from 0 to 1: how far each is greyed and darkened, as a die that does not count is. */
  dimming?: number[];
  /** For the first movers, from 0 to 1: how brightly the ink of each one's result glows. */
  glow?: number[];
  /** The movers' bulbs. */
  bulbs?: Bulb[];
}

export interface Drawing {
  /** An index into `Film.setups`. Drawings of a scene at rest share one. */
  setup: number;
  /** Stop-motion's uneven exposure, as a factor near 1. */
  flicker: number;
  /** Seeds the grain. */
  grain: number;
  /** In the shot of a result. */
  emphasis?: Emphasis;
  /** A pay-off's change of light. */
  spotlight?: Spotlight;
  /** From the lowest to the uppermost. */
  overlays: Overlay[];
}

/** How a drawing is finished round its dice. */
export interface Emphasis {
  /** In pixels. The vignette and the zoom are centred here. */
  centre: Vec2;
  /** A factor on the film's vignette. */
  vignette: number;
  /** The traced picture is enlarged by this factor. */
  zoom: number;
}

/** A rig has one key (the softbox) and one lamp, and any number of the others. docs/looks.md says what each is for. */
export const LIGHT_ROLES = ['key', 'lamp', 'sheen', 'fill', 'kicker', 'pool', 'rim'] as const;
/** A rectangle faces its target; a disc faces every point that it lights. */
export const LIGHT_SHAPES = ['rectangle', 'disc'] as const;

export const castsShadow = ({ role }: Pick<Light, 'role'>): boolean => role === 'key' || role === 'lamp';
export const lightWithRole = (lights: Light[], role: 'key' | 'lamp'): Light =>
  lights.find((light) => light.role === role) as Light;

export interface Light {
  role: (typeof LIGHT_ROLES)[number];
  shape: (typeof LIGHT_SHAPES)[number];
  position: Vec3;
  target: Vec3;
  /** Width and height; a disc has the same area. */
  size: Vec2;
  /** Linear radiance. */
  color: Vec3;
  /** The full angle of the beam, in degrees. */
  beam: number;
}

/** The light that arrives from beyond the set, as linear radiance. */
export interface Room {
  ceiling: Vec3;
  walls: Vec3;
  /** How much of a shadow is kept, from 0 to 1. */
  shadow: number;
}

export interface Finish {
  /** A factor on all light. */
  exposure: number;
  grain: number;
  vignette: number;
  /** `film` rolls highlights off as film does; `neutral` keeps colours true. */
  tone: 'film' | 'neutral';
}

/** Text or a picture that is laid over a developed drawing. */
export interface Overlay {
  texture: string;
  box: Rect;
  opacity: number;
  /** Nothing of it shows to the right of this x. */
  upTo?: number;
}

/** Factors on the linear light of a drawing: one at a point of the picture, which gives way to another far from it. */
export interface Spotlight {
  /** In pixels. */
  centre: Vec2;
  radius: number;
  near: Vec3;
  far: Vec3;
  /** How much of its colour the light keeps, from 0 to 1. */
  saturation: number;
}

/** What a die can knock against: a material, or a vessel, which is hollow and has a voice of its own. */
export type Surface = (typeof SURFACES)[number] | 'cup' | 'tower';
export const SURFACES = ['felt', 'wood', 'glass', 'stone', 'plastic', 'leather', 'paper'] as const;

/** What decides a die's sound. */
export interface DieAcoustics {
  /** The diameter of the sphere through its corners, in centimetres. */
  size: number;
  /** One of the dice materials. */
  material: string;
}

export interface Impact {
  /** Seconds into the clip. */
  time: number;
  /** An index into `report.dice`. */
  die: number;
  /** A surface, or the index of another die. */
  against: Surface | number;
  /** The name or type of the prop that was hit. */
  prop?: string;
  /** The real change of speed at the contact, in centimetres a second. */
  speed: number;
  position: Vec3;
}

/** A die that slips along the floor, at `speed`. */
export interface Slide extends Impact {
  against: Surface;
  seconds: number;
}

export interface Rolling {
  /** Corners that touch down too gently to be impacts. */
  ticks: Impact[];
  slides: Slide[];
  /** A tray is a box, and sounds hollower than a desk of the same wood. */
  isInTray: boolean;
}

export interface PropLanding extends Pick<Impact, 'time' | 'speed' | 'position'> {
  /** What the prop is made of. */
  surface: Surface;
  /** The prop's, from corner to corner, in centimetres. */
  size: number;
  against: Surface;
}

/** At these seconds into the clip: an effect's sound, or the file of the scene's outcome that has this key. */
export type SoundCue = { time: number } & ({ effect: Effect } | { outcome: string });

export const QUALITIES = ['draft', 'final', 'master'] as const;
export type Quality = (typeof QUALITIES)[number];

export const DEBUG_VIEWS = ['albedo', 'normals', 'shadow', 'occlusion', 'bounds'] as const;
export type DebugView = (typeof DEBUG_VIEWS)[number];

/** How a film is drawn. Only settings that change pixels belong here, so the size of a band does not. */
export interface PictureSettings {
  quality: Quality;
  /** The most paths that a pixel gets at `master`. */
  samples?: number;
  /** Supersampling: the picture is traced at this multiple of its size. */
  scale: number;
  dof: boolean;
  debug?: DebugView;
}
