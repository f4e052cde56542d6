import type { Collider } from './collider.ts';
import type { Texture } from './film.ts';
import type { Box } from './pose.ts';
import type { Vec3 } from './vector.ts';

/** The keys of a prop that decide its model. */
export interface ModelRequest {
  model: string;
  up?: `${'' | '-'}${'x' | 'y' | 'z'}`;
  height?: number;
  scale: number;
}

export type ModelSolid = Omit<Collider, 'surface'>;

/** What is known of a model without its textures. Lengths are in voxels, from the grid's least corner. */
export interface ModelShape {
  /** The side of one: in the file's units as it is baked, and in centimetres once it is a prop's. */
  voxel: number;
  bounds: Box;
  /** The middle of its foot. */
  foot: Vec3;
  /** The grid's nodes along each axis, and the slices of its atlas. */
  nodes: Vec3;
  slices: number;
  solids: ModelSolid[];
  /** What its triangles give besides their shape. */
  shading?: 'normals' | 'materials';
  /** The mean of its materials'. */
  roughness: number;
}

export interface BakedModel {
  shape: ModelShape;
  volumes: Texture[];
  maps: Texture[];
  warnings: string[];
}
