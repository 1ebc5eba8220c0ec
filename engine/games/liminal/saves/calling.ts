import { oddsForEach } from '../../../dice/odds.ts';
import { noteAsked, partyField, plainRoll } from '../../../kit/index.ts';
import { type Args, label, move, offer, required } from '../../../parts/index.ts';
import {
  answering,
  ask,
  nextPrompt,
  notNow,
  notUnderstood,
  promptsOf,
  refusePrompt,
  settle,
  whoActs,
} from '../../../play/index.ts';
import type { Move, Offer } from '../../../screen/index.ts';
import { ability, abilityField, anyOrAll, EDGES, EMBODY, edgeFields, inPlay, REASON } from '../common/parts.ts';
import { isKnown, mustBeInPlay, upper } from '../common/status.ts';
import { fallout } from '../fallout/gaining.ts';
import { grow } from '../fallout/growth.ts';
import { suffer } from '../harm/dealing.ts';
import { swap } from '../investigators/creation.ts';
import { pack, pick } from '../investigators/starting-gear.ts';
import { story } from '../investigators/story.ts';
import { mutate, omen } from '../magic/backlash.ts';
import { prepare } from '../magic/spells.ts';
import type { Character, Foe, Prompt, Save } from '../state.ts';
import { command, type LiminalTurn } from '../types.ts';
import { chanceOf, foeSavesDue, rollSave, throwAndShow } from './rolling.ts';

const SAVING = { ability, ...EDGES, label: label({ extra: true, placeholder: 'Force the service door' }), ...EMBODY };

/** The move that a bare `roll` stands for, when this kind of prompt is next. */
const ANSWERS: Record<Exclude<Prompt['kind'], 'save' | 'drop' | 'backlash'>, Move> = {
  harm: move(suffer),
  growth: move(grow),
  fallout: move(fallout, { roll: true }),
  mutation: move(mutate),
  omen: move(omen),
  spell: move(prepare),
  swap: move(swap),
  story: move(story),
  gear: move(pack),
  pick: move(pick),
};

function answerSave(turn: LiminalTurn, { advantage, disadvantage, embody }: Args<typeof EDGES & typeof EMBODY>): void {
  const { save } = answering(turn, 'save', 'save');
  const edges = { advantage: advantage || save.advantage, disadvantage: disadvantage || save.disadvantage };
  rollSave(turn, whoActs(turn), { ...save, ...edges, embody });
}

function saveFreely(turn: LiminalTurn, save: Omit<Save, 'cause'>): void {
  refusePrompt(turn);
  rollSave(turn, mustBeInPlay(whoActs(turn)), { ...save, cause: 'risk' });
}

export const roll = command({
  name: 'roll',
  about:
    'A save: a d20, at or under the ability. With no ability, it answers your next prompt, or else is a plain d20.',
  who: 'anyone',
  bareInChat: true,
  parts: SAVING,
  run(turn, { ability, ...rest }) {
    const waiting = turn.acting ? promptsOf(turn.state, turn.acting) : [];
    const due = waiting.find((prompt) => prompt.kind === 'save')?.save;
    // Nothing else can be done before the save at the start of combat, so a bare DEX save is meant for it.
    const isDue = due?.cause === 'start' && due.ability === ability && !rest.label;
    if (ability) return isDue ? answerSave(turn, rest) : saveFreely(turn, { ability, ...rest });
    const next = turn.promptId ? nextPrompt(turn) : (waiting.find(({ kind }) => kind !== 'backlash') ?? waiting[0]);
    if (next?.kind === 'save') return answerSave(turn, rest);
    if (rest.advantage || rest.disadvantage || rest.embody || rest.label) {
      notUnderstood('missing-part', 'Which save?', 'Write: roll str, roll dex or roll ctrl.');
    }
    if (!next) return turn.perform(move(plainRoll, { expression: 'd20' }));
    if (next.kind === 'drop')
      notNow('must-choose', 'There is nothing to roll: something must go.', 'Write: drop, and its name.');
    if (next.kind === 'backlash') notNow('must-choose', 'The Warden decides what the spell does to its caster.');
    turn.perform(ANSWERS[next.kind]);
  },
});

export const save = command({
  name: 'save',
  about: 'Answer the prompt for a save. With an ability that is not the one asked for, it is a save of your own.',
  who: 'anyone',
  bareInChat: true,
  parts: SAVING,
  run(turn, { ability, ...rest }) {
    if (!ability || nextPrompt(turn, 'save')?.save.ability === ability) answerSave(turn, rest);
    else saveFreely(turn, { ability, ...rest });
  },
});

export const saves = command({
  name: 'saves',
  about: 'Roll every save that foes have waiting, but for morale, all at once.',
  who: 'gm',
  bareInChat: true,
  run(turn) {
    const group = turn.id();
    const waiting = foeSavesDue(turn.state);
    // One secret save would make a secret of them all, so those wait for a throw of their own.
    const open = waiting.filter(({ prompt }) => !prompt.secret);
    const due = open.length && !turn.secret ? open : waiting;
    if (!due.length) notNow('no-prompt', 'No foe has such a save waiting.');
    turn.odds(() => ({ odds: [] }));
    const outcomes = due.map(({ foe, prompt }) => {
      settle(turn, prompt);
      return throwAndShow(turn, foe, { ...prompt.save, group });
    });
    for (const follow of outcomes) follow();
  },
});

const askSave = command({
  name: 'ask',
  about: 'Prompt a save. In a contest, ask whoever is most at risk.',
  who: 'gm',
  bareInChat: true,
  parts: {
    who: required(anyOrAll, 'Ask whom?', 'Name them, or write all.'),
    ability: required(ability, 'Which save?', 'Add str, dex or ctrl.'),
    ...EDGES,
    label: REASON,
  },
  run(turn, { who, ability, advantage, disadvantage, label }) {
    const known = inPlay(who).filter(isKnown);
    const save: Save = {
      ability,
      cause: 'risk',
      label,
      advantage,
      disadvantage,
      group: known.length > 1 ? turn.id() : undefined,
    };
    turn.odds(() => ({ odds: oddsForEach(who, (each) => chanceOf(turn.state, each, save)) }));
    for (const { id } of who) ask(turn, { kind: 'save', subject: id, save });
    noteAsked(turn, who, (names) => `The Warden asks ${names} for a ${upper(ability)} save${label && ` (${label})`}.`);
  },
});

export const SAVE_COMMANDS = [roll, save, saves, askSave];

export const saveOffer = (character: Character, mayAct: boolean): Offer =>
  offer(roll, {
    id: 'save',
    label: 'Save',
    verb: 'Roll the save',
    odds: true,
    // As the big button of someone who cannot act, it would pass for their next step, or for a save against death.
    extra: !mayAct,
    fields: [abilityField(character), ...edgeFields(character), 'label', 'secret'],
  });

export const foeSaveOffer = (foe: Foe): Offer =>
  offer(roll, {
    id: 'save',
    label: 'Save',
    odds: true,
    args: { as: foe.id },
    fields: [abilityField(foe), ...edgeFields(foe), 'secret'],
  });

export const askOffer = (party: Character[]): Offer =>
  offer(askSave, {
    id: 'save',
    label: 'Save',
    verb: 'Ask',
    odds: true,
    fields: [
      partyField(party),
      abilityField(),
      { part: 'advantage', extra: true },
      { part: 'disadvantage', extra: true },
      'secret',
      'label',
    ],
  });
