import { type Audience, maySee } from '../audience.ts';
import { isHidden } from '../cast.ts';
import type { TableState } from '../state.ts';
import { ownerOf, without } from './undisclosed.ts';

/**
 * The table as an audience knows it: no hidden foes, no secret prompts but their own, and others' values as they were
 * before a secret changed them. Their views and refusals are made from this, so that they cannot give a secret away.
 */
export function knownTo(state: TableState, audience: Audience): TableState {
  const isTheirs = (id: string | undefined): boolean => maySee(audience, id === undefined ? [] : [id]);
  const unknown = state.undisclosed.filter((secret) => !isTheirs(ownerOf(secret)));
  const known = unknown.length ? without(state, unknown) : state;
  const prompts = known.prompts.filter(({ secret, subject }) => !secret || isTheirs(subject));
  // A hidden foe that attacked a character in secret is named in their prompt, which cannot be answered without it.
  const hasMet = (id: string): boolean => JSON.stringify(prompts.filter(({ secret }) => secret)).includes(`"${id}"`);
  const hidden = known.foes.filter((foe) => isHidden(foe) && !isTheirs(foe.id) && !hasMet(foe.id));
  if (!hidden.length && prompts.length === known.prompts.length) return known;
  return {
    ...known,
    foes: known.foes.filter((foe) => !hidden.includes(foe)),
    prompts: prompts.filter(({ subject }) => !hidden.some(({ id }) => id === subject)),
  };
}
