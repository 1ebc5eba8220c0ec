import type { CastMember } from '../../../wire/cast.ts';
import { api, dataOf } from '../connection/api.ts';

export type CastChange = { [Field in keyof CastMember]?: string | null };

/** Throws the controller's refusal. */
export const changeCast = (id: string, json: CastChange): Promise<unknown> =>
  dataOf(api.cast[':name'].$patch({ param: { name: encodeURIComponent(id) }, json }));
