import { flag } from '../../parts/flags.ts';
import { several } from '../../parts/names.ts';
import { whoIs } from '../../play/cast.ts';
import { notNow, notUnderstood } from '../../play/refusal.ts';
import type { Undisclosed } from '../../play/state.ts';
import { ownerOf } from '../../secrets/undisclosed.ts';
import { namesOf } from '../../text.ts';
import { mustBeOpen } from '../allowed.ts';
import { anyone, command } from '../command.ts';

export const disclose = command({
  name: 'disclose',
  about: 'Show everyone the values that were changed in secret.',
  who: 'gm',
  parts: { all: flag({ aliases: ['everyone', 'everything'] }), who: several(anyone) },
  run(turn, { all, who = [] }) {
    const { state } = turn;
    mustBeOpen(turn, 'Nothing can be disclosed');
    if (!all && !who.length) notUnderstood('missing-part', 'Disclose whose secrets?', 'Give a name, or all.');
    const isNamed = (id: string): boolean => who.some((someone) => someone.id === id);
    // The table's own values, and those of someone who has gone, follow whoever changed them.
    const goes = (secret: Undisclosed): boolean => {
      const owner = whoIs(state, ownerOf(secret));
      return all || (owner ? isNamed(owner.id) : secret.by.some(isNamed));
    };
    if (!state.undisclosed.some(goes)) {
      notNow('nothing-secret', `Nothing ${all ? '' : `about ${namesOf(who, 'or')} `}has been changed in secret.`);
    }
    state.undisclosed = state.undisclosed.filter((secret) => !goes(secret));
    turn.note('The GM discloses a secret.');
  },
});
