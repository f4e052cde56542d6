import type { MediaFacts, VideoFacts } from '../probe.ts';
import type { ClipFault } from './intent.ts';

export function checkColor({ colorTags }: VideoFacts): ClipFault[] {
  // ffmpeg 6 and 7 name no range for ProRes, which is always limited.
  if (!colorTags.includes('pc') && colorTags.includes('bt709')) return [];
  const tags = colorTags.filter((tag) => tag && tag !== 'progressive').join(', ') || 'missing';
  const message = `The colour tags are ${tags}, not limited-range BT.709, so players will shift its colours.`;
  return [{ kind: 'color', message }];
}

/** What Reels, TikTok or Shorts refuse. */
export function checkPlatforms(video: VideoFacts, audio: MediaFacts['audio'], seconds: number): ClipFault[] {
  const rules: [holds: boolean, wanted: string, found: string][] = [
    [['h264', 'hevc'].includes(video.codec), 'H.264 or HEVC', video.codec],
    [/^yuvj?420p/.test(video.pixelFormat), '4:2:0 colour', video.pixelFormat],
    [video.fps >= 23 && video.fps <= 60, '23 to 60 fps', `${video.fps} fps`],
    [seconds > 2.995, '3 s or more', `${seconds.toFixed(2)} s`],
    [video.kilobits < 25_000, 'under 25 Mbit/s', `${(video.kilobits / 1000).toFixed(1)} Mbit/s`],
    [
      !audio || (audio.codec === 'aac' && audio.rate <= 48_000),
      'AAC at up to 48 kHz',
      `${audio?.codec} at ${audio?.rate} Hz`,
    ],
  ];
  return rules.flatMap(([holds, wanted, found]) =>
    holds ? [] : { kind: 'platform', message: `Reels and TikTok want ${wanted}, and this is ${found}.` },
  );
}

/** Limits that only some platforms have. These are notes, not faults, since the clip may be meant for elsewhere. */
export function platformNotes({ width, height }: VideoFacts, seconds: number, bytes: number): string[] {
  return [
    ...(width > height ? ['It is wider than tall, so YouTube would not take it as a Short.'] : []),
    ...(seconds > 180 ? ['It is over 3 minutes long, so YouTube would not take it as a Short.'] : []),
    ...(Math.min(width, height) < 360 ? ['It is under 360 pixels a side, which TikTok may refuse.'] : []),
    ...(width > 1920 ? [`It is ${width} pixels wide, and Reels takes at most 1,920 columns.`] : []),
    ...(bytes > 300e6 ? [`It is ${Math.ceil(bytes / 1e6)} MB, and Reels takes at most 300 MB.`] : []),
    ...(seconds > 900 ? ['It is over 15 minutes long, which Reels does not take.'] : []),
  ];
}
