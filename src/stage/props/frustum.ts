import { type Camera, cameraAxes, type FrameSize } from '../../core/camera.ts';
import { dot, radians, subtract } from '../../core/vector.ts';
import { cornersOf, type Piece } from './piece.ts';

/** The frustum is widened by these factors, for blur, shadows and the last adjustment of the aim. */
const MARGIN = { across: 1.4, up: 1.08 };

/** Frustum culling: false if a piece lies wholly beyond one edge of the frame, so that it need not be traced. */
export function isInFrustum(piece: Piece, camera: Camera, frame: FrameSize): boolean {
  const { right, up, forward } = cameraAxes(camera);
  const slope = Math.tan(radians(camera.fov) / 2);
  const corners = cornersOf(piece).map((corner) => subtract(corner, camera.position));
  const edges = [
    { axis: right, tangent: (slope * MARGIN.across * frame.width) / frame.height },
    { axis: up, tangent: slope * MARGIN.up },
  ];
  return edges.every(({ axis, tangent }) =>
    [1, -1].every((side) => corners.some((corner) => side * dot(corner, axis) < tangent * dot(corner, forward))),
  );
}
