import { camerasOf } from '../../wire/arrangements.ts';

const WALLS = {
  mixed: ['#5b4f78', '#cfc6b0', '#3a5a52', '#6b4630', '#8fa3ad', '#23202a'],
  light: ['#f4f1ea', '#ffffff', '#e4e9ee'],
  dark: ['#15131a', '#0b0b0d', '#1d1a17'],
};
const SKINS = ['#e3b494', '#8d5a3b', '#c9916a', '#f0c8aa', '#5e3b27', '#d9a77f'];
const HAIR = ['#2a1a12', '#120d0b', '#7a3b1c', '#b89a5c', '#1a1412', '#8d8a86'];
const SHIRTS = ['#2b5673', '#7a2430', '#b9b2a0', '#23262e', '#4d5e35', '#54386b'];

/** An arrangement's cameras, with these seats in order. */
export const seated = (arrangement, seats) =>
  camerasOf(arrangement, seats.length).map((camera, place) => ({
    ...camera,
    seat: arrangement === 'table' ? null : seats[place],
  }));

/** A drawn performer, whose face fills the face zone of a camera of this size. */
function performer(width, height, place, wall) {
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

/** A picture of performers in these cameras, as SVG. `walls` is `mixed`, `light` or `dark`. */
export function camerasPicture(cameras, { width, height }, walls = 'mixed') {
  const shots = cameras.map((camera, place) => {
    const [wide, high] = [camera.width * width, camera.height * height];
    const wall = WALLS[walls][place % WALLS[walls].length];
    return `<svg x="${camera.x * width}" y="${camera.y * height}" width="${wide}" height="${high}">${performer(wide, high, place, wall)}</svg>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <radialGradient id="lamp" cx="0.3" cy="0.2" r="1"><stop stop-color="#fff" stop-opacity="0.12"/><stop offset="1" stop-opacity="0.16"/></radialGradient>
    <rect width="${width}" height="${height}" fill="#33403a"/>${shots.join('')}</svg>`;
}

/** Puts those performers behind an overlay's page, as OBS would. */
export function putCamerasBehind(page, cameras, walls = 'mixed') {
  const picture = Buffer.from(camerasPicture(cameras, page.viewportSize(), walls)).toString('base64');
  return page.evaluate(`document.body.style.background = 'url(data:image/svg+xml;base64,${picture}) 0 0 / cover'`);
}
