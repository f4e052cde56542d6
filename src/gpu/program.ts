import { createProgramInfoFromProgram, type ProgramInfo } from 'twgl.js';
import { type JoinedSource, locateErrors } from './glsl.ts';

export type Uniforms = Record<string, number | boolean | ArrayLike<number> | WebGLTexture>;

/** Declared by the renderer's own GLSL for values that loops read, and set like any uniform. */
const CONSTANT = /^flat in (\w+) (dr\w+)(\[\d+\])?;/gm;
const UNIFORM = /^uniform \w+ (\w+)/gm;

/** llvmpipe checks a uniform's bounds at every read, at the cost of ten sums; a flat varying is free. */
function vertexShader(constants: RegExpExecArray[]): string {
  const declare = ([, type, name, size = '']: RegExpExecArray): string =>
    `uniform ${type} ${name}In${size}; flat out ${type} ${name}${size};`;
  return `#version 300 es
uniform vec2 drOutline[16];
${constants.map(declare).join('\n')}
void main() {
  ${constants.map(([, , name]) => `${name} = ${name}In;`).join(' ')}
  gl_Position = vec4(drOutline[gl_VertexID], 0, 1);
}`;
}

/** A fragment shader over a convex outline. A failed compile throws, and so does a uniform that it never declares. */
export class Program {
  private readonly info: ProgramInfo;
  /** From the names that callers use to the program's own. */
  private readonly declared = new Map([['drOutline', 'drOutline']]);
  private readonly name: string;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    source: JoinedSource,
  ) {
    this.name = source.files.slice(1).join(', ');
    const constants = [...source.text.matchAll(CONSTANT)];
    this.info = createProgramInfoFromProgram(gl, link(gl, vertexShader(constants), source));
    // The compiler drops unused uniforms, so the text is what tells a misspelt name from an idle one.
    for (const [, name] of source.text.matchAll(UNIFORM)) this.declared.set(name, name);
    for (const [, , name] of constants) this.declared.set(name, `${name}In`);
  }

  use(uniforms: Uniforms): void {
    this.gl.useProgram(this.info.program);
    for (const name in uniforms) {
      const own = this.declared.get(name);
      if (!own) throw new Error(`The uniform ${name} is not declared in ${this.name}`);
      this.info.uniformSetters[own]?.(uniforms[name]);
    }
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
