import type { Light } from '../../core/film.ts';
import type { Draw } from '../gl/device.ts';
import type { Program, Uniforms } from '../gl/program.ts';
import type { Defines } from '../gl/program-spec.ts';
import type { GlResources } from '../gl/resources.ts';
import { keyLightUniforms } from '../objects/lighting.ts';
import type { View } from '../view.ts';
import type { TracedObject, TracedScene } from './traced-scene.ts';

/** What every pass of one setup shares. */
export interface PathContext {
  resources: GlResources;
  view: View;
  lights: Light[];
  scene: TracedScene;
  groundRoughness: number;
  /** The view, the lights and the maps. Each program takes those that it declares. */
  uniforms: Uniforms;
}

function drawOf(program: Program, ...offered: Uniforms[]): Draw {
  const uniforms: Uniforms = {};
  for (const some of offered) for (const name in some) if (program.declares(name)) uniforms[name] = some[name];
  return { program, uniforms };
}

/** A draw of glsl/path/`pass`.glsl. */
export const passDraw = (context: PathContext, pass: string, uniforms: Uniforms, defines?: Defines): Draw =>
  drawOf(context.resources.program(`path/${pass}`, defines), context.uniforms, uniforms);

/** A draw of glsl/path/passes/`pass`.glsl for one object. */
export function objectDraw(context: PathContext, pass: string, object: TracedObject, uniforms: Uniforms = {}): Draw {
  const program = context.resources.objectProgram(`path/passes/${pass}`, object.shader);
  return drawOf(program, context.uniforms, keyLightUniforms(program, context.lights), object.uniforms, uniforms);
}
