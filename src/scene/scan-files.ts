import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { isFile } from './read/files.ts';

export const SCAN_KEY = 'stage.scan';

/** What ambientCG and Poly Haven call each map, the preferred name first. */
const MAP_NAMES = {
  color: ['color', 'diff', 'diffuse', 'albedo', 'basecolor', 'col'],
  // `arm` has occlusion, roughness and metalness in its red, green and blue.
  roughness: ['roughness', 'rough', 'arm'],
  normal: ['normalgl', 'nor_gl', 'normaldx', 'nor_dx', 'nor', 'normal'],
};
/** Normal maps whose green points down the picture. ambientCG's older `Normal` is one. */
const DIRECTX_NAMES = ['normaldx', 'nor_dx', 'normal'];
/** The surface's name, the map's name, and perhaps a variant's number and a resolution: `oak_veneer_01_diff_4k.jpg`. */
const MAP_FILE = new RegExp(
  `^(?!\\.)(?:(.*?)[_ -])??(${Object.values(MAP_NAMES).flat().join('|')})(?:_?\\d\\d?)?(?:[_-]\\d+k)?\\.(?:jpe?g|png|exr)$`,
  'i',
);

export interface ScanFiles {
  color: string;
  roughness?: string;
  normal?: string;
  isDirectX: boolean;
}

interface MapFile {
  path: string;
  surface: string;
  name: string;
}

function mapsIn(folder: string): MapFile[] {
  let files: string[];
  try {
    files = readdirSync(folder).sort();
  } catch {
    return [];
  }
  return files.flatMap((file) => {
    const [, surface = '', name] = MAP_FILE.exec(file) ?? [];
    return name ? [{ path: join(folder, file), surface, name: name.toLowerCase() }] : [];
  });
}

const ofKind = (maps: MapFile[], kind: keyof typeof MAP_NAMES): MapFile[] =>
  MAP_NAMES[kind].flatMap((name) => maps.filter((map) => map.name === name));

/** The maps of a scan, from its folder or from its colour map. Poly Haven's archives keep them in `textures`. */
export function scanFilesOf(path: string): ScanFiles {
  const isMap = isFile(path);
  const maps = isMap ? mapsIn(dirname(path)) : [...mapsIn(path), ...mapsIn(join(path, 'textures'))];
  const colors = ofKind(maps, 'color').filter((map) => !isMap || basename(map.path) === basename(path));
  if (colors.length === 0) {
    throw new InputError(
      `The scan ${path} ${isMap ? 'is not a folder or a' : 'has no'} colour map. ` +
        'Name a folder, unzipped, that holds NAME_Color or NAME_diff as a JPEG, PNG or EXR.',
      SCAN_KEY,
    );
  }
  const [color] = colors;
  const other = colors.find(({ surface }) => surface !== color.surface);
  if (other) {
    throw new InputError(
      `The scan ${path} holds several surfaces, such as ${basename(color.path)} and ${basename(other.path)}. ` +
        'Name the colour map of one.',
      SCAN_KEY,
    );
  }
  const own = maps.filter(({ surface }) => surface === color.surface);
  const [[roughness], [normal]] = [ofKind(own, 'roughness'), ofKind(own, 'normal')];
  return {
    color: color.path,
    roughness: roughness?.path,
    normal: normal?.path,
    isDirectX: DIRECTX_NAMES.includes(normal?.name),
  };
}
