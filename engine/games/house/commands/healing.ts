import { isFoe } from '../../../cast.ts';
import { amount } from '../../../commands/params/bare.ts';
import { one } from '../../../commands/params/names.ts';
import { required } from '../../../commands/params/param.ts';
import { flag } from '../../../commands/params/values.ts';
import { ask, follow, promptsOf } from '../../../prompts.ts';
import { notNow, notUnderstood, notYours } from '../../../refusal.ts';
import { banner } from '../../../showing.ts';
import { plural } from '../../../text.ts';
import { anyone, characters, command, type HouseTurn } from '../kit.ts';
import { dyingOf, lowestFirst, mustBeAwake, mustBeInPlay, restable, woundName } from '../rules/character.ts';
import { rollAction } from '../rules/roll.ts';
import { wake as awaken, healWound, isBroken, PLAINLY, stabilise } from '../rules/wounds.ts';
import type { Character, Foe, Wound } from '../state.ts';
import { freeAgent, takeTurn } from './answer.ts';
import { anyOrAll, approachOf, mental, ROLLING } from './parts.ts';

const WHICH_WOUND = { wound: amount({ min: 1, max: 99 }), physical: flag('body'), mental };

/** The lowest wound that fits. Of equal ones, that on a track that felled them. */
function chosenWound(
  patient: Character,
  { wound: rating, physical, mental }: { wound?: number; physical: boolean; mental: boolean },
): Wound {
  const fitting = lowestFirst(mustBeInPlay(patient).wounds).filter(
    (wound) =>
      wound.rating === (rating ?? wound.rating) && (physical === mental || mental === (wound.track === 'mental')),
  );
  const felling = fitting.find(
    (wound) => wound.rating === fitting[0]?.rating && patient.falls.some(({ track }) => track === wound.track),
  );
  return (
    felling ??
    fitting[0] ??
    notNow('no-wound', `${patient.name} has no ${patient.wounds.length ? 'such wound' : 'wounds'}.`)
  );
}

/** Asks for a roll for each wound that rest can help, or gives the reason that there is none. */
function startResting(turn: HouseTurn, character: Character): string | undefined {
  const { id, name, wounds, status } = character;
  const open = restable(character, turn.state.hour);
  const asked = promptsOf(turn.state, character).flatMap((prompt) =>
    prompt.kind === 'task' && prompt.task.kind === 'recover' ? [prompt.task.wound] : [],
  );
  const fresh = open.filter((wound) => !asked.includes(wound.id));
  if (status !== 'ok') return `${name} is ${status}.`;
  if (!wounds.length) return `${name} has no wounds to rest.`;
  if (!open.length)
    return `Rest cannot help ${name} for another ${plural(Math.min(...wounds.map(({ lockedUntil }) => lockedUntil)) - turn.state.hour, 'hour')}. A medic can.`;
  if (!fresh.length) return `${name} is already resting. Roll for each wound with: recover`;
  for (const wound of fresh)
    ask(turn, {
      kind: 'task',
      subject: id,
      task: { kind: 'recover', patient: id, wound: wound.id },
      approach: PLAINLY,
    });
  turn.note(`${name} rests.`, { subject: id });
  return undefined;
}

function restFoe(turn: HouseTurn, foe: Foe): string | undefined {
  const healed = Math.max(...foe.wounds.filter((wound) => wound < foe.rating));
  if (foe.defeated) return `${foe.name} is defeated.`;
  if (healed < 1) return `${foe.name} has no wound below its Rating.`;
  foe.wounds.splice(foe.wounds.indexOf(healed), 1);
  turn.note(`${foe.name} rests, and shrugs off a wound.`, { subject: foe.id });
  return undefined;
}

const rest = command({
  name: 'rest',
  about:
    'Prompt a roll for each wound that is not locked. The GM may name characters, or foes, who heal one lesser wound.',
  who: 'anyone',
  bareInChat: true,
  params: { who: anyOrAll },
  run(turn, { who = [turn.actor()] }) {
    if (turn.caller.role !== 'gm' && who.some((someone) => someone !== turn.acting))
      notYours('gm-only', 'Only the GM may have others rest.');
    const reasons = who.map((someone) => (isFoe(someone) ? restFoe(turn, someone) : startResting(turn, someone)));
    if (reasons.every(Boolean)) notNow('no-rest', reasons.join(' ') || 'Nobody is here to rest.');
  },
});

const treat = command({
  name: 'treat',
  about: "A medic's roll against a wound, locked or not. With assist, or from the GM with no medic, the patient rolls.",
  who: 'anyone',
  bareInChat: true,
  params: { patient: required(one(characters), 'Treat whom?'), ...WHICH_WOUND, assist: flag(), ...ROLLING },
  run(turn, args) {
    const { patient } = args;
    const medic = turn.acting || turn.caller.role === 'seat' ? freeAgent(turn) : undefined;
    const wound = chosenWound(patient, args);
    const task = { kind: 'recover', patient: patient.id, wound: wound.id } as const;
    stabilise(patient);
    if (medic) takeTurn(turn, medic);
    if (medic && !args.assist) return rollAction(turn, medic, task, approachOf(args), args.call);
    if (patient.status !== 'ok' && args.rating === undefined) {
      notUnderstood(
        'medic-rating',
        `${patient.name} is unconscious, so the medic's own Rating must be used. Name the medic with as=, or give rating=3.`,
      );
    }
    follow(turn, { kind: 'task', subject: patient.id, task, approach: { ...approachOf(args), specialty: undefined } });
    turn.note(`${medic?.name ?? 'A medic'} tends ${patient.name}'s ${woundName(wound)}.`, { subject: patient.id });
  },
});

/** The GM needs no character to help someone. */
function helper(turn: HouseTurn): Character | undefined {
  const character = turn.acting || turn.caller.role === 'seat' ? mustBeAwake(turn.actor()) : undefined;
  if (character) takeTurn(turn, character);
  return character;
}

const aid = command({
  name: 'aid',
  about: 'First aid for someone unconscious, which cancels their death roll.',
  who: 'anyone',
  bareInChat: true,
  params: { patient: required(one(characters), 'Aid whom?') },
  run(turn, { patient }) {
    const giver = helper(turn);
    const { id: subject, name, status } = mustBeInPlay(patient);
    if (status === 'ok') notNow('conscious', `${name} is conscious. To mend a wound, use treat.`);
    const aside = dyingOf(patient) ? 'No death roll is needed' : undefined;
    stabilise(patient);
    const title = giver ? `${giver.name} gives ${name} first aid` : `${name} gets first aid`;
    banner(turn, title, { aside, subject, tone: 'good', moment: 'aid' });
  },
});

const heal = command({
  name: 'heal',
  about: 'Magic erases one wound: the lowest, or the one of that Rating.',
  who: 'anyone',
  bareInChat: true,
  params: { patient: required(one(anyone), 'Heal whom?'), ...WHICH_WOUND },
  run(turn, { patient, ...which }) {
    const healer = helper(turn);
    const title = healer ? `${healer.name} heals ${patient.name}` : `${patient.name} is healed`;
    banner(turn, title, { subject: patient.id, tone: 'good', effect: 'relief' });
    if (!isFoe(patient)) return healWound(turn, patient, chosenWound(patient, which));
    if (turn.caller.role !== 'gm') notYours('gm-only', 'Only the GM may heal a foe.');
    const at = patient.wounds.indexOf(which.wound ?? Math.min(...patient.wounds));
    if (at < 0) notNow('no-wound', `${patient.name} has no such wound.`);
    patient.wounds.splice(at, 1);
    patient.defeated &&= isBroken(patient);
  },
});

const wake = command({
  name: 'wake',
  about: 'An unconscious character comes round.',
  who: 'gm',
  params: { sleeper: required(one(characters), 'Wake whom?') },
  run(turn, { sleeper }) {
    if (mustBeInPlay(sleeper).status === 'ok') notNow('conscious', `${sleeper.name} is already awake.`);
    awaken(turn, sleeper);
  },
});

export const HEALING_COMMANDS = [rest, treat, aid, heal, wake];
