import { word } from '../../../parts/choices.ts';
import { counted, flag } from '../../../parts/flags.ts';
import { several } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import type { Args, Parts } from '../../../parts/part.ts';
import { label } from '../../../parts/texts.ts';
import { isFoe, unmask } from '../../../play/cast.ts';
import type { Command } from '../../../play/game.ts';
import { notNow, notUnderstood, notYours } from '../../../play/refusal.ts';
import type { Scope } from '../../../play/scope.ts';
import { anyone, characters, command, type HouseTurn } from '../kit.ts';
import { dangerCalled } from '../presets.ts';
import { isPresent } from '../rules/character.ts';
import { asOpponent } from '../rules/foes.ts';
import { specialtiesOf } from '../rules/reckon.ts';
import type { HouseRules } from '../settings.ts';
import type { Approach, Foe, Opponent, State, Task, Track } from '../state.ts';

const ANY_RATING = { min: 0, max: 99 };

/** Characters or foes by name. `all` is the party. */
export const anyOrAll = several(anyone, { all: (someone) => !isFoe(someone) && isPresent(someone) });

export const vs = whole(ANY_RATING, { aliases: ['versus'] });

/** The acting character's specialties, or the whole party's when the GM asks. */
function specialties(scope: Scope): string[] {
  const party = characters.of(scope).filter((character) => !scope.acting || character === scope.acting);
  return [...new Set(party.flatMap(specialtiesOf).map(({ name }) => name))];
}

export const BOONS = {
  boon: counted({ aliases: ['boons'] }),
  bane: counted({ aliases: ['banes'] }),
  foeBoon: counted(),
  foeBane: counted(),
};

export const APPROACH = { specialty: word('specialty', specialties), rating: whole(ANY_RATING), ...BOONS };

/** The parts of every action roll. */
export const ROLLING = { ...APPROACH, call: flag(), label: label() };

/** Whether the sender may go beyond what a character's sheet says. */
export const setsNumbers = ({ role }: { role: string }, { settings }: HouseRules): boolean =>
  role === 'gm' || settings.playersEditNumbers;

/** A command with which anyone rolls. */
export const rollCommand = <P extends Parts & typeof ROLLING>(
  declared: Omit<Command<State, HouseRules, P>, 'who'>,
): Command<State, HouseRules> =>
  command<P>({
    ...declared,
    who: 'anyone',
    bareInChat: true,
    run(turn, args) {
      if (args.rating !== undefined && !setsNumbers(turn.caller, turn.rules))
        notYours('gm-only', 'At this table only the GM may give a Rating. Roll with one from your sheet.');
      declared.run(turn, args);
    },
  });

/** A foe's Boon is the player's Bane, and the reverse. */
export const netBoons = ({ boon, bane, foeBoon, foeBane }: Args<typeof BOONS>): number =>
  boon - bane - foeBoon + foeBane;

export const approachOf = (args: Args<typeof APPROACH> & { label: string }): Approach => ({
  label: args.label,
  boons: netBoons(args),
  specialty: args.specialty,
  rating: args.rating,
});

export const trackOf = (mental: boolean): Track => (mental ? 'mental' : 'physical');

export const mental = flag({ aliases: ['mind'] });

/** The foes that were named or, with `vs`, an opponent who is not on the table. */
export function opponentsOf(turn: HouseTurn, foes: Foe[] | undefined, vs: number | undefined): Opponent[] {
  if (foes && vs !== undefined) notUnderstood('foe-and-rating', 'Name a foe or give a Rating with vs, but not both.');
  if (!foes) return vs === undefined ? [] : [{ foe: null, name: '', rating: vs }];
  if (!foes.length) notNow('no-foes', 'No foe is standing.');
  return foes.map((foe) => {
    if (foe.defeated) notNow('defeated', `${foe.name} is already defeated.`);
    unmask(turn, foe);
    return asOpponent(foe);
  });
}

/** A defence against the foe, the Rating, or else the sample danger that the label names. */
export function defenceOf(
  turn: HouseTurn,
  args: { foe?: Foe; vs?: number; mental: boolean; label: string },
): (Task & { kind: 'defence' }) | undefined {
  const danger = args.foe || args.vs !== undefined ? undefined : dangerCalled(args.label);
  const [attacker] = opponentsOf(turn, args.foe && [args.foe], args.vs ?? danger?.rating);
  return attacker && { kind: 'defence', attacker, track: trackOf(args.mental || danger?.track === 'mental') };
}

export const isStanding = ({ defeated, seen }: Foe): boolean => !defeated && seen !== 'hidden';
