/**
 * `screen` gives 1 - (1 - new)(1 - old); `over` and `under` take premultiplied colour; `mix` moves the target that
 * far toward the new colour, which keeps a running mean.
 */
export type Blend = 'add' | 'min' | 'screen' | 'over' | 'under' | { mix: number };

export function setBlend(gl: WebGL2RenderingContext, blend: Blend | undefined): void {
  gl[blend ? 'enable' : 'disable'](gl.BLEND);
  gl.blendEquation(blend === 'min' ? gl.MIN : gl.FUNC_ADD);
  if (blend === 'min') return;
  if (blend === 'under') {
    gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
  } else if (typeof blend === 'string') {
    gl.blendFunc(gl.ONE, { add: gl.ONE, screen: gl.ONE_MINUS_SRC_COLOR, over: gl.ONE_MINUS_SRC_ALPHA }[blend]);
  } else if (blend) {
    gl.blendColor(0, 0, 0, blend.mix);
    gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
  }
}
