import { leaningChance, toSucceed } from '../../../dice/odds.ts';
import { die, drop, keptTotal } from '../../../dice/throw.ts';
import { follow, GM_ONLY, isFoe } from '../../../play/index.ts';
import { dotted } from '../../../text.ts';
import { showRoll } from '../common/showing.ts';
import { falloutOf, isGone, isKnown, leaveMark, upper } from '../common/status.ts';
import { FALLOUT } from '../common/tables.ts';
import { embodying } from '../fallout/invoking.ts';
import { flee } from '../foes/bands.ts';
import { addFatigue, gain } from '../gear/inventory.ts';
import { afflict } from '../harm/conditions.ts';
import { afterCriticalDamageSave, burst, reprieveOf, takeCriticalStress } from '../harm/critical.ts';
import { promptHarm } from '../harm/damage.ts';
import { spellItem } from '../magic/spells.ts';
import type { Character, Fallout, Fighter, Foe, Prompt, Save, State } from '../state.ts';
import type { LiminalTurn } from '../types.ts';

const WORDING: Record<Save['cause'], [purpose: string, pass: string, fail: string]> = {
  risk: ['', 'Success', 'Failure'],
  'critical-damage': ['against critical damage', 'Still standing', 'Failure'],
  'critical-stress': ['against critical stress', 'Holds together', 'Critical stress'],
  start: ['to act first', 'Acts first', 'Too slow'],
  retreat: ['to get away', 'Gets away', 'Cut off'],
  morale: ['for morale', 'Stands fast', 'Loses heart'],
  casting: ['to cast safely', 'In control', 'It turns on them'],
  retain: ['to keep the spell', 'Retained', 'Lost'],
  growth: ['', 'Success', 'Failure'],
};

/** Gives 1 for advantage and -1 for disadvantage. Both at once cancel. */
export function edgeOf(who: Fighter, { ability, advantage, disadvantage, embody }: Save): number {
  const hindered = disadvantage || (ability === 'dex' && falloutOf(who, FALLOUT.superposition));
  return Number(Boolean(advantage || embody)) - Number(Boolean(hindered));
}

export const edgeWord = (edge: number): string => (edge ? (edge > 0 ? 'advantage' : 'disadvantage') : '');

export const foeIn = ({ foes }: State, save: Save): Foe | undefined => foes.find(({ id }) => id === save.foe);

/** A band may use its leader's CTRL. */
export const targetOf = (state: State, who: Fighter, save: Save): number =>
  ((save.cause === 'morale' && foeIn(state, save)) || who)[save.ability];

const passes = (face: number, target: number): boolean => face === 1 || (face < 20 && face <= target);

export function chanceOf(state: State, who: Fighter, save: Save): number {
  if (reprieveOf(who, save)) return 1;
  const target = targetOf(state, who, save);
  return leaningChance(20, -edgeOf(who, save), (face) => passes(face, target));
}

function retain(turn: LiminalTurn, character: Character, name: string): void {
  character.lostSpells = character.lostSpells.filter((spell) => spell.name !== name);
  gain(turn, character, spellItem(name));
  addFatigue(turn, character);
}

function afterOwnSave(turn: LiminalTurn, character: Character, { cause, label, fallout }: Save, passed: boolean): void {
  const subject = character.id;
  if (cause === 'start') character.stance = passed ? 'quick' : 'slow';
  if (cause === 'retreat' && turn.state.round) character.stance = passed ? 'escaped' : 'acted';
  if (cause === 'casting' && !passed) follow(turn, { kind: 'backlash', subject });
  if (cause === 'growth' && passed && fallout) follow(turn, { kind: 'growth', subject, fallout });
  if (cause === 'retain' && passed) retain(turn, character, label);
  if (cause === 'retain' && !passed) follow(turn, { kind: 'mutation', subject });
}

function resultOf(state: State, who: Fighter, save: Save, face: number): { passed: boolean; reprieve?: Fallout } {
  if (passes(face, targetOf(state, who, save))) return { passed: true };
  const reprieve = reprieveOf(who, save);
  return { passed: reprieve !== undefined, reprieve };
}

function afterSave(turn: LiminalTurn, who: Fighter, save: Save, face: number): void {
  if (isGone(who)) return;
  const { cause, label } = save;
  const { passed, reprieve } = resultOf(turn.state, who, save, face);
  const highest = cause === 'critical-damage' ? who.highest.damage : cause === 'critical-stress' && who.highest.stress;
  if (highest && highest.ledTo === 'save') highest.passedWith = passed && !reprieve ? face : null;
  if (reprieve && !isFoe(who)) burst(turn, who, reprieve);
  if (cause === 'critical-damage') afterCriticalDamageSave(turn, who, passed, foeIn(turn.state, save));
  if (cause === 'critical-stress' && !passed) takeCriticalStress(turn, who);
  if (save.risk && !passed) promptHarm(turn, who, save.risk, label);
  if (save.mark && !passed) leaveMark(who, save.mark);
  if (save.condition && !passed) afflict(who, save.condition);
  if (!isFoe(who)) afterOwnSave(turn, who, save, passed);
  else if (cause === 'morale' && !passed) flee(turn, who);
}

/** A round's attacks lead to one critical save. If a higher die lowers the score, the same d20 must pass again. */
export function recheckSave(turn: LiminalTurn, who: Fighter, kind: 'damage' | 'stress', by: Fighter): void {
  const face = who.highest[kind]?.passedWith;
  const ability = kind === 'damage' ? 'str' : 'ctrl';
  if (!face || isGone(who) || passes(face, who[ability])) return;
  turn.note(`${who.name}'s save fails after all, against the ${upper(ability)} that is left.`, { subject: who.id });
  afterSave(turn, who, { ability, cause: `critical-${kind}`, label: '', foe: isFoe(by) ? by.id : undefined }, face);
}

/** Rolls a save and shows it. What follows is handed back, so that several can share the stage first. */
export function throwAndShow(turn: LiminalTurn, who: Fighter, save: Save): () => void {
  const { state } = turn;
  const { cause, label, group } = save;
  const [edge, target] = [edgeOf(who, save), targetOf(state, who, save)];
  turn.odds(() => ({ odds: [toSucceed(chanceOf(state, who, save))] }));
  const roles = edge ? ['save', edgeWord(edge)] : ['save'];
  const dice = roles.map((role) => die(20, turn.roll(20, role)));
  // Low is good, so advantage keeps the lower die.
  if (edge) drop(dice, edge > 0 ? 'high' : 'low');
  const total = keptTotal(dice);
  const { passed, reprieve } = resultOf(state, who, save, total);
  const outcome = passed ? 'success' : 'failure';
  const [purpose, pass, fail] = WORDING[cause];
  const kind = `${upper(save.ability)} save ${purpose}`.trim();
  const how = [save.embody && embodying(who), edgeWord(edge)];
  const what = dotted(kind, label, ...how);
  // A hidden leader's CTRL is its own secret, so the table learns only how the band takes it.
  const leader = cause === 'morale' && foeIn(state, save);
  const standIn = { kind: 'note', text: `${who.name} ${(passed ? pass : fail).toLowerCase()}.` } as const;
  showRoll(
    turn,
    who,
    { dice, total, sum: '' },
    {
      text: `${who.name} rolls ${total} against ${target} (${what}): ${outcome}${reprieve ? `, by ${reprieve.title}` : ''}.`,
      // A small camera cuts a label short, so the player's own words come first.
      label: dotted(label, label ? kind : `makes a ${kind}`, ...how),
      target,
      outcome,
      needs: `needs ${Math.min(19, Math.max(1, target))} or less`,
      verdict: passed ? pass : (save.failure ?? fail),
      aside: reprieve && `${reprieve.title} turns the failure`,
      tone: passed === isFoe(who) ? 'bad' : 'good',
      moment: isFoe(who) ? undefined : outcome,
      wants: 'low',
      ...(cause.startsWith('critical-') && !isFoe(who) && { slow: true }),
      group,
    },
    leader && !isKnown(leader) ? { ...GM_ONLY, standIn } : undefined,
  );
  return () => afterSave(turn, who, save, total);
}

/** Lists the saves that foes have waiting. Morale is left out, since there the Warden may pick a leader. */
export const foeSavesDue = ({ prompts, foes }: State): { foe: Foe; prompt: Prompt & { kind: 'save' } }[] =>
  prompts.flatMap((prompt) => {
    const foe = foes.find(({ id }) => id === prompt.subject);
    return foe && prompt.kind === 'save' && prompt.save.cause !== 'morale' ? [{ foe, prompt }] : [];
  });

export function rollSave(turn: LiminalTurn, who: Fighter, save: Save): void {
  throwAndShow(turn, who, save)();
}
