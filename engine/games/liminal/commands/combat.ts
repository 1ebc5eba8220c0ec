import { banner } from '../../../kit/showing.ts';
import { words } from '../../../parts/choices.ts';
import { flag } from '../../../parts/flags.ts';
import { eachNamed, named, one } from '../../../parts/names.ts';
import { required } from '../../../parts/part.ts';
import { doer, everyone, isFoe } from '../../../play/cast.ts';
import { ask, lapse } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { didYouMean, listed, namesOf } from '../../../text.ts';
import { takeAction } from '../rules/acting.ts';
import { type Strike, strike, strikesOf } from '../rules/attack.ts';
import { hasEscaped, isAble, isKnown, isPresent, mustBeInPlay } from '../rules/body.ts';
import { endRounds, startRound, wearOff } from '../rules/conditions.ts';
import { bandOf } from '../rules/morale.ts';
import { rollSave } from '../rules/saves.ts';
import type { Fighter } from '../state.ts';
import { anyone, command, foes, type LiminalScope, type LiminalTurn } from '../types.ts';
import { EDGES, EMBODY, targets } from './parts.ts';

const weaponsIn = ({ acting }: LiminalScope): string[] =>
  acting ? strikesOf(acting).map(({ attack }) => attack.name) : [];

/** `pistol`, or `with pistol and dagger`. */
const weapons = words('Weapon', weaponsIn, {
  takesUnknown: true,
  leadIns: ['with', 'and'],
  unknown(text, scope: LiminalScope) {
    const known = weaponsIn(scope);
    if (!known.length) notUnderstood('no-actor', 'Who attacks? Add as=Name.');
    const help = didYouMean(text, [...known, ...anyone.of(scope).map(({ name }) => name)]);
    const what = text === 'with' ? 'There is no such weapon' : `${text} is neither a target nor a weapon`;
    return notUnderstood('unknown-weapon', `${what} here.${help || ` The attacker has: ${listed(known)}.`}`);
  },
});

function inHand(attacker: Fighter, names: string[]): [Strike, ...Strike[]] {
  if (names.length > 2) notUnderstood('too-many-weapons', 'At most two weapons can be used at once.');
  const held = strikesOf(attacker);
  const [first = held[0], ...more] = names.flatMap((name, at) => {
    const copies = held.filter(({ attack }) => attack.name === name);
    return copies[names.indexOf(name) === at ? 0 : 1] ?? notNow('no-second', `${attacker.name} has only one ${name}.`);
  });
  if (more[0]?.item && (more[0].item === first.item || [first, ...more].some(({ item }) => item?.slots === 2))) {
    notNow('two-handed', 'A bulky weapon takes both hands, so it cannot be used with another.');
  }
  return [first, ...more];
}

function onlyFoe({ state }: LiminalTurn, attacker: Fighter): Fighter[] {
  const others = (isFoe(attacker) ? state.characters : state.foes).filter((who) => isPresent(who) && !hasEscaped(who));
  if (others.length > 1) notUnderstood('missing-part', `Attack whom: ${namesOf(others, 'or')}?`);
  return others;
}

export const attack = command({
  name: 'attack',
  about:
    'Roll a weapon die as damage. Of all the dice against a target in a round, the highest counts. A blast rolls for each target; scatter rolls for how many. through is the drone for a delegated spell.',
  who: 'anyone',
  bareInChat: true,
  parts: {
    who: targets,
    weapons,
    ally: eachNamed(anyone, { label: 'Together with', extra: true }),
    impaired: flag(),
    enhanced: flag(),
    blast: flag(),
    scatter: flag({ label: 'Roll for how many the blast reaches', extra: true }),
    through: named(foes, { label: 'Cast through', extra: true }),
    ...EMBODY,
  },
  run(turn, { who, weapons, ally = [], ...manner }) {
    const attacker = doer(turn);
    const helpers = ally.filter((each) => each !== attacker);
    const stranger = helpers.find((each) => isFoe(each) !== isFoe(attacker));
    if (stranger) notUnderstood('not-an-ally', `${stranger.name} is not on ${attacker.name}'s side.`);
    for (const each of [attacker, ...helpers]) takeAction(turn, each);
    const own = inHand(attacker, weapons);
    const joining = helpers.map((helper) => {
      const held = strikesOf(helper);
      return (isFoe(helper) && held.find(({ attack }) => attack.name === own[0].attack.name)) || held[0];
    });
    strike(turn, [...own, ...joining], who ?? onlyFoe(turn, attacker), manner);
  },
});

export const retreat = command({
  name: 'retreat',
  about: 'A DEX save to escape, if there is somewhere safe to go.',
  who: 'anyone',
  bareInChat: true,
  parts: { ...EDGES, ...EMBODY },
  run(turn, edges) {
    takeAction(turn, turn.actor());
    rollSave(turn, turn.actor(), { ability: 'dex', cause: 'retreat', label: '', ...edges });
  },
});

function startCombat(turn: LiminalTurn): void {
  const group = turn.id();
  const aside = 'Pass a DEX save to act before they do';
  banner(turn, 'Combat', { text: `Combat starts. ${aside}.`, aside, tone: 'bad', moment: 'fight' });
  for (const { id } of turn.state.characters.filter((each) => isPresent(each) && isAble(each))) {
    ask(turn, { kind: 'save', subject: id, save: { ability: 'dex', cause: 'start', label: '', group } });
  }
}

export const round = command({
  name: 'round',
  aliases: ['fight'],
  about: 'Start combat, with a DEX save from everyone, or go on to the next round. "end" ends it.',
  who: 'gm',
  parts: { end: flag() },
  run(turn, { end }) {
    const { state } = turn;
    if (end && !state.round) notNow('no-fight', 'No fight is under way.');
    state.round = end ? 0 : state.round + 1;
    for (const character of state.characters) if (character.stance !== 'escaped') character.stance = 'ready';
    if (state.round === 1) startCombat(turn);
    else turn.note(end ? 'The fight is over.' : `Round ${state.round}: the investigators act, then their foes.`);
    for (const who of everyone(state)) {
      if (end) endRounds(turn, who);
      else if (state.round > 1) wearOff(turn, who, 1);
      if (isFoe(who) || !who.away) startRound(turn, who);
    }
  },
});

export const morale = command({
  name: 'morale',
  about: "A CTRL save for a foe and the rest of its band, who flee if it fails. A leader's CTRL may stand for theirs.",
  who: 'gm',
  bareInChat: true,
  parts: { who: required(one(foes), 'Whose morale? Name a foe.'), leader: named(foes, { label: 'CTRL' }), ...EDGES },
  run(turn, { who: foe, leader, ...edges }) {
    if (mustBeInPlay(foe).fearless) notNow('fearless', `${foe.name} makes no morale saves.`);
    const band = bandOf(turn.state, foe).map(({ id }) => id);
    lapse(
      turn.state,
      (prompt) => prompt.kind === 'save' && prompt.save.cause === 'morale' && band.includes(prompt.subject),
    );
    const label = leader && isKnown(leader) ? `led by ${leader.name}` : '';
    rollSave(turn, foe, { ability: 'ctrl', cause: 'morale', label, foe: leader && mustBeInPlay(leader).id, ...edges });
  },
});

export const COMBAT_COMMANDS = [attack, retreat, round, morale];
