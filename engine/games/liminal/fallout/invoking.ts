import { nameOptions, newName, offer, required, several } from '../../../parts/index.ts';
import { ask, notNow } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { sentence } from '../../../text.ts';
import { actionCost, awakeActor, mayAct, takeAction } from '../common/acting.ts';
import { checkThingName, costing } from '../common/parts.ts';
import { announce } from '../common/showing.ts';
import { falloutOf, isCraving, isDeprived, isLaden, isPresent, mustBeInPlay, witnessesOf } from '../common/status.ts';
import { FALLOUT, growthOf } from '../common/tables.ts';
import { promptHarm } from '../harm/damage.ts';
import type { Character, Fallout, Fighter, Save, State } from '../state.ts';
import { anyone, command, type LiminalContext, type LiminalTurn } from '../types.ts';
import { falloutPart } from './gaining.ts';
import { callForGrowth } from './growth.ts';

/** Gives the word on a fallout's button, if it can be invoked now. Only the GM can hurry one that waits for its time. */
function invocationOf({ day }: State, fallout: Fallout, gm: boolean): string | undefined {
  const { number, pending, invokedOn } = fallout;
  if (isCraving(fallout)) return 'Indulge it';
  if (number === FALLOUT.fear) return 'Resist it (d4 stress)';
  if (number === FALLOUT.superposition) return invokedOn === day ? undefined : 'See a vision (once a day)';
  const when = growthOf(number)?.when;
  const open = when === 'noticed' || when === 'now' || (gm && when && when !== 'critical');
  return pending && open ? 'Its moment has come' : undefined;
}

const fearOf = (who: Fighter): Fallout =>
  falloutOf(who, FALLOUT.fear) ?? notNow('not-borne', `${who.name} is not Marked by Fear.`);

/** Gives the words that are added to the label of a roll that embodies the fear. */
export function embodying(who: Fighter): string {
  const { fear } = fearOf(who);
  return fear ? `fear: ${fear}` : 'embodying the fear';
}

/** Those who look on must pass a CTRL save, or take stress. */
export function frighten(turn: LiminalTurn, onlookers: Fighter[], dice: string, label: string): void {
  const save: Save = { ability: 'ctrl', cause: 'risk', label, group: turn.id(), risk: { kind: 'stress', dice } };
  for (const { id } of onlookers) ask(turn, { kind: 'save', subject: id, save });
}

/** Eating restores HP, so in a fight it is an action. */
const takesAction = ({ round }: State, fallout: Fallout): boolean =>
  round > 0 && isCraving(fallout) && fallout.number !== FALLOUT.weird;

function indulge(turn: LiminalTurn, character: Character, fallout: Fallout, onlookers: Fighter[]): void {
  const { number, title } = fallout;
  if (takesAction(turn.state, fallout)) takeAction(turn, character);
  announce(turn, character, `gives in to ${title}`, { moment: 'stir', tone: 'doom' });
  if (number === FALLOUT.weird) {
    frighten(turn, onlookers, 'd4', title);
    return;
  }
  if (!isDeprived(character) && !isLaden(character)) character.hp = character.max.hp;
  for (const onlooker of onlookers) promptHarm(turn, onlooker, { kind: 'stress', dice: 'd4' }, title);
}

function invokeFallout(turn: LiminalTurn, character: Character, fallout: Fallout, onlookers: Fighter[]): void {
  const { number, title } = fallout;
  const { state } = turn;
  if (!invocationOf(state, fallout, turn.caller.role === 'gm')) {
    notNow(
      'nothing-to-invoke',
      number === FALLOUT.superposition ? "Today's vision has been seen." : `${title} calls for nothing now.`,
    );
  }
  fallout.hoursWithout = 0;
  fallout.invokedOn = state.day;
  if (isCraving(fallout)) indulge(turn, character, fallout, onlookers);
  else if (number === FALLOUT.superposition) {
    announce(turn, character, 'sees between worlds', {
      moment: 'stir',
      tone: 'mind',
      aside: 'The Warden says what is there',
    });
  } else turn.note(sentence(`${title} stirs in ${character.name}`), { subject: character.id });
  if (number === FALLOUT.fear) promptHarm(turn, character, { kind: 'stress', dice: 'd4' }, 'holding back the fear');
  callForGrowth(turn, character, fallout);
}

const invoke = command({
  name: 'invoke',
  aliases: ['indulge'],
  about:
    'Act on one of your fallouts: notice it, indulge it before the onlookers named, see its vision, or resist its fear.',
  who: 'anyone',
  parts: {
    fallout: required(falloutPart, 'Which fallout?', 'Give its name or number.'),
    onlookers: several(anyone, { all: isPresent, label: 'Who sees' }),
  },
  run(turn, { fallout: entry, onlookers = [] }) {
    const character = awakeActor(turn);
    const borne = character.fallouts.find(({ number }) => number === entry.number);
    if (!borne) notNow('not-borne', sentence(`${character.name} does not have ${entry.title}`));
    invokeFallout(turn, character, borne, onlookers.filter((each) => each !== character).map(mustBeInPlay));
  },
});

const fear = command({
  name: 'fear',
  about: 'Name the fear of Marked by Fear. Add embody to a save or an attack that acts it out, for advantage.',
  who: 'anyone',
  parts: {
    fear: required(
      newName('Fear', { label: 'Agreed with the Warden', placeholder: 'being watched' }),
      'What is it?',
      'Write it like: fear "being watched"',
    ),
  },
  run(turn, { fear }) {
    const character = mustBeInPlay(turn.actor());
    checkThingName(fear, 'A fear');
    fearOf(character).fear = fear;
    turn.note(sentence(`${character.name}'s fear has a name: ${fear}`), { subject: character.id });
  },
});

export const INVOKING_COMMANDS = [invoke, fear];

export function invokeOffers(context: LiminalContext, character: Character): Offer[] {
  const { state, audience, rules } = context;
  const others = nameOptions(witnessesOf(state, character));
  return character.fallouts.flatMap((fallout) => {
    const verb = invocationOf(state, fallout, audience.role === 'gm');
    if (!verb || (takesAction(state, fallout) && !mayAct(context, character))) return [];
    return offer(invoke, {
      id: `fallout-${fallout.number}`,
      label: fallout.title,
      verb: costing(verb, takesAction(state, fallout) && actionCost(state)),
      // The label is only a title, so one tap must not spend anything.
      confirm: rules.content.fallouts[fallout.number - 1]?.text || fallout.title,
      extra: true,
      args: { fallout: String(fallout.number) },
      fields: [isCraving(fallout) && others.length > 0 && { part: 'onlookers', options: others }],
    });
  });
}

/** The button stays in plain sight until the fear has a name. */
export function fearOffer(character: Character): Offer | undefined {
  const marked = falloutOf(character, FALLOUT.fear);
  return (
    marked &&
    offer(fear, {
      label: 'Name your fear',
      extra: marked.fear !== undefined,
      fields: [{ part: 'fear', initial: marked.fear }],
    })
  );
}
