import { rememberedKey, rememberKey } from '../../../wire/key.ts';

const page = document.documentElement.dataset.page ?? '';

export let key = rememberedKey(page);

/** From the next request on, and after a reload. */
export function changeKey(to: string): void {
  key = to;
  rememberKey(page, to);
}
