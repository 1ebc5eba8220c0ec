import type { Thrown } from '../../../dice/throw.ts';
import { banner, keepHarm } from '../../../kit/index.ts';
import { follow, GM_ONLY, isFoe, lapse, promptsOf } from '../../../play/index.ts';
import type { Tone } from '../../../screen/index.ts';
import { capitalised, dotted, namesOf } from '../../../text.ts';
import { announce, rollDice, showRoll } from '../common/showing.ts';
import { armorOf, isGone, isKnown, upper } from '../common/status.ts';
import { checkLoneMorale, countCasualties } from '../foes/bands.ts';
import type { Ability, Fighter, Foe, Harm, Highest, Save } from '../state.ts';
import type { LiminalTurn } from '../types.ts';

type Kind = Harm['kind'];

interface Hit {
  target: Fighter;
  roll: Thrown;
}

interface Blow extends Hit {
  /** For an attack in a fight, the round's record of attacks on its target. */
  highest?: Highest;
  /** How much of the die an earlier one of the round has dealt already. */
  matched: number;
  stopped: number;
  dealt: number;
  hpLost: number;
  abilityLost: number;
}

const ABILITY_HIT: Record<Kind, Ability> = {
  damage: 'str',
  blood: 'str',
  stress: 'ctrl',
  str: 'str',
  dex: 'dex',
  ctrl: 'ctrl',
};

const isDirect = (kind: Kind): kind is Ability => kind === ABILITY_HIT[kind];

export const harmWord = (kind: Kind): string =>
  isDirect(kind) ? `${upper(kind)} loss` : kind === 'blood' ? 'damage' : kind;

export const toneOf = (kind: Kind): Tone => (ABILITY_HIT[kind] === 'ctrl' ? 'mind' : 'bad');

/** Harm goes through armour and then HP, and what is left comes off the ability. */
function land({ target, roll }: Hit, kind: Kind, highest: Highest | undefined): Blow {
  const amount = Math.max(0, roll.total);
  const armor = kind === 'damage' ? armorOf(target, 'armor') : kind === 'stress' ? armorOf(target, 'stressArmor') : 0;
  const matched = Math.min(amount, highest?.die ?? 0);
  const stopped = Math.max(0, Math.min(amount, armor) - matched);
  const dealt = amount - matched - stopped;
  const hpLost = isDirect(kind) ? 0 : Math.min(target.hp, dealt);
  const abilityLost = Math.min(target[ABILITY_HIT[kind]], dealt - hpLost);
  target.hp -= hpLost;
  target[ABILITY_HIT[kind]] -= abilityLost;
  if (kind === 'dex') target.temporaryDex = Math.max(0, target.temporaryDex - abilityLost);
  if (highest) highest.die = Math.max(highest.die, amount);
  return { target, roll, highest, matched, stopped, dealt, hpLost, abilityLost };
}

const accountOf = ({ matched, stopped, hpLost, abilityLost }: Blow, kind: Kind): string =>
  dotted(
    matched > 0 && 'Only the highest die of the round counts',
    stopped > 0 && `Armour stops ${stopped}`,
    hpLost > 0 && `−${hpLost} HP`,
    abilityLost > 0 && `−${abilityLost} ${upper(ABILITY_HIT[kind])}`,
  );

function momentOf({ target, dealt, abilityLost }: Blow, kind: Kind): string | undefined {
  if (!dealt) return undefined;
  if (isFoe(target)) return 'foe-wounded';
  return ABILITY_HIT[kind] === 'ctrl' ? 'stress' : abilityLost ? 'wound' : 'hit';
}

/** Keeps a character's harm for a later correction. Gives empty counts if the recap has counted this round's blow. */
function recordHarm(turn: LiminalTurn, blow: Blow, kind: Kind): Record<string, number> | undefined {
  const { target, highest, hpLost, abilityLost } = blow;
  if (isFoe(target)) return undefined;
  const shown = momentOf(blow, kind);
  const repeated = highest?.counted;
  const moment = !repeated && shown && turn.game.moments[shown]?.counted ? shown : undefined;
  keepHarm(turn, target, { part: 'hp', amount: hpLost, moment: abilityLost ? undefined : moment });
  keepHarm(turn, target, { part: ABILITY_HIT[kind], amount: abilityLost, moment });
  if (highest && moment && !turn.secret) highest.counted = true;
  return repeated ? {} : undefined;
}

/** Announces what follows from an ability at 0. */
export function announceEnd(turn: LiminalTurn, who: Fighter, ability: Ability, cause?: string): void {
  const aside = cause ?? `No ${upper(ability)} is left`;
  const dies = isFoe(who) && who.detachment ? 'is destroyed' : 'dies';
  const what = { str: dies, dex: 'is paralysed', ctrl: 'is lost' }[ability];
  const moment = isFoe(who) ? 'foe-defeated' : ability === 'dex' ? 'paralysis' : 'death';
  announce(turn, who, what, { moment, tone: isFoe(who) ? 'good' : toneOf(ability), aside });
}

export function kill(turn: LiminalTurn, who: Fighter, how: string): void {
  who.str = 0;
  announceEnd(turn, who, 'str', how);
}

/** A round's attacks on one target are one blow, of the highest die. So they lead to one save, or one fallout. */
function highestAgainst(target: Fighter, kind: 'damage' | 'stress'): Highest {
  target.highest[kind] ??= { die: 0, counted: false, ledTo: null, passedWith: null };
  return target.highest[kind];
}

/** Whether a die that has reached the ability calls for a new save, after what the round's lower dice led to. */
function needsSave(turn: LiminalTurn, target: Fighter, save: Save, highest: Highest): boolean {
  if (highest.ledTo === 'save') {
    for (const prompt of promptsOf(turn.state, target)) {
      if (prompt.kind === 'save' && prompt.save.cause === save.cause) prompt.save.foe = save.foe;
    }
    return false;
  }
  if (highest.ledTo === 'fallout') {
    // The stress did not stop at 0 HP after all. A fallout that has been taken is not risked again.
    const owed = promptsOf(turn.state, target).find(({ kind }) => kind === 'fallout');
    if (!owed) return false;
    lapse(turn.state, (prompt) => prompt === owed);
  }
  highest.ledTo = 'save';
  return true;
}

function followUp(
  turn: LiminalTurn,
  { target, highest, hpLost, abilityLost }: Blow,
  kind: Kind,
  by: Fighter | undefined,
): void {
  const ability = ABILITY_HIT[kind];
  const subject = target.id;
  if (abilityLost && !target[ability]) {
    announceEnd(turn, target, ability);
    return;
  }
  if (isFoe(target) && hpLost && !target.hp) checkLoneMorale(turn, target);
  if (isDirect(kind)) return;
  if (!abilityLost) {
    const changed = kind === 'stress' && hpLost && !target.hp && !isFoe(target) && !target.hired;
    if (changed) follow(turn, { kind: 'fallout', subject, from: 'hp' });
    if (changed && highest) highest.ledTo = 'fallout';
  } else if (kind !== 'stress' && !isFoe(target) && target.critical !== 'no') target.critical = 'dying';
  else {
    const cause = kind === 'stress' ? 'critical-stress' : 'critical-damage';
    const save: Save = { ability, cause, label: '', foe: by && isFoe(by) ? by.id : undefined };
    if (!highest || needsSave(turn, target, save, highest)) follow(turn, { kind: 'save', subject, save });
  }
}

/** Lands hits, shows them and prompts what follows. Without an attacker, each target rolls their own. */
export function inflict(turn: LiminalTurn, hits: Hit[], kind: Kind, label: string, by?: Fighter): Blow[] {
  const joined = by && turn.state.round > 0 && (kind === 'damage' || kind === 'stress');
  const blows = hits.map((hit) => land(hit, kind, joined ? highestAgainst(hit.target, kind) : undefined));
  const known = blows.map(({ target }) => target).filter(isKnown);
  const group = known.length > 1 ? turn.id() : undefined;
  const [word, tone] = [harmWord(kind), toneOf(kind)];
  const rolled = blows.filter(({ roll }) => roll.dice.length);
  for (const blow of rolled) {
    const purpose = by ? dotted(`attacks ${blow.target.name}`, label) : dotted(word, label);
    const verdict = blow.dealt ? `${blow.dealt} ${word}` : `No ${word}`;
    const text = `${(by ?? blow.target).name} rolls ${blow.roll.total} (${purpose}).`;
    const aside = accountOf(blow, kind) || undefined;
    showRoll(
      turn,
      by ?? blow.target,
      blow.roll,
      {
        label: purpose,
        verdict,
        aside,
        text,
        tone: by && !isFoe(by) && isFoe(blow.target) && blow.dealt ? 'good' : tone,
        group,
        wants: by ? undefined : 'low',
      },
      isKnown(blow.target) ? undefined : GM_ONLY,
    );
  }
  if (group && !rolled.length) {
    const title = `${blows[0]?.roll.total} ${word}`;
    const aside = dotted(capitalised(label), namesOf(known));
    banner(turn, title, { text: `${title} all round.`, aside, tone });
  }
  for (const blow of blows) {
    const title = `${blow.target.name} takes ${blow.dealt || 'no'} ${word}`;
    const aside = dotted(!rolled.length && capitalised(label), accountOf(blow, kind));
    const beat = {
      text: `${title}${aside && ` (${aside})`}.`,
      subject: blow.target.id,
      moment: momentOf(blow, kind),
      counts: recordHarm(turn, blow, kind),
      tone,
    };
    turn.show(
      group || rolled.length
        ? { kind: 'note', ...beat }
        : { kind: 'banner', ...beat, title, aside: aside || undefined },
    );
  }
  for (const blow of blows) followUp(turn, blow, kind, by);
  countCasualties(
    turn,
    blows.map(({ target }) => target).filter((target): target is Foe => isFoe(target) && isGone(target)),
  );
  return blows;
}

/** Each target rolls the same dice of harm for themselves. */
export function rollHarm(turn: LiminalTurn, targets: Fighter[], { kind, dice }: Harm, label: string): void {
  const role = kind === 'stress' ? 'stress' : 'damage';
  const hits = targets.map((target) => ({ target, roll: rollDice(turn, dice, role) }));
  inflict(turn, hits, kind, label);
}

/** The victim is prompted to roll the harm. Harm with no die to roll is dealt at once. */
export function promptHarm(turn: LiminalTurn, who: Fighter, harm: Harm, label: string): void {
  if (harm.dice.includes('d')) follow(turn, { kind: 'harm', subject: who.id, harm, label });
  else rollHarm(turn, [who], harm, label);
}
