import { differencesBetween } from '../../../engine/amending/differences.ts';
import { type Caller, EVERYONE, hidesSecrets, tell } from '../../../engine/play/audience.ts';
import { isHidden, whoIs } from '../../../engine/play/cast.ts';
import type { Table } from '../../../engine/play/game.ts';
import { knownTo } from '../../../engine/secrets/known.ts';
import { disclosedBy } from '../../../engine/secrets/owners.ts';
import { viewOf } from '../../../engine/view/view.ts';
import type { AmendmentPreview } from '../../../wire/amending.ts';
import { type Outcome, readsOtherwise, retoldBy } from './amendment.ts';

/** Says so if the amendment makes a secret public. */
export function warningOf(table: Table, { state, replayed }: Outcome): string | undefined {
  const isUnmasked = table.state.foes.some((foe) => isHidden(foe) && whoIs(knownTo(state, EVERYONE), foe.id));
  const isTold = replayed
    .map(retoldBy)
    .some(({ was, now }) => was.every(({ only }) => only) && now.some(({ only }) => !only));
  return isUnmasked || isTold || disclosedBy(table, state) ? 'This makes a secret public.' : undefined;
}

export function previewOf(table: Table, outcome: Outcome, viewer: Caller): AmendmentPreview {
  const { target, amended, replayed, state } = outcome;
  const warning = warningOf(table, outcome);
  // The lines would tell the secret on a page that may be on stream, before the GM has agreed to it.
  if (warning && hidesSecrets(viewer))
    return { entries: [], table: ['What would change is hidden with the secrets.'], warning };
  const undone = amended ? [] : [{ seq: target.seq, was: tell(target.entry.told, viewer).summary, now: null }];
  const retold = replayed
    .filter((each) => readsOtherwise(retoldBy(each), viewer))
    .map(({ playable: { seq, entry }, result }) => ({
      seq,
      was: tell(entry.told, viewer).summary,
      now: tell(result.told, viewer).summary,
    }));
  return {
    entries: [...undone, ...retold],
    table: differencesBetween(viewOf(table, viewer), viewOf({ ...table, state }, viewer)),
    warning,
  };
}
