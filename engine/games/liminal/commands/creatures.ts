import { one } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { takeAction, unmaskAll } from '../rules/acting.ts';
import { mustBeInPlay } from '../rules/body.ts';
import { burnUp, tryToPossess } from '../rules/creatures.ts';
import type { Fighter, Foe } from '../state.ts';
import { characters, command, foes, type LiminalTurn } from '../types.ts';

function actingFoe(turn: LiminalTurn, victim: Fighter): Foe {
  const { acting } = turn;
  if (!acting || !isFoe(acting)) notUnderstood('no-actor', 'Which creature does it? Add as=Name.');
  takeAction(turn, acting);
  unmaskAll(turn, [acting], [mustBeInPlay(victim)]);
  return acting;
}

export const possess = command({
  name: 'possess',
  about: 'A ghost tries to take someone over. They are prompted for a CTRL save, and marked if it fails.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(characters, { label: 'Whom' }), 'Possess whom? Write it like: possess Ada as=Ghost') },
  run: (turn, { who }) => tryToPossess(turn, actingFoe(turn, who), who),
});

export const consume = command({
  name: 'consume',
  about: 'The Company Man burns up a drone, and heals by its HP and STR.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(foes, { label: 'Whom' }), 'Consume whom? Write it like: consume Drone as="Company Man"') },
  run(turn, { who }) {
    const foe = actingFoe(turn, who);
    if (who === foe) notUnderstood('own-target', `${foe.name} needs another body than its own.`);
    burnUp(turn, foe, who);
  },
});

export const CREATURE_COMMANDS = [possess, consume];
