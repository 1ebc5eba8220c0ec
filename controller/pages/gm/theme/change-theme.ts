import type { InferRequestType } from 'hono/client';
import { api, dataOf } from '../../connection/api.ts';

type ThemeChange = InferRequestType<typeof api.theme.$patch>['json'];

/** Null gives a thing back to the look. It throws the controller's refusal. */
export const changeTheme = (json: ThemeChange): Promise<object> => dataOf(api.theme.$patch({ json }));
