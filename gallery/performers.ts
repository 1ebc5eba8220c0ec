import type { Rect } from '../wire/cameras.ts';

export const WALLS = {
  mixed: ['#5b4f78', '#cfc6b0', '#3a5a52', '#6b4630', '#8fa3ad', '#23202a'],
  light: ['#f4f1ea', '#ffffff', '#e4e9ee'],
  dark: ['#15131a', '#0b0b0d', '#1d1a17'],
};
export type Walls = keyof typeof WALLS;

const SKINS = ['#e3b494', '#8d5a3b', '#c9916a', '#f0c8aa', '#5e3b27', '#d9a77f'];
const HAIR = ['#2a1a12', '#120d0b', '#7a3b1c', '#b89a5c', '#1a1412', '#8d8a86'];
const SHIRTS = ['#2b5673', '#7a2430', '#b9b2a0', '#23262e', '#4d5e35', '#54386b'];

/** A drawn performer, whose face fills the face zone of a camera of this size. */
function performer(width: number, height: number, place: number, wall = 'grey'): string {
  const [skin, hair, shirt] = [SKINS, HAIR, SHIRTS].map((colours) => colours[place % colours.length]);
  const scale = Math.min(height / 540, width / 620);
  return `<rect width="${width}" height="${height}" fill="${wall}"/><rect width="${width}" height="${height}" fill="url(#lamp)"/>
    <g transform="translate(${width / 2} ${height * 0.43}) scale(${scale})">
      <path d="M-260 900V330c0-120 110-160 260-160s260 40 260 160V900z" fill="${shirt}"/>
      <rect x="-38" y="90" width="76" height="110" rx="34" fill="${skin}"/>
      <ellipse cy="-28" rx="116" ry="142" fill="${hair}"/><ellipse cy="12" rx="98" ry="124" fill="${skin}"/>
      <path d="M-102-20C-110-170 104-180 104-20 70-50 30-70-20-84-40-56-70-36-102-20z" fill="${hair}"/>
      <g fill="#1c1512"><circle cx="-37" r="9"/><circle cx="37" r="9"/></g>
      <path d="M-26 76q26 12 52 0M-4 20l-8 26h16" fill="none" stroke="#5a2a22" stroke-width="5" stroke-linecap="round" opacity="0.7"/>
    </g>`;
}

/** A picture of performers in these cameras, as SVG. */
export function camerasPicture(
  cameras: Rect[],
  { width, height }: Pick<Rect, 'width' | 'height'>,
  walls: Walls = 'mixed',
): string {
  const shots = cameras.map((camera, place) => {
    const [wide, high] = [camera.width * width, camera.height * height];
    const wall = WALLS[walls][place % WALLS[walls].length];
    return `<svg x="${camera.x * width}" y="${camera.y * height}" width="${wide}" height="${high}">${performer(wide, high, place, wall)}</svg>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <radialGradient id="lamp" cx="0.3" cy="0.2" r="1"><stop stop-color="#fff" stop-opacity="0.12"/><stop offset="1" stop-opacity="0.16"/></radialGradient>
    <rect width="${width}" height="${height}" fill="#33403a"/>${shots.join('')}</svg>`;
}

/** One of those performers as a photograph, to stand in for a portrait. */
export async function photograph(place: number): Promise<Blob> {
  const shot = performer(620, 540, place, WALLS.mixed[place % WALLS.mixed.length]);
  const image = new Image();
  image.src = svgAddress(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="138 40 344 430"><radialGradient id="lamp"/>${shot}</svg>`,
  );
  await image.decode();
  const canvas = new OffscreenCanvas(640, 800);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export const svgAddress = (svg: string): string => `data:image/svg+xml;base64,${btoa(svg)}`;
