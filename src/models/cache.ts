import { join } from 'node:path';
import { downloadFolder } from '../browser/find.ts';
import type { BakedModel } from '../core/baked-model.ts';
import { DiskCache } from '../machine/disk-cache.ts';
import { modelCacheBytes } from '../machine/variables.ts';

const cache = (): DiskCache<BakedModel> => new DiskCache(join(downloadFolder(), 'models'), modelCacheBytes());

export const readCached = (key: string): Promise<BakedModel | undefined> => cache().read(key);
export const writeCached = (key: string, model: BakedModel): Promise<void> => cache().write(key, model);
