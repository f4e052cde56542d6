import { castsShadow, DEBUG_VIEWS, type FilmOutline, type Shader } from '../../core/film.ts';
import * as constants from '../../core/shader-constants.ts';

export type Defines = Record<string, string>;

/** A program as plain data: files under glsl/, joined in order after the defines. */
export interface ProgramSpec {
  files: string[];
  defines: Defines;
}

const CONSTANT_DEFINES: Defines = Object.fromEntries([
  ...Object.entries(constants).map(([name, value]) => [`DR_${name}`, String(value)]),
  ...DEBUG_VIEWS.map((view, index) => [`DR_SHOW_${view.toUpperCase()}`, String(index + 1)]),
]);

/** Names the lights by role for lib/lights.glsl, each as the struct of its shape. */
function lightDefines(lights: FilmOutline['lights']): Defines {
  let sides = 0;
  const structs = lights.map(({ shape }, index) =>
    shape === 'rectangle'
      ? `DrRectLight(drLights[${index}], drHalfSides[${sides++}], drHalfSides[${sides++}])`
      : `DrDiscLight(drLights[${index}])`,
  );
  return {
    DR_LIGHT_COUNT: String(lights.length),
    DR_HALF_SIDE_COUNT: String(Math.max(sides, 1)), // GLSL has no empty arrays.
    DR_KEY: structs[lights.findIndex(({ role }) => role === 'key')],
    DR_LAMP: structs[lights.findIndex(({ role }) => role === 'lamp')],
    'DR_EACH_FILL(F)': structs.flatMap((struct, index) => (castsShadow(lights[index]) ? [] : `F(${struct})`)).join(' '),
  };
}

/** The defines that every program of one film shares. */
export function filmDefines(
  { lights, ground }: Pick<FilmOutline, 'lights' | 'ground'>,
  hasEnvironment = false,
): Defines {
  return {
    ...CONSTANT_DEFINES,
    ...lightDefines(lights),
    ...(!ground && { DR_NO_GROUND: '' }),
    ...(hasEnvironment && { DR_ROOM_MAP: '' }),
  };
}

/** glsl/`pass`.glsl by itself. */
export const passSpec = (pass: string, defines: Defines = {}): ProgramSpec => ({ files: [`${pass}.glsl`], defines });

/** glsl/`pass`.glsl for one kind of object. */
export const objectSpec = (pass: string, { contract, file, defines }: Shader): ProgramSpec => ({
  files: ['lib/object.glsl', file, `objects/contracts/${contract}.glsl`, `${pass}.glsl`],
  defines: { ...(contract === 'ground' && { DR_GROUND: '' }), ...defines },
});

export const inFilm = (shared: Defines, { files, defines }: ProgramSpec): ProgramSpec => ({
  files,
  defines: { ...shared, ...defines },
});
