import { api, dataOf, withFile } from '../connection/api.ts';
import { closePicture, cutOut, openPicture } from './pictures.ts';

/** Stores a file, and gives its id. */
export const upload = async (file: Blob): Promise<string> => (await dataOf(api.media.$post({}, withFile(file)))).id;

/** Stores the whole of a picture, upright and at most `longest` pixels a side. */
export async function uploadPicture(file: File, longest: number): Promise<string> {
  const picture = await openPicture(file);
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  return upload(await cutOut(picture, whole, longest).finally(() => closePicture(picture)));
}
