import { createProgramInfoFromProgram, type ProgramInfo } from 'twgl.js';
import { type JoinedSource, locateErrors } from './glsl.ts';
import { type Packing, packUniforms } from './packing.ts';

export type Uniforms = Record<string, number | boolean | ArrayLike<number> | WebGLTexture>;

const OUTPUT = /^layout\(location = \d\) out \w+ (\w+)/gm;
/** A file that asks for this holds both of its stages, and is compiled once as each. */
const VERTEX_STAGE = 'DR_VERTEX_STAGE';
const UNIFORM = /^uniform \w+ (\w+)/gm;

function vertexShader({ declarations, forwarding }: Packing): string {
  return `#version 300 es
layout(location = 0) in vec2 drVertex;
uniform float drPointSize;
uniform float drDrawDepth;
${declarations}
void main() {
  ${forwarding}
  gl_Position = vec4(drVertex, 2. * drDrawDepth - 1., 1);
  gl_PointSize = drPointSize;
}`;
}

/** A linked fragment shader and its uniforms. A failed compile throws, and so does setting an undeclared uniform. */
export class Program {
  /** How many of a target's textures the shader writes. */
  readonly outputs: number;
  isUsed = false;
  private readonly info: ProgramInfo;
  private readonly offsets: Map<string, number>;
  private readonly numbers: Float32Array;
  private readonly declared: Set<string>;
  private readonly name: string;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    source: JoinedSource,
    flatRows: number,
  ) {
    this.name = source.files.slice(1).join(', ');
    const packing = source.text.includes(`#ifdef ${VERTEX_STAGE}`) ? undefined : packUniforms(source.text, flatRows);
    this.offsets = packing?.offsets ?? new Map();
    this.numbers = new Float32Array(4 * (packing?.rows ?? 0));
    const vertex = packing ? vertexShader(packing) : source.text.replace('\n', `\n#define ${VERTEX_STAGE}\n`);
    this.info = createProgramInfoFromProgram(
      gl,
      link(gl, vertex, { ...source, text: packing?.fragment ?? source.text }),
    );
    const locations = [...source.text.matchAll(OUTPUT)].map(([, name]) =>
      gl.getFragDataLocation(this.info.program, name),
    );
    this.outputs = Math.max(0, ...locations) + 1;
    // The compiler drops unused uniforms, so the text is what tells a misspelt name from an unused one.
    this.declared = new Set([...`${vertex}\n${source.text}`.matchAll(UNIFORM)].map(([, name]) => name));
  }

  declares(uniform: string): boolean {
    return this.declared.has(uniform);
  }

  /** Whether the compiled program reads this texture, which its text may declare and then never use. */
  samples(sampler: string): boolean {
    return sampler in this.info.uniformSetters;
  }

  use(uniforms: Uniforms): void {
    const { uniformSetters } = this.info;
    this.isUsed = true;
    this.gl.useProgram(this.info.program);
    for (const name in uniforms) {
      if (!this.declared.has(name)) throw new Error(`The uniform ${name} is not declared in ${this.name}`);
      const value = uniforms[name];
      const offset = this.offsets.get(name);
      if (offset === undefined) uniformSetters[name]?.(value);
      else this.numbers.set(typeof value === 'object' ? (value as ArrayLike<number>) : [Number(value)], offset);
    }
    uniformSetters.drPacked?.(this.numbers);
  }

  dispose(): void {
    this.gl.deleteProgram(this.info.program);
  }
}

function link(gl: WebGL2RenderingContext, vertex: string, source: JoinedSource): WebGLProgram {
  const program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, source.text],
  ] as const;
  const shaders = stages.map(([type, text]) => {
    const shader = gl.createShader(type) as WebGLShader;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const failed = !gl.getProgramParameter(program, gl.LINK_STATUS);
  const log = failed ? gl.getShaderInfoLog(shaders[1]) || gl.getProgramInfoLog(program) : '';
  for (const shader of shaders) gl.deleteShader(shader);
  if (failed) throw new Error(`A shader did not compile:\n${locateErrors(log ?? '', source)}`);
  return program;
}
