import { maySetNumbers, some } from '../../../kit/index.ts';
import { nameOptions, offer, one, several, strayWords } from '../../../parts/index.ts';
import { isHidden, notUnderstood, promptsOf } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { didYouMean, sentence } from '../../../text.ts';
import { ratingFor, specialtyRating } from '../characters/character.ts';
import { isStanding, opponentsOf } from '../foes/foe.ts';
import { isDamage, isFor } from '../prompts/waiting.ts';
import { answer, mustAnswer, refuseCallOnDamage, unpromptedActor } from '../rolls/answer.ts';
import { netBoons } from '../rolls/boons.ts';
import {
  approachOf,
  mental,
  ROLL_BUTTON,
  ROLL_PARTS,
  rollCommand,
  specialtyField,
  trackOf,
  vs,
} from '../rolls/parts.ts';
import { rollAction } from '../rolls/roll.ts';
import type { Character, Foe, Prompt, Task } from '../state.ts';
import { foes, type HouseContext, type HouseTurn } from '../types.ts';
import { type Danger, danger } from '../wounds/dangers.ts';
import { dealDamage } from './damage.ts';
import { takeTurn } from './rounds.ts';

/** `typed` is what stood where a foe's name belongs. */
function againstNobody({ state }: HouseTurn, advice: string, typed = ''): never {
  const names = state.foes.filter((foe) => !isHidden(foe)).map(({ name }) => name);
  const message = typed ? sentence(`No foe is called ${typed}`) : 'Against what?';
  return notUnderstood('unknown-foe', message, didYouMean(typed, names).trim() || advice);
}

export const attack = rollCommand({
  name: 'attack',
  about: 'Attack one foe, or several with one roll. A hit prompts damage.',
  parts: { targets: several(foes, { all: isStanding, label: 'Foe' }), vs, ...ROLL_PARTS, stray: strayWords() },
  run(turn, args) {
    const targets = opponentsOf(turn, args.targets, args.vs);
    if (!targets.length) {
      if (!args.stray && answer(turn, args, isFor('attack'))) return;
      againstNobody(turn, 'Name a foe, or give a Rating: attack vs 3', args.stray);
    }
    const character = unpromptedActor(turn);
    takeTurn(turn, character);
    rollAction(turn, character, { kind: 'attack', targets }, approachOf(args), args.call);
  },
});

/** A defence against the foe or the Rating that is given, or else against the sample danger. */
export function defenceOf(
  turn: HouseTurn,
  args: { foe?: Foe; vs?: number; mental: boolean; danger?: Danger },
): (Task & { kind: 'defence' }) | undefined {
  const danger = args.foe || args.vs !== undefined ? undefined : args.danger;
  const [attacker] = opponentsOf(turn, args.foe && [args.foe], args.vs ?? danger?.rating);
  return attacker && { kind: 'defence', attacker, track: trackOf(args.mental || danger?.track === 'mental') };
}

const defend = rollCommand({
  name: 'defend',
  aliases: ['dodge'],
  about: 'Avoid a foe, a Rating or a sample danger, or answer that prompt. A failure prompts damage.',
  parts: { foe: one(foes, { label: 'Foe' }), vs, mental, ...ROLL_PARTS, danger, stray: strayWords() },
  run(turn, args) {
    const defence = defenceOf(turn, args);
    const asked = (prompt: Prompt): boolean =>
      prompt.kind === 'task' &&
      prompt.task.kind === 'defence' &&
      (!args.mental || prompt.task.track === 'mental') &&
      args.vs === undefined &&
      (!args.foe || prompt.task.attacker.foe === args.foe.id);
    if (promptsOf(turn.state, turn.actor()).some(asked) && answer(turn, args, asked)) return;
    if (!defence) return againstNobody(turn, 'Name a foe, or give a Rating: defend vs 3', args.stray);
    rollAction(turn, unpromptedActor(turn), defence, approachOf(args), args.call);
  },
});

export const damage = rollCommand({
  name: 'damage',
  aliases: ['dmg'],
  about: 'Answer the prompt for damage. With foes named, an attack that cannot miss. A mental blow ignores armour.',
  parts: { targets: several(foes, { all: isStanding, label: 'Foe' }), mental, ...ROLL_PARTS, stray: strayWords() },
  run(turn, args) {
    if (!args.targets) {
      // Unless the character's own blow is waiting, a word that was typed after `damage` was meant as a foe.
      const striking = promptsOf(turn.state, turn.actor()).find(isDamage)?.kind === 'deal';
      if (/\p{L}/u.test(args.stray ?? '') && !striking)
        againstNobody(turn, 'For damage that you suffer, write damage alone.', args.stray);
      const fits = (prompt: Prompt): boolean =>
        prompt.kind === 'deal' || (prompt.kind === 'suffer' && (!args.mental || prompt.track === 'mental'));
      return mustAnswer(turn, args, fits, args.mental ? 'mental damage' : 'damage');
    }
    const targets = opponentsOf(turn, args.targets, undefined);
    // Naming the very foes that were just hit must not strike them twice.
    const sameBlow = (prompt: Prompt): boolean =>
      prompt.kind === 'deal' &&
      prompt.targets.length === targets.length &&
      prompt.targets.every(({ foe }) => targets.some((target) => target.foe === foe));
    if (promptsOf(turn.state, turn.actor()).some(sameBlow) && answer(turn, args, sameBlow)) return;
    refuseCallOnDamage(args);
    const character = unpromptedActor(turn);
    takeTurn(turn, character);
    dealDamage(turn, character, targets, {
      rating: args.rating ?? specialtyRating(character, args.specialty) ?? ratingFor(character, 'attack'),
      once: args.rating !== undefined,
      boons: netBoons(args),
      mental: args.mental,
    });
  },
});

export const ATTACK_COMMANDS = [attack, defend, damage];

export function attackOffers(character: Character, { state, rules, audience }: HouseContext): Offer[] {
  const attackRating = ratingFor(character, 'attack');
  const attackWith = specialtyField(character, `Attack ${attackRating}`);
  const options = nameOptions(state.foes.filter(isStanding));
  const hasFoes = options.length > 0;
  const unseenFoe = { part: 'vs', label: 'Its Rating', min: 1, max: 20, initial: character.rating } as const;
  return some(
    offer(attack, {
      label: 'Attack',
      ...ROLL_BUTTON,
      verb: 'Roll to attack',
      note: attackWith ? undefined : `Rating ${attackRating}`,
      fields: [
        hasFoes ? { part: 'targets', options, first: true } : unseenFoe,
        attackWith,
        'boon',
        'bane',
        'call',
        { part: 'label', placeholder: 'Witch bolt' },
        'secret',
      ],
    }),
    offer(defend, {
      label: 'Defend',
      ...ROLL_BUTTON,
      verb: 'Roll to defend',
      fields: [
        hasFoes ? { part: 'foe', options, first: true } : unseenFoe,
        specialtyField(character, 'Usual defence'),
        'mental',
        'boon',
        'bane',
        maySetNumbers(audience, rules) && { part: 'rating', label: 'Rating, this once', min: 1, max: 20, extra: true },
        'call',
        'secret',
      ],
    }),
    hasFoes &&
      offer(damage, {
        id: 'sure-hit',
        label: 'Sure hit',
        ...ROLL_BUTTON,
        verb: 'Roll damage',
        extra: true,
        note: 'For what cannot miss',
        fields: [
          { part: 'targets', options, first: true },
          attackWith,
          'boon',
          'bane',
          { part: 'mental', extra: true },
          'secret',
        ],
      }),
  );
}
