import { createProgramInfoFromProgram, type ProgramInfo, setUniforms } from 'twgl.js';
import { type JoinedSource, locateErrors } from './glsl.ts';

export type Uniforms = Record<string, number | boolean | ArrayLike<number> | WebGLTexture>;

const COVER_THE_TARGET = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3. : -1., gl_VertexID == 2 ? 3. : -1., 0, 1); }`;

/** A fragment shader over the whole target. A failed compile throws, and so does a uniform that it never declares. */
export class Program {
  private readonly info: ProgramInfo;
  private readonly declared: Set<string>;
  private readonly name: string;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    source: JoinedSource,
  ) {
    this.name = source.files.slice(1).join(', ');
    this.info = createProgramInfoFromProgram(gl, link(gl, source));
    // The compiler drops unused uniforms, so the text is what tells a misspelt name from an idle one.
    this.declared = new Set(Array.from(source.text.matchAll(/^uniform \w+ (\w+)/gm), (match) => match[1]));
  }

  use(uniforms: Uniforms): void {
    for (const name in uniforms) {
      if (!this.declared.has(name)) throw new Error(`The uniform ${name} is not declared in ${this.name}`);
    }
    this.gl.useProgram(this.info.program);
    setUniforms(this.info, uniforms);
  }

  dispose(): void {
    this.gl.deleteProgram(this.info.program);
  }
}

function link(gl: WebGL2RenderingContext, source: JoinedSource): WebGLProgram {
  const program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, COVER_THE_TARGET],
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
