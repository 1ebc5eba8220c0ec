import { banner } from '../../../kit/showing.ts';
import { word } from '../../../parts/choices.ts';
import { one, several } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { promptsOf } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { didYouMean, namesOf } from '../../../text.ts';
import { characters, command, foes, type HouseTurn } from '../kit.ts';
import { ratingFor } from '../rules/character.ts';
import { dealDamage } from '../rules/damage.ts';
import { specialtyRating } from '../rules/reckon.ts';
import { rollAction } from '../rules/roll.ts';
import { isDamage, isFor } from '../rules/waiting.ts';
import type { Prompt } from '../state.ts';
import { answer, freeAgent, mustAnswer, takeTurn } from './answer.ts';
import { approachOf, defenceOf, isStanding, mental, netBoons, opponentsOf, ROLLING, rollCommand, vs } from './parts.ts';

function againstNobody({ state }: HouseTurn, typed: string, advice: string): never {
  const names = state.foes.filter(({ seen }) => seen !== 'hidden').map(({ name }) => name);
  const help = didYouMean(typed, names) || ` ${advice}`;
  return notUnderstood('unknown-foe', (typed ? `No foe is called ${typed}.` : 'Against what?') + help);
}

const attack = rollCommand({
  name: 'attack',
  about: 'Attack one foe, or several with one roll. A hit prompts damage.',
  parts: { targets: several(foes, { all: isStanding }), vs, ...ROLLING },
  run(turn, args) {
    const targets = opponentsOf(turn, args.targets, args.vs);
    if (!targets.length) {
      if (!args.label && answer(turn, args, isFor('attack'))) return;
      againstNobody(turn, args.label, 'Name a foe, or give a Rating: attack vs 3');
    }
    const character = freeAgent(turn);
    takeTurn(turn, character);
    rollAction(turn, character, { kind: 'attack', targets }, approachOf(args), args.call);
  },
});

const defend = rollCommand({
  name: 'defend',
  aliases: ['dodge'],
  about: 'Avoid a foe, a Rating or a sample danger, or answer that prompt. A failure prompts damage.',
  parts: { foe: one(foes), vs, mental, ...ROLLING },
  run(turn, args) {
    const defence = defenceOf(turn, args);
    const asked = (prompt: Prompt): boolean =>
      prompt.kind === 'task' &&
      prompt.task.kind === 'defence' &&
      (!args.mental || prompt.task.track === 'mental') &&
      args.vs === undefined &&
      (!args.foe || prompt.task.attacker.foe === args.foe.id);
    if (promptsOf(turn.state, turn.actor()).some(asked) && answer(turn, args, asked)) return;
    if (!defence) return againstNobody(turn, args.label, 'Name a foe, or give a Rating: defend vs 3');
    rollAction(turn, freeAgent(turn), defence, approachOf(args), args.call);
  },
});

const damage = rollCommand({
  name: 'damage',
  aliases: ['dmg'],
  about: 'Answer the prompt for damage. With foes named, an attack that cannot miss. A mental blow ignores armour.',
  parts: { targets: several(foes, { all: isStanding }), mental, ...ROLLING },
  run(turn, args) {
    if (!args.targets) {
      // With no blow of one's own waiting, a word after it was meant as a foe.
      const striking = promptsOf(turn.state, turn.actor()).find(isDamage)?.kind === 'deal';
      if (/\p{L}/u.test(args.label) && !striking)
        againstNobody(turn, args.label, 'For damage that you suffer, write damage alone.');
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
    if (args.call) notUnderstood('no-house-die', 'Damage has no House Die, so the house cannot be called upon.');
    const character = freeAgent(turn);
    takeTurn(turn, character);
    dealDamage(turn, character, targets, {
      rating: args.rating ?? specialtyRating(character, args.specialty) ?? ratingFor(character, 'attack'),
      once: args.rating !== undefined,
      boons: netBoons(args),
      mental: args.mental,
    });
  },
});

const round = command({
  name: 'round',
  aliases: ['fight'],
  about: 'Start a fight, or its next round, which clears the ticks. "round end" ends the fight.',
  who: 'gm',
  parts: { edge: word('next|end', ['next', 'start', 'end'] as const) },
  run(turn, { edge }) {
    const { state } = turn;
    if (edge === 'end' && !state.round) notNow('no-fight', 'There is no fight to end.');
    state.round = edge === 'end' ? 0 : state.round + 1;
    for (const character of state.characters) character.acted = false;
    const title = state.round ? `Round ${state.round}` : 'The fight is over';
    banner(turn, title, { moment: state.round === 1 ? 'fight' : undefined });
  },
});

const tick = command({
  name: 'tick',
  about: 'Tick those who have acted this round without dice, or untick them.',
  who: 'gm',
  parts: { who: required(several(characters), 'Tick whom?') },
  run(turn, { who }) {
    if (!turn.state.round) notNow('no-fight', 'Turns are only ticked in a fight. Start one with: round');
    const acted = who.some((character) => !character.acted);
    for (const character of who) character.acted = acted;
    turn.note(`${namesOf(who)} ${who.length > 1 ? 'have' : 'has'} ${acted ? 'acted' : 'yet to act'}.`);
  },
});

export const COMBAT_COMMANDS = [attack, defend, damage, round, tick];
