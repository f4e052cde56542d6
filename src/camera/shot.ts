import { type Camera, cameraAxes, type FrameSize, type Rect } from '../core/camera.ts';
import { aboutAxis, type Pose, type Quat } from '../core/pose.ts';
import { UP, type Vec3 } from '../core/vector.ts';
import type { Tray } from '../physics/tray.ts';
import type { LeadInShot } from './lead-in.ts';

/** The camera and the dice's paths, around which props are placed. It depends on the frame's aspect, never its size. */
export interface Shot {
  /** The view of the resting dice. Unless the scene places it, it stands toward +z and they rest about the origin. */
  camera: Camera;
  /** The cameras of later rounds' tumbles, if those throw more dice or fewer. */
  laterCameras?: Camera[];
  /** The cameras of the results that the film cuts to. Rounds may share one. */
  resultCameras: Camera[];
  /** The shot of what has the dice before they are thrown, if the film cuts to that. */
  leadIn?: LeadInShot & { camera: Camera };
  /** The shots of the characters or the models that the film cuts to. */
  cutaways?: Cutaway[];
  /** The film's aspect, with 1080 on the short side. */
  frame: FrameSize;
  /** The parts of that frame that text takes. */
  reserved: Rect[];
  /** Where each die goes, including its approach from outside the picture. */
  paths: DiePath[];
  /** The tray, if the dice are thrown into one. */
  tray?: Tray;
  /** Where the stage's obstacle stands, if the dice glance off it. */
  obstacle?: Pose;
}

/** A shot of characters or of models, between two times in seconds. */
export interface Cutaway {
  from: number;
  to: number;
  camera: Camera;
  /** The middle of their eyes. */
  centre: Vec3;
  /** Their faces and what they hold, which must be in clear view. */
  subjects: { centre: Vec3; radius: number }[];
  /** Whether it leaves room for the result's caption, which then stays. */
  showsResult?: true;
}

/** A drawing's own camera is that of the dice. A cutaway replaces it. */
export const cutawayAt = ({ cutaways }: Shot, time: number): Cutaway | undefined =>
  cutaways?.find(({ from, to }) => time > from - 1e-6 && time < to - 1e-6);

export const showsResultAt = (shot: Shot, time: number): boolean =>
  cutawayAt(shot, time)?.showsResult ?? !cutawayAt(shot, time);

/** The radius of a die's bounding sphere, and the places of its centre. The last place is where it rests. */
export interface DiePath {
  radius: number;
  centres: Vec3[];
}

const headingOf = (camera: Camera): number => {
  const [x, , z] = cameraAxes(camera).right;
  return Math.atan2(-z, x);
};

/** The turn about the vertical from the shot's first camera to another. The lights are turned with it. */
export const turnTo = (camera: Camera, shot: Shot): Quat => aboutAxis(UP, headingOf(camera) - headingOf(shot.camera));
