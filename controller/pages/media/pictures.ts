export interface Size {
  width: number;
  height: number;
}

export interface Area extends Size {
  x: number;
  y: number;
}

/** A file that the browser has read, and turned upright as its EXIF data says. Its size is the upright one. */
export interface Picture extends Size {
  image: HTMLImageElement;
  /** Its media type. */
  type: string;
}

function whyUnreadable({ name }: File): string {
  if (/\.hei[cf]$/i.test(name)) return `This browser cannot read HEIC photos. Save “${name}” as a JPEG, and try again.`;
  return `“${name}” is damaged, or is not a picture that this browser can read. Use a JPEG, a PNG or a WebP.`;
}

/** Throws an error whose message is for the user. Give the picture to `closePicture` when it is done with. */
export function openPicture(file: File): Promise<Picture> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    // `decode()` would be shorter, but it gives up on very large photos.
    image.onload = () => resolve({ image, width: image.width, height: image.height, type: file.type });
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      reject(new Error(whyUnreadable(file)));
    };
    image.src = URL.createObjectURL(file);
  });
}

export const closePicture = ({ image }: Picture): void => URL.revokeObjectURL(image.src);

/** Makes a new file of one area, scaled down to `longest` pixels a side. It has none of a photo's EXIF data. */
export function cutOut(picture: Picture, area: Area, longest: number): Promise<Blob> {
  const toLongest = longest / Math.max(area.width, area.height);
  // A drawing loses nothing by being enlarged.
  const scale = picture.type === 'image/svg+xml' ? toLongest : Math.min(1, toLongest);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(area.width * scale));
  canvas.height = Math.max(1, Math.round(area.height * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.scale(scale, scale);
  context.drawImage(picture.image, -area.x, -area.y, picture.width, picture.height);
  // WebP keeps what is transparent. Safari makes a PNG instead, which does too.
  const type = picture.type === 'image/jpeg' ? picture.type : 'image/webp';
  return new Promise((resolve, reject) => {
    const tooLarge = new Error('This device has too little memory for that picture. Try a smaller one.');
    canvas.toBlob((file) => (file ? resolve(file) : reject(tooLarge)), type, 0.92);
  });
}
