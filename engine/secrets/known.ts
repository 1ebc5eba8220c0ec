import { type Audience, maySee } from '../play/audience.ts';
import { isHidden } from '../play/cast.ts';
import { isObject } from '../play/json.ts';
import type { TableState, Undisclosed } from '../play/state.ts';
import { ownerOf, valueAt, without } from './undisclosed.ts';

const mentions = (value: unknown, id: string | null): boolean =>
  isObject(value) ? Object.values(value).some((part) => mentions(part, id)) : id !== null && value === id;

/**
 * The table as an audience knows it: no hidden foes or secret clocks, no secret prompts but their own, and others' values
 * as they were before a secret changed them. Their views and refusals are made from this, and so give no secret away.
 */
export function knownTo(state: TableState, audience: Audience): TableState {
  const isTheirs = (id: string | undefined): boolean => maySee(audience, id === undefined ? [] : [id]);
  // A line of one of the table's lists, such as an item with its holder, is known to whom it names.
  const namesThem = ({ path, was }: Undisclosed): boolean =>
    audience.role === 'seat' &&
    path.length > 1 &&
    mentions([was, valueAt(state, path.slice(0, 2))], audience.character);
  const unknown = state.undisclosed.filter((secret) => {
    const owner = ownerOf(secret);
    return !isTheirs(owner) && (owner !== undefined || !namesThem(secret));
  });
  const values = unknown.length ? without(state, unknown) : state;
  const known = values.secretClocks.length && !isTheirs(undefined) ? { ...values, secretClocks: [] } : values;
  const prompts = known.prompts.filter(({ secret, subject }) => !secret || isTheirs(subject));
  // A hidden foe that attacked a character in secret is named in their prompt, which cannot be answered without it.
  const hasMet = (id: string): boolean => prompts.some((prompt) => prompt.secret && mentions(prompt, id));
  const hidden = known.foes.filter((foe) => isHidden(foe) && !isTheirs(foe.id) && !hasMet(foe.id));
  if (!hidden.length && prompts.length === known.prompts.length) return known;
  return {
    ...known,
    foes: known.foes.filter((foe) => !hidden.includes(foe)),
    prompts: prompts.filter(({ subject }) => !hidden.some(({ id }) => id === subject)),
  };
}
