import { oddsForEach } from '../../../dice/odds.ts';
import { partyField } from '../../../kit/index.ts';
import { type Args, flag, label, offer, one, required, several, word } from '../../../parts/index.ts';
import { ask, notUnderstood, type PanelContent } from '../../../play/index.ts';
import { namesOf, sentence } from '../../../text.ts';
import { isPresent, isUp, mustAllBeInPlay } from '../characters/character.ts';
import { defenceOf } from '../combat/attacks.ts';
import { opponentsOf } from '../foes/foe.ts';
import type { Character, Task } from '../state.ts';
import { characters, command, foes, type HouseTable, type HouseTurn } from '../types.ts';
import { AVOIDABLE_DANGER_FIELD, DANGER_FIELD, DANGERS, danger, harm } from '../wounds/dangers.ts';
import { BOON_TOGGLES } from './boons.ts';
import { chanceOf } from './dice.ts';
import { APPROACH_PARTS, approachOf, mental, ratingRow, vs } from './parts.ts';
import { actionFor } from './ratings.ts';

const ASKING_PARTS = {
  who: required(several(characters, { all: isUp }), 'Ask whom?', 'Name them, or write all.'),
  vs,
  defend: flag({ aliases: ['defense', 'defence'] }),
  to: word('attack', ['roll', 'attack'] as const),
  foe: one(foes),
  mental,
  ...APPROACH_PARTS,
  label: label(),
  danger,
};

function taskOf(turn: HouseTurn, args: Args<typeof ASKING_PARTS>): Task & { kind: 'action' | 'attack' | 'defence' } {
  if (args.to === 'attack') {
    const targets = opponentsOf(turn, args.foe && [args.foe], args.vs);
    if (!targets.length) notUnderstood('missing-part', 'Against what?', 'Name a foe, or give a Rating: vs 3');
    return { kind: 'attack', targets };
  }
  if (!args.defend && !args.mental && !args.foe) return { kind: 'action', vs: args.vs ?? null };
  return (
    defenceOf(turn, args) ??
    notUnderstood(
      'missing-part',
      'Against what?',
      `Name a foe, give a Rating (vs 3), or one of: ${namesOf(DANGERS, 'or')}.`,
    )
  );
}

export const askToRoll = command({
  name: 'ask',
  about: 'Prompt an action, or with defend, a defence against a foe, a Rating or a sample danger.',
  who: 'gm',
  bareInChat: true,
  parts: ASKING_PARTS,
  run(turn, args) {
    const who = mustAllBeInPlay(args.who);
    const task = taskOf(turn, args);
    const approach = { ...approachOf(args), group: who.length > 1 ? turn.id() : undefined };
    const helpless = task.kind === 'defence' ? who.filter(({ status }) => status === 'unconscious') : [];
    const chance = (character: Character): number =>
      helpless.includes(character) ? 0 : chanceOf(actionFor(turn, character, task, approach));
    turn.odds(() => ({ odds: oddsForEach(task.kind === 'action' && task.vs === null ? [] : who, chance) }));
    for (const { id } of who) ask(turn, { kind: 'task', subject: id, task, approach });
    if (task.kind === 'defence' && task.track === 'mental') for (const character of who) character.slept = false;
    const about = approach.label && ` (${approach.label})`;
    const verb = { action: 'roll', attack: 'attack', defence: 'defend' }[task.kind];
    turn.note(
      args.foe && task.kind === 'defence'
        ? sentence(`${args.foe.name} attacks ${namesOf(who)}${about}`)
        : `The GM asks ${namesOf(who)} to ${verb}${about}.`,
    );
    for (const { id, name } of helpless)
      turn.note(`${name} is unconscious, and so rolls only the damage.`, { subject: id });
  },
});

/** The GM's forms for asking keep Secret in sight. */
export const SECRET_IN_SIGHT = { part: 'secret', extra: false } as const;

export function askingPanels({ state }: HouseTable): PanelContent[] {
  const party = state.characters.filter(isPresent);
  if (!party.length) return [];
  const who = partyField(party);
  const purpose = { part: 'label', placeholder: 'Force the cellar door' } as const;
  const form = {
    verb: 'Ask',
    odds: true,
    fields: [who, ratingRow('vs', 3), ...BOON_TOGGLES, SECRET_IN_SIGHT, purpose],
  };
  const offers = [
    offer(askToRoll, { id: 'action', label: 'Action', ...form }),
    offer(askToRoll, { id: 'body', label: 'Defend body', ...form, args: { defend: true } }),
    offer(askToRoll, { id: 'mind', label: 'Defend mind', ...form, args: { defend: true, mental: true } }),
    offer(askToRoll, {
      id: 'avoid',
      label: 'Avoid danger',
      ...form,
      args: { defend: true },
      fields: [who, AVOIDABLE_DANGER_FIELD, ...BOON_TOGGLES, SECRET_IN_SIGHT],
    }),
    offer(harm, {
      id: 'danger',
      label: 'Danger',
      verb: 'Ask for damage',
      fields: [who, DANGER_FIELD, SECRET_IN_SIGHT],
    }),
  ];
  return [{ id: 'ask', title: 'Ask for a roll', look: 'form', offers }];
}
