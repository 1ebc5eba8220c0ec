import { word } from '../../../parts/choices.ts';
import { amount, whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { label } from '../../../parts/texts.ts';
import { notNow } from '../../../play/refusal.ts';
import { plural } from '../../../text.ts';
import { command } from '../kit.ts';
import { MINUTES, passTime } from '../rules/injury.ts';
import { obstacle, refuse } from '../rules/person.ts';
import { dice, diceLeft } from '../rules/pool.ts';
import { nextTurn, startFight, startScene } from '../rules/scenes.ts';
import { LONGEST_SCENE } from '../settings.ts';
import { SIDES, type Side } from '../state.ts';
import { freeAgent } from './parts.ts';

const minutes = whole({ min: 0, max: LONGEST_SCENE });

const scene = command({
  name: 'scene',
  about:
    "Start a narrative scene, which ends a fight and refills every pool. minutes is how long the last one took, if not the table's usual length.",
  who: 'gm',
  parts: { minutes, name: label() },
  run: (turn, { minutes, name }) => startScene(turn, name, minutes),
});

const fight = command({
  name: 'fight',
  aliases: ['structured'],
  about:
    'Start a structured scene. The investigators go first, unless you name the GM. minutes is how long the last scene took.',
  who: 'gm',
  parts: {
    first: word<Side>('investigators|gm', SIDES, { spellings: { party: 'investigators', foes: 'gm', enemies: 'gm' } }),
    minutes,
  },
  run(turn, { first = 'investigators', minutes }) {
    if (turn.state.fight) notNow('in-a-fight', 'A structured scene is under way. Go on with: next. End it with: scene');
    startFight(turn, first, minutes);
  },
});

const next = command({
  name: 'next',
  aliases: ['turn'],
  about: "Start the other side's turn, which refills their pools. Outside a fight, the next scene.",
  who: 'gm',
  parts: {},
  run: (turn) => (turn.state.fight ? nextTurn(turn, turn.state.fight) : startScene(turn, '')),
});

const pass = command({
  name: 'pass',
  about: 'Spend no more dice this turn, and keep them for reactions.',
  who: 'anyone',
  parts: {},
  run(turn) {
    const person = freeAgent(turn);
    if (!turn.state.fight) notNow('no-fight', 'There is no turn to pass in a narrative scene.');
    refuse(obstacle(turn.state, person, 'action'));
    person.passed = true;
    turn.note(`${person.name} passes, and keeps ${dice(diceLeft(person))}.`, { subject: person.id });
  },
});

type Unit = keyof typeof MINUTES;

const UNITS = Object.keys(MINUTES) as Unit[];

const wait = command({
  name: 'wait',
  about: 'Game time passes, in hours unless you say otherwise. Injuries heal in their weeks, and a dire one kills.',
  who: 'gm',
  parts: {
    length: required(amount({ min: 1, max: 999 }), 'How long? Write it like: wait 1 week'),
    unit: word<Unit>(UNITS.join('|'), UNITS, {
      spellings: {
        minute: 'minutes',
        min: 'minutes',
        hour: 'hours',
        day: 'days',
        week: 'weeks',
      },
    }),
  },
  run(turn, { length, unit = 'hours' }) {
    turn.note(`${plural(length, unit.slice(0, -1))} ${length > 1 ? 'pass' : 'passes'}.`);
    passTime(turn, length * MINUTES[unit]);
  },
});

export const SCENES = [scene, fight, next, pass, wait];
