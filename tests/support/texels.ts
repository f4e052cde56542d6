import { gunzipSync } from 'node:zlib';

/** A texture's size, and its texels as `data`. */
export const texelsOf = ({ width, height, data }) => ({ width, height, data: gunzipSync(data) });

export const texelsIn = ({ textures, assets }, name) =>
  texelsOf({ ...textures[name], data: assets[textures[name].hash] });
