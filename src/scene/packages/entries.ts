import type { Vec2 } from '../../core/vector.ts';
import { LIGHT_PRESETS } from '../schema/light.ts';
import { surfaceSchema } from '../schema/stage.ts';
import { textureInside } from './assets.ts';
import { FACE_COUNTS, type PackageDie, type PackageFinish, type PackageShape, type TableLook } from './package.ts';
import type { Section } from './section.ts';

const LONGEST_LABEL = 40;
const LARGEST_VALUE = 1_000_000;

export function readFinish(section: Section): PackageFinish {
  const color = section.color('color');
  const seeThrough = color && color.alpha < 1 ? Math.round(100 * (1 - color.alpha)) : undefined;
  const finish: PackageFinish = {
    color: color?.rgb,
    number_color: section.color('number_color')?.rgb,
    glow_color: section.color('glow_color')?.rgb,
    roughness: section.number('roughness', 0, 1),
    metallic: section.number('metallic', 0, 1),
    size_mm: section.number('size_mm', 8, 40, 'millimetres'),
    density: section.number('density', 0.5, 8),
    restitution: section.number('restitution', 0, 0.8),
    friction: section.number('friction', 0.1, 1),
    translucency: section.number('translucency', 0, 100) ?? seeThrough,
    glow: section.number('glow', 0, 100),
  };
  return Object.fromEntries(Object.entries(finish).filter(([, value]) => value !== undefined));
}

/** Reads one `[[die]]`. Undefined if it has an error, which the section has recorded. */
export function readDie(section: Section, defaults: PackageFinish, folder: string): PackageDie | undefined {
  section.require('id', 'shape', 'faces');
  const id = section.slug('id');
  const shape = section.choice('shape', Object.keys(FACE_COUNTS) as PackageShape[]);
  const isValue = (value: unknown): boolean => Number.isInteger(value) && Math.abs(value as number) <= LARGEST_VALUE;
  const faces = section.list<number>('faces', isValue, 'a list of whole numbers of at most a million, one a face');
  const isLabel = (label: unknown): boolean => typeof label === 'string' && label.length <= LONGEST_LABEL;
  const labels = section.list<string>('labels', isLabel, `a list of texts of up to ${LONGEST_LABEL} characters`);
  for (const [name, list] of Object.entries({ faces, labels })) {
    if (!shape || !list || list.length === FACE_COUNTS[shape]) continue;
    section.fail(name, `has ${list.length} entries, but the shape "${shape}" takes ${FACE_COUNTS[shape]}.`);
  }
  const read = section.choice('read', ['face-up', 'vertex-up']);
  const natural = shape === 'tetrahedron' ? 'vertex-up' : 'face-up';
  if (shape && read && read !== natural) section.warn('read', `"${read}" cannot be: a ${shape} lands ${natural}.`);
  const die = { ...defaults, ...readFinish(section), labels, texture: texture(section, 'texture', folder) };
  section.finish();
  return id && shape && faces ? { ...die, id, shape, faces } : undefined;
}

export function readTable(section: Section, folder: string): TableLook | undefined {
  section.require('id');
  const id = section.slug('id');
  const floor = texture(section, 'floor_texture', folder);
  const wall = texture(section, 'wall_texture', folder);
  const table = {
    name: section.text('name') ?? id ?? '',
    floor_texture: floor,
    floor_tiling: tiling(section, 'floor_tiling'),
    floor_color: section.color('floor_color')?.rgb ?? (floor ? '#ffffff' : '#1f5e3a'),
    wall_texture: wall,
    wall_tiling: tiling(section, 'wall_tiling'),
    wall_color: section.color('wall_color')?.rgb ?? (wall ? '#ffffff' : '#5a3a1e'),
    roughness: section.number('roughness', 0, 1) ?? 0.9,
    metallic: section.number('metallic', 0, 1) ?? 0,
    friction: section.number('friction', 0.2, 1) ?? 0.6,
    restitution: section.number('restitution', 0, 0.6) ?? 0.2,
    sound: section.choice('sound', surfaceSchema.options) ?? 'felt',
    light: section.choice('light', LIGHT_PRESETS),
  };
  section.finish();
  return id ? { id, ...table } : undefined;
}

function tiling(section: Section, name: string): Vec2 {
  const isPair = (value: unknown): boolean =>
    Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  const [across, along] = section.read<Vec2>(name, isPair, 'two numbers, such as [3, 6]') ?? [1, 1];
  return [section.clamped(name, across, 0.1, 64), section.clamped(name, along, 0.1, 64)];
}

function texture(section: Section, name: string, folder: string): string | undefined {
  const written = section.text(name);
  if (written === undefined) return undefined;
  const found = textureInside(folder, written);
  return 'path' in found ? found.path : section.fail(name, `${JSON.stringify(written.slice(0, 100))} ${found.fault}`);
}
