import type { Vec3 } from './vector.ts';

/** Reads `#rrggbb` as sRGB components from 0 to 1. */
export function srgb(hex: string): Vec3 {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

/** One channel, from 0 to 1, out of sRGB's curve and into it. */
export const fromSrgb = (c: number): number => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
export const toSrgb = (c: number): number => (c <= 0.0031308 ? c * 12.92 : 1.055 * c ** (1 / 2.4) - 0.055);

/** Reads `#rrggbb` as linear light. */
export function linear(hex: string): Vec3 {
  const [r, g, b] = srgb(hex);
  return [fromSrgb(r), fromSrgb(g), fromSrgb(b)];
}

export const luminance = ([r, g, b]: Vec3): number => 0.2126 * r + 0.7152 * g + 0.0722 * b;

/** Writes sRGB components from 0 to 1 as `#rrggbb`. */
export function hex(color: Vec3): string {
  const digits = (channel: number): string => Math.round(channel * 255).toString(16);
  return `#${color.map((channel) => digits(channel).padStart(2, '0')).join('')}`;
}
