import { basename } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import type { Sprite } from './sprite.ts';

export function pictureSprite(picture: Canvas, box: Rect, path: string, key: string): Sprite {
  const paint: Sprite['paint'] = (context) => {
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, box.x, box.y, box.width, box.height);
  };
  return { box, bleed: 1, image: basename(path), key, paint };
}
