import { one } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { isFoe } from '../../../play/cast.ts';
import { notUnderstood } from '../../../play/refusal.ts';
import { characters, command, foes, type LiminalTurn } from '../kit.ts';
import { takeAction, unmaskAll } from '../rules/acting.ts';
import { mustBeInPlay } from '../rules/body.ts';
import { consume, possess } from '../rules/creatures.ts';
import type { Fighter, Foe } from '../state.ts';

function actingFoe(turn: LiminalTurn, victim: Fighter): Foe {
  const { acting } = turn;
  if (!acting || !isFoe(acting)) notUnderstood('no-actor', 'Which creature does it? Add as=Name.');
  takeAction(turn, acting);
  unmaskAll(turn, [acting], [mustBeInPlay(victim)]);
  return acting;
}

export const CREATURE_COMMANDS = [
  command({
    name: 'possess',
    about: 'A ghost tries to take someone over. They are prompted for a CTRL save, and marked if it fails.',
    who: 'gm',
    bareInChat: true,
    parts: { victim: required(one(characters), 'Possess whom? Write it like: possess Ada as=Ghost') },
    run: (turn, { victim }) => possess(turn, actingFoe(turn, victim), victim),
  }),
  command({
    name: 'consume',
    about: 'The Company Man burns up a drone, and heals by its HP and STR.',
    who: 'gm',
    bareInChat: true,
    parts: { victim: required(one(foes), 'Consume whom? Write it like: consume Drone as="Company Man"') },
    run(turn, { victim }) {
      const foe = actingFoe(turn, victim);
      if (victim === foe) notUnderstood('own-target', `${foe.name} needs another body than its own.`);
      consume(turn, foe, victim);
    },
  }),
];
