import { pickOne } from '../../dice/random.ts';
import { move } from '../../parts/index.ts';
import type { Game } from '../../play/index.ts';
import { partyOf } from './body/pools.ts';
import { party, restart } from './humans/seating.ts';
import { affordable, upgrade } from './humans/upgrades.ts';
import { next } from './rooms/deck.ts';
import { go, waysOn } from './rooms/explore.ts';
import type { DescentRules } from './settings.ts';
import type { State } from './state.ts';

export const sample: Game<State, DescentRules>['sample'] = {
  party: [move(party)],
  next(state, _rules, random) {
    if (state.ending) return move(restart);
    if (state.room) return move(next);
    for (const human of partyOf(state)) {
      const upgrades = affordable(human);
      if (upgrades.length) return move(upgrade, { what: pickOne(upgrades, random).what, as: human.id });
    }
    return move(go, { room: pickOne(waysOn(state), random) });
  },
};
