import { rolling } from '../../../kit/legacy-forms.ts';
import { isFoe } from '../../../play/cast.ts';
import type { PromptContent } from '../../../play/game.ts';
import { subjectOf } from '../../../play/prompts.ts';
import { SECRET_FIELD, toggle } from '../../../screen/fields.ts';
import type { Field, Offer } from '../../../screen/offers.ts';
import { DICE_COLOURS } from '../../../screen/theme.ts';
import { capitalised, namesOf } from '../../../text.ts';
import type { Table } from '../kit.ts';
import { houseFace, houseWouldHelp, isAutomatic, isNpcRoll, succeeded, targetFor, totalOf } from '../rules/action.ts';
import { resistance, woundName } from '../rules/character.ts';
import { boonsAgainst } from '../rules/damage.ts';
import { opposingBoons, reckon, standingBoons, woundBanes, woundOf } from '../rules/reckon.ts';
import { actionBeat } from '../rules/telling.ts';
import { isHeld } from '../rules/waiting.ts';
import type { Action, Character, Prompt, Task } from '../state.ts';
import { BOON_TOGGLES, CALL_FIRST, edgeText, specialtyField } from './fields.ts';

const rollOffer = (label: string, fields: Field[]): Offer => rolling(label, 'roll', { fields });

const callOffer = (note: string): Offer => ({
  id: 'call',
  label: 'Call upon the house',
  command: 'call',
  tone: 'doom',
  note,
});

const edge = (boons: number, source = ''): string[] => (boons ? [edgeText(boons) + source] : []);

function heading({ state }: Table, task: Task): Pick<PromptContent, 'kicker' | 'title' | 'waiting' | 'tone'> {
  switch (task.kind) {
    case 'action':
      return { kicker: 'The GM asks', title: 'Make a roll', waiting: 'a roll' };
    case 'attack':
      return { kicker: 'The GM asks', title: `Attack ${namesOf(task.targets)}`, waiting: 'an attack' };
    case 'defence': {
      const kicker = task.attacker.foe ? `${task.attacker.name} attacks` : 'The GM asks';
      return { kicker, title: task.track === 'mental' ? 'Defend your mind' : 'Defend yourself', waiting: 'a defence' };
    }
    case 'endure':
      return { kicker: 'Wounded again', title: 'Stay conscious', waiting: 'consciousness', tone: 'bad' };
    case 'death':
      return {
        kicker: 'The death roll',
        title: task.track === 'mental' ? 'Hold on to your mind' : 'Cling to life',
        waiting: 'the death roll',
        tone: 'bad',
      };
    case 'recover': {
      const hurt = woundOf(state, task);
      const wound = hurt ? woundName(hurt.wound) : 'wound';
      if (isNpcRoll(task)) return { kicker: 'Roll for the medic', title: `Treat a ${wound}`, waiting: 'a medic' };
      return { kicker: task.medic ? 'A medic helps' : 'Resting', title: `Shrug off a ${wound}`, waiting: 'rest' };
    }
  }
}

function taskOffers(character: Character, action: Action): Offer[] {
  if (isNpcRoll(action.task)) return [rollOffer('Roll', BOON_TOGGLES)];
  const fields = [...specialtyField(character, `Rating ${action.rating}`), ...BOON_TOGGLES];
  if (!isAutomatic(action) || succeeded(action)) return [rollOffer('Roll', [...fields, CALL_FIRST])];
  const call = { ...callOffer('The only chance: gain a Doom, and it acts'), command: 'roll call', odds: true, fields };
  return [rollOffer('Face it alone', fields), call];
}

function temptation(character: Character, action: Action, table: Table): PromptContent {
  const [total, needs] = [totalOf(action), targetFor(Math.min(...action.against))];

  return {
    kicker: `${total} needs ${needs}`,
    title: 'The house offers its help',
    lines: [`The black ${houseFace(action)} would make it ${total + houseFace(action)}.`],
    waiting: 'temptation',
    tone: 'doom',
    roll: { ...actionBeat(table, character, action), colour: DICE_COLOURS[character.sheet.colour] },
    offers: [
      callOffer(action.houseActed ? 'Succeed, and gain a Doom' : 'Succeed, gain a Doom, and it acts'),
      { id: 'accept', label: 'Accept the failure', command: 'accept' },
    ],
  };
}

function partsOf(prompt: Prompt, character: Character, table: Table): PromptContent {
  const { latest } = character;
  if (prompt.kind === 'task') {
    const { task, approach } = prompt;
    const action = reckon(table, character, task, approach);
    const head = heading(table, task);
    return {
      ...head,
      title: capitalised(action.label) || head.title,
      lines: [
        `Rating ${action.rating}${action.against.length ? ` against ${action.against.join(', ')}` : ''}`,
        ...edge(approach.boons),
        ...edge(standingBoons(character, task), ' from the sheet'),
        ...edge(-opposingBoons(task), ' from the foe'),
        ...edge(-woundBanes(table, character, task), ' from wounds'),
        ...(action.burden ? [`Your Doom takes ${action.burden} off the total`] : []),
      ],
      offers: taskOffers(character, action),
    };
  }
  if (prompt.kind === 'suffer') {
    const { attacker, track, approach } = prompt;
    return {
      kicker: attacker.foe ? `${attacker.name} strikes you` : capitalised(approach.label) || 'You are hurt',
      title: track === 'mental' ? 'Roll the shock' : 'Roll your damage',
      lines: [`Rating ${attacker.rating} against your ${resistance(character, track)}`, ...edge(boonsAgainst(prompt))],
      waiting: 'damage',
      tone: track === 'mental' ? 'mind' : 'bad',
      offers: [rollOffer('Roll damage', BOON_TOGGLES)],
    };
  }
  if (prompt.kind === 'temptation' && latest) return temptation(character, latest, table);
  const more = latest?.task.kind === 'attack' && houseWouldHelp(latest, table.rules);
  const armoured = prompt.kind === 'deal' && prompt.targets.some(({ armor }) => armor);
  const fields = armoured
    ? [...BOON_TOGGLES, toggle('mental', 'Mental, so armour does not count', { extra: true })]
    : BOON_TOGGLES;
  return {
    kicker: 'A hit',
    title: `Wound ${(prompt.kind === 'deal' && namesOf(prompt.targets)) || 'it'}`,
    lines: edge(character.edges.damage ?? 0, ' from the sheet'),
    waiting: 'damage',
    tone: 'good',
    offers: [
      rolling('Roll damage', 'damage', { fields }),
      ...(more ? [callOffer('Hit more of them, for a Doom')] : []),
    ],
  };
}

const maybeInSecret = (offer: Offer): Offer =>
  offer.fields ? { ...offer, fields: [...offer.fields, SECRET_FIELD] } : offer;

export function promptOf(prompt: Prompt, table: Table): PromptContent {
  const character = subjectOf(table.state, prompt);
  if (isFoe(character)) throw new Error('A foe answers no prompt.');
  const parts = partsOf(prompt, character, table);
  if (isHeld(table.state, prompt, character)) return { ...parts, offers: [] };
  // The answer to a secret prompt is secret already.
  return prompt.secret ? parts : { ...parts, offers: parts.offers.map(maybeInSecret) };
}
