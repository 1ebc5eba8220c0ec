import { rememberedKey, rememberKey } from '../../../wire/key.ts';

const page = document.documentElement.dataset.page ?? '';

export let key = rememberedKey(page);

/** The new key is used from the next request on, and survives a reload. */
export function changeKey(to: string): void {
  key = to;
  rememberKey(page, to);
}
