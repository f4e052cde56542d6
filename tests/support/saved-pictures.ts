import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';

/** A PNG whose pixels have the colours that `colorAt` gives; undefined is transparent. */
export function pixelArt(side: number, colorAt: (x: number, y: number) => string | undefined): Buffer {
  const context = createCanvas(side, side).getContext('2d');
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)];
    context.fillStyle = colorAt(x, y) ?? 'transparent';
    context.fillRect(x, y, 1, 1);
  }
  return context.canvas.toBuffer('image/png');
}

/** Frames of one colour each. */
export const animation = (format: 'gif' | 'webp', colors: string[], delay: number[], loop = 0): Promise<Buffer> =>
  sharp(
    colors.map((color) => pixelArt(32, () => color)),
    { join: { animated: true } },
  )
    .toFormat(format, { delay, loop, lossless: true })
    .toBuffer();

const INKS = ['#d02828', '#2850d0', '#28a040'];
/** Red above blue on the left and green on the right, so that any turn or mirroring shows. */
const quarters = () => sharp(pixelArt(96, (x, y) => INKS[x < 48 ? Number(y >= 32) : 2])).removeAlpha();
const embedded = (type: string, bytes: Buffer) => `data:image/${type};base64,${bytes.toString('base64')}`;
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const svg = (body: string, root = 'width="96" height="96" viewBox="0 0 96 96"') =>
  `<svg ${NAMESPACES} ${root}>${body}</svg>`;

const inkscape = `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
${svg(
  `<sodipodi:namedview pagecolor="#ffffff" inkscape:document-units="mm"/>
  <defs><linearGradient id="a"><stop style="stop-color:#d02828;stop-opacity:1" offset="0"/>
    <stop style="stop-color:#2850d0;stop-opacity:1" offset="1"/></linearGradient>
  <linearGradient xlink:href="#a" id="b" x1="54" y1="0" x2="76" y2="0" gradientUnits="userSpaceOnUse"/>
  <marker id="m" orient="auto" style="overflow:visible"><path d="M0-1.5 3 0 0 1.5Z" style="fill:context-stroke"/></marker></defs>
  <g inkscape:groupmode="layer" transform="translate(-50,-80)">
    <circle cx="65" cy="95" r="12.5" style="fill:none;stroke:url(#b);stroke-width:3.2;paint-order:markers stroke fill"/>
    <path d="m57,95h9" style="fill:none;stroke:#28a040;stroke-width:2;stroke-linecap:round;marker-end:url(#m)"/></g>`,
  `width="30mm" height="30mm" viewBox="0 0 30 30" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"`,
)}`;

const illustrator = `<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
${svg(
  `<style type="text/css">.st0{fill:none;stroke:#D02828;stroke-width:10;stroke-miterlimit:10;}
    .st1{clip-path:url(#SVGID_2_);fill:#2850D0;}</style>
  <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:aipgfRef/></foreignObject>
  <g i:extraneous="self"><polygon class="st0" points="8,88 48,14 88,88"/>
    <defs><circle id="c" cx="48" cy="62" r="14"/></defs><clipPath id="SVGID_2_"><use xlink:href="#c"/></clipPath>
    <rect class="st1" width="96" height="96"/></g></switch>`,
  'x="0px" y="0px" viewBox="0 0 96 96" xmlns:i="&ns_ai;" style="enable-background:new 0 0 96 96;" xml:space="preserve"',
)}`;

const figma = (picture: string) =>
  svg(
    `<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="96" height="96">
      <rect width="96" height="96" rx="24" fill="#000"/></mask>
    <g mask="url(#m)"><rect width="96" height="96" fill="url(#p)"/></g>
    <g filter="url(#f)"><circle cx="64" cy="60" r="14" fill="#FFD200" style="fill:#FFD200;fill:color(display-p3 0.972 0.831 0.274);"/></g>
    <defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
      <use xlink:href="#i" transform="scale(0.0104167)"/></pattern>
    <filter id="f" x="40" y="40" width="50" height="50" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
      <feOffset in="SourceAlpha" dy="4"/><feGaussianBlur stdDeviation="2"/><feBlend in="SourceGraphic"/></filter>
    <image id="i" width="96" height="96" xlink:href="${picture}"/></defs>`,
    'width="96" height="96" viewBox="0 0 96 96" fill="none"',
  );

const drawio = svg(
  `<a xlink:href="help.html"><rect x="2" y="2" width="91" height="91" rx="12" fill="#ffd060" stroke="#d02828" stroke-width="4"
    style="fill: light-dark(rgb(255, 208, 96), rgb(90, 60, 0)); stroke: light-dark(rgb(208, 40, 40), rgb(255, 150, 150));"/></a>
  <ellipse cx="40" cy="36" rx="22" ry="14" fill="#2850d0" style="fill: var(--ge-adaptive-bg, #2850d0);"/>
  <switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/><rect width="96" height="96"/></switch>`,
  'width="96px" height="96px" viewBox="-0.5 -0.5 96 96" style="background: transparent; color-scheme: light dark;"',
);

/** Square pictures in several colours, in the forms that design tools and phones write, by file name. */
export async function savedPictures(): Promise<Record<string, Buffer | string>> {
  const wide = await quarters().withIccProfile('p3').png().toBuffer();
  const turned = await quarters()
    .withMetadata({ orientation: 6 })
    .withIccProfile('p3')
    .jpeg({ quality: 95, chromaSubsampling: '4:4:4' })
    .toBuffer();
  return {
    'inkscape.svg': inkscape,
    'illustrator.svg': illustrator,
    'figma.svg': figma(embedded('png', await quarters().png().toBuffer())),
    'figma-screenshot.svg': figma(embedded('png', wide)),
    'figma-photo.svg': figma(embedded('jpeg', turned)),
    'drawio.svg': drawio,
    'utf-16.svg': Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${drawio}`, 'utf16le'),
    'pixel-art.png': pixelArt(24, (x, y) => INKS[(Math.floor(x / 2) + y) % 3]),
    'gradient.png': pixelArt(96, (x, y) => `rgb(${2 * x}, 60, ${255 - 2 * y})`),
    'screenshot.png': wide,
    'deep.png': await quarters().toColourspace('rgb16').withIccProfile('p3').png().toBuffer(),
    'photo.jpg': turned,
    'still.gif': await quarters().gif().toBuffer(),
    'sticker.webp': await quarters().withIccProfile('p3').webp({ lossless: true }).toBuffer(),
  };
}
