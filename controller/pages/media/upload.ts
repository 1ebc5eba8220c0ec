import { api, dataOf, withFile } from '../connection/api.ts';

/** Stores a file, and gives its id. */
export const upload = async (file: Blob): Promise<string> => (await dataOf(api.media.$post({}, withFile(file)))).id;
