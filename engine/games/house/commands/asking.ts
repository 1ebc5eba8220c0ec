import { oddsForEach } from '../../../dice/odds.ts';
import { banner } from '../../../kit/showing.ts';
import { word } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { one, several } from '../../../parts/names.ts';
import { amount, whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { label } from '../../../parts/texts.ts';
import { GM_ONLY } from '../../../play/audience.ts';
import { isFoe, isHidden } from '../../../play/cast.ts';
import { follow, ask as prompt } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { namesOf, sentence } from '../../../text.ts';
import { characters, command, foes, type HouseTurn } from '../kit.ts';
import { DANGERS, dangerCalled, FEET_PER_RATING } from '../presets.ts';
import { dyingOf, isPresent, isUp, mustBeInPlay } from '../rules/character.ts';
import { announceDefeats, woundFoe } from '../rules/foes.ts';
import { chanceOf } from '../rules/odds.ts';
import { reckon } from '../rules/reckon.ts';
import { isUnsettled } from '../rules/waiting.ts';
import { PLAINLY, woundCharacter } from '../rules/wounds.ts';
import type { Character, Foe, Task } from '../state.ts';
import {
  APPROACH,
  anyOrAll,
  approachOf,
  BOONS,
  defenceOf,
  mental,
  netBoons,
  opponentsOf,
  trackOf,
  vs,
} from './parts.ts';

function inPlay(who: Character[]): Character[] {
  if (!who.length) notNow('nobody', 'Nobody at the table can answer that.');
  return who.map(mustBeInPlay);
}

function taskOf(
  turn: HouseTurn,
  args: { deed?: string; defend: boolean; foe?: Foe; vs?: number; mental: boolean; label: string },
): Task & { kind: 'action' | 'attack' | 'defence' } {
  if (args.deed === 'attack') {
    const targets = opponentsOf(turn, args.foe && [args.foe], args.vs);
    if (!targets.length) notUnderstood('missing-part', 'Against what? Name a foe, or give a Rating: vs 3');
    return { kind: 'attack', targets };
  }
  if (!args.defend && !args.mental && !args.foe) return { kind: 'action', vs: args.vs ?? null };
  return (
    defenceOf(turn, args) ??
    notUnderstood(
      'missing-part',
      `Against what? Name a foe, give a Rating (vs 3), or one of: ${namesOf(DANGERS, 'or')}.`,
    )
  );
}

const ask = command({
  name: 'ask',
  about: 'Prompt an action, or with defend, a defence against a foe, a Rating or a sample danger.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(several(characters, { all: isUp }), 'Ask whom? Name them, or write all.'),
    vs,
    defend: flag({ aliases: ['defense', 'defence'] }),
    deed: word('attack', ['roll', 'attack'] as const),
    foe: one(foes),
    mental,
    ...APPROACH,
    label: label(),
  },
  run(turn, args) {
    const who = inPlay(args.who);
    const task = taskOf(turn, args);
    const approach = { ...approachOf(args), group: who.length > 1 ? turn.id() : undefined };
    const helpless = task.kind === 'defence' ? who.filter(({ status }) => status === 'unconscious') : [];
    const chance = (character: Character): number =>
      helpless.includes(character) ? 0 : chanceOf(reckon(turn, character, task, approach));
    turn.odds(() => ({ odds: oddsForEach(task.kind === 'action' && task.vs === null ? [] : who, chance) }));
    for (const { id } of who) prompt(turn, { kind: 'task', subject: id, task, approach });
    if (task.kind === 'defence' && task.track === 'mental') for (const character of who) character.slept = false;
    const about = args.label && ` (${args.label})`;
    const deed = { action: 'roll', attack: 'attack', defence: 'defend' }[task.kind];
    turn.note(
      args.foe && task.kind === 'defence'
        ? `${args.foe.name} attacks ${namesOf(who)}${about}.`
        : `The GM asks ${namesOf(who)} to ${deed}${about}.`,
    );
    for (const { id, name } of helpless)
      turn.note(`${name} is unconscious, and so rolls only the damage.`, { subject: id });
  },
});

const harm = command({
  name: 'harm',
  about: 'Prompt damage with no defence roll. A sample danger, such as fire, or the feet of a fall, may stand for vs.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(several(characters, { all: isPresent }), 'Harm whom? Name them, or write all.'),
    vs,
    feet: whole({ min: FEET_PER_RATING, max: 495 }),
    mental,
    ...BOONS,
    label: label(),
  },
  run(turn, args) {
    const who = inPlay(args.who);
    const danger = args.vs === undefined ? dangerCalled(args.label) : undefined;
    const rating = args.vs ?? (args.feet ? Math.floor(args.feet / FEET_PER_RATING) : danger?.rating);
    if (rating === undefined)
      notUnderstood(
        'missing-part',
        `How bad is it? Give a Rating (vs 4), the feet of a fall (feet=20), or one of: ${namesOf(DANGERS, 'or')}.`,
      );
    const label = danger?.name ?? (args.label || (args.feet ? `A fall of ${args.feet} feet` : ''));
    const track = trackOf(args.mental || danger?.track === 'mental');
    const approach = { label, boons: netBoons(args), group: who.length > 1 ? turn.id() : undefined };
    if (track === 'mental') for (const character of who) character.slept = false;
    for (const { id } of who)
      prompt(turn, { kind: 'suffer', subject: id, attacker: { foe: null, name: '', rating }, track, approach });
    turn.note(
      `${namesOf(who)} must roll ${track === 'mental' ? 'mental ' : ''}damage against Rating ${rating}${label && ` (${label})`}.`,
    );
  },
});

const wound = command({
  name: 'wound',
  about: 'A wound of that Rating on characters or foes, with its consequences.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(anyOrAll, 'Wound whom?'),
    rating: required(amount({ min: 1, max: 99 }), "What is the wound's Rating? Write it like: wound Tacha 3"),
    mental,
  },
  run(turn, { who, rating, mental }) {
    if (!who.length) notNow('nobody', 'Nobody at the table can be wounded.');
    for (const someone of who) {
      if (!isFoe(someone)) woundCharacter(turn, mustBeInPlay(someone), trackOf(mental), rating);
      else if (someone.defeated) notNow('defeated', `${someone.name} is already defeated.`);
      else woundFoe(turn, someone, rating);
    }
    announceDefeats(turn, who.filter(isFoe));
  },
});

const death = command({
  name: 'death',
  about: 'Prompt the death roll, if one is due.',
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(characters), 'Whose death roll?') },
  run(turn, { who }) {
    const { id: subject, name, status, falls } = mustBeInPlay(who);
    const track = dyingOf(who);
    if (!track) {
      const spared = falls.some(({ deathRoll }) => deathRoll !== 'open')
        ? 'they have had aid, or have made it once'
        : 'they have no wound above their Rating';
      notNow('not-dying', `${name} needs no death roll: ${status === 'ok' ? 'they are conscious' : spared}.`);
    }
    if (isUnsettled(turn.state, who, 'death')) notNow('already-asked', `${name}'s death roll is already waiting.`);
    follow(turn, { kind: 'task', subject, task: { kind: 'death', track }, approach: PLAINLY });
    const title = `${name} is slipping away`;
    banner(turn, title, {
      text: `${title}: the death roll is called.`,
      aside: 'The death roll',
      subject,
      tone: 'bad',
      moment: 'death-roll',
    });
  },
});

const clash = command({
  name: 'clash',
  about:
    'One foe acts against another, or against a Rating. No dice: the higher Rating wins, and a tie goes to the defender. With a hidden foe, it is your secret.',
  who: 'gm',
  parts: { sides: required(several(foes), 'Which foes? The attacker comes first.'), vs },
  run(turn, { sides, vs }) {
    const fallen = sides.find(({ defeated }) => defeated);
    if (fallen) notNow('defeated', `${fallen.name} is already defeated.`);
    const [attacker, defender, third] = [...sides, ...opponentsOf(turn, undefined, vs)];
    if (!attacker || !defender || third)
      return notUnderstood('missing-part', 'A clash has two sides: clash Attacker Defender, or clash Attacker vs 3');
    const other = defender.name || `a Rating ${defender.rating} task`;
    const title =
      attacker.rating > defender.rating
        ? `${attacker.name} overcomes ${other}`
        : `${attacker.name} fails against ${other}`;
    if (sides.some(isHidden)) turn.show({ kind: 'note', text: sentence(title) }, GM_ONLY);
    else banner(turn, title);
  },
});

export const ASKING_COMMANDS = [ask, harm, wound, death, clash];
