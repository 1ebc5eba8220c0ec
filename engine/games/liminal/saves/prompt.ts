import { rollOffer, some } from '../../../kit/index.ts';
import { offer } from '../../../parts/index.ts';
import { isFoe, type PromptContent } from '../../../play/index.ts';
import type { Offer, Tone } from '../../../screen/index.ts';
import { capitalised } from '../../../text.ts';
import { moraleOffer } from '../combat/rounds.ts';
import { costing, edgeFields } from '../common/parts.ts';
import { isKnown, pendingOf, upper } from '../common/status.ts';
import { FALLOUT } from '../common/tables.ts';
import { loadWarning } from '../gear/inventory.ts';
import { CONDITION_WORDS } from '../harm/conditions.ts';
import { reprieveOf } from '../harm/critical.ts';
import { harmWord } from '../harm/damage.ts';
import { pass } from '../magic/spells.ts';
import type { Fighter, Save, State } from '../state.ts';
import type { LiminalTable } from '../types.ts';
import { save, saves } from './calling.ts';
import { edgeOf, edgeWord, foeIn, foeSavesDue, targetOf } from './rolling.ts';

const HEADINGS: Record<Save['cause'], { kicker: string; title?: string; stakes?: string; tone?: Tone }> = {
  risk: { kicker: 'A save' },
  'critical-damage': {
    kicker: 'Critical damage',
    title: 'Stay on your feet',
    stakes: 'Fail, and you are down and dying',
    tone: 'bad',
  },
  'critical-stress': {
    kicker: 'Critical stress',
    title: 'Hold yourself together',
    stakes: 'Fail, and you gain a fallout',
    tone: 'mind',
  },
  start: { kicker: 'Combat starts', title: 'Act before they do', stakes: 'Fail, and you miss this round' },
  retreat: { kicker: 'Retreat' },
  morale: { kicker: 'Morale' },
  casting: {
    kicker: 'Casting under strain',
    title: 'Keep it under control',
    stakes: 'Fail, and the spell turns on you',
    tone: 'mind',
  },
  retain: {
    kicker: 'After the spell',
    title: 'Try to keep it?',
    stakes: 'Keeping it costs a fatigue. Fail, and you mutate',
    tone: 'mind',
  },
  growth: { kicker: 'Fallout', stakes: 'Pass, and you grow', tone: 'doom' },
};

function offersFor(state: State, who: Fighter, { cause, ability }: Save): Offer[] {
  const label = `Roll ${upper(ability)}`;
  if (!isFoe(who)) {
    const fields = [...edgeFields(who), 'secret' as const];
    if (cause !== 'retain') return [rollOffer(save, { label, fields })];
    // The spell and its fatigue take a slot each.
    const verb = costing(label, 'a pass costs 1 fatigue', loadWarning(who, 2));
    return [rollOffer(save, { label, verb, fields }), offer(pass, { label: 'Let it go' })];
  }
  if (cause === 'morale') return [moraleOffer(state, who)];
  // The GM's page may be on stream, so the button counts no hidden foe and no secret save.
  const due = foeSavesDue(state).filter(({ foe, prompt }) => isKnown(foe) && !prompt.secret).length;
  return some(rollOffer(save, { label }), due > 1 && offer(saves, { id: 'all', label: `Roll all ${due}` }));
}

/** What a fallout, or the creature that struck, makes of a save against critical damage. */
function fateOf(who: Fighter, save: Save, state: State): string | undefined {
  const reprieve = reprieveOf(who, save);
  if (reprieve) return `${reprieve.title}: a failure passes, and the vermin come out`;
  if (save.cause !== 'critical-damage' || isFoe(who)) return undefined;
  if (pendingOf(who, FALLOUT.doomed)) return 'You are Doomed: fail, and you die';
  return foeIn(state, save)?.feeds ? 'Fail, and it tears you apart' : undefined;
}

export function savePrompt(save: Save, who: Fighter, { state }: LiminalTable): PromptContent {
  const { ability, cause, label, risk } = save;
  const { kicker, title, stakes, tone } = HEADINGS[cause];
  const name = `${upper(ability)} save`;
  const edge = edgeWord(edgeOf(who, save));
  const own = !isFoe(who);
  return {
    kicker,
    title: (own && title) || capitalised(label) || (cause === 'risk' ? name : kicker),
    lines: some(
      `${name}: ${Math.min(19, Math.max(1, targetOf(state, who, save)))} or less${edge && `, with ${edge}`}`,
      fateOf(who, save, state) ?? (own && stakes),
      save.mark && `Fail, and you are ${save.mark.toLowerCase()}`,
      save.condition && `Fail, and ${own ? 'you are' : 'it is'} ${CONDITION_WORDS[save.condition]}`,
      risk && `Fail, and take ${risk.dice} ${harmWord(risk.kind)}`,
    ),
    waiting: name,
    tone,
    offers: offersFor(state, who, save),
  };
}
