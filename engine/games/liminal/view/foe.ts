import { chipRow, folded, HIDDEN_STATUS, healthOf, maySeeNumbers, some } from '../../../kit/index.ts';
import { isHidden, type PlateContent } from '../../../play/index.ts';
import type { Offer, Widget } from '../../../screen/index.ts';
import { capitalised, dotted } from '../../../text.ts';
import { foeAttackOffer } from '../combat/attack.ts';
import { moraleOffer } from '../combat/rounds.ts';
import { isAble, isGone, type Status, statusOf, upper } from '../common/status.ts';
import { powerOffers } from '../foes/powers.ts';
import { describeAttack } from '../gear/inventory.ts';
import { douseOffer } from '../harm/conditions.ts';
import { hurtOffer, stressOffer } from '../harm/dealing.ts';
import { foeSaveOffer } from '../saves/calling.ts';
import { ABILITIES, type Foe, type State } from '../state.ts';
import { FOE_STATS } from '../stats.ts';
import type { LiminalContext } from '../types.ts';
import { foeCorrections, statCorrection } from '../warden/correction-offers.ts';
import { markChips, meterOf } from './widgets.ts';

const fightOffers = (state: State, foe: Foe): Offer[] =>
  some(
    isAble(foe) && foeAttackOffer(state, foe),
    douseOffer(foe),
    ...(isAble(foe) ? powerOffers(state, foe) : []),
    ...folded(
      some(
        hurtOffer(foe, 'Hurt it'),
        stressOffer(foe, 'Stress it'),
        foeSaveOffer(foe),
        !foe.fearless && moraleOffer(state, foe),
      ),
    ),
  );

function details(foe: Foe): Widget[] {
  const numbers = [
    ...ABILITIES.map((each) => `${upper(each)} ${foe[each]}`),
    ...foe.attacks.map((attack) => `${attack.name} ${describeAttack(attack)}`),
  ];
  return some<Widget>(
    ...chipRow('numbers', '', numbers),
    foe.about !== undefined && { kind: 'card', id: 'about', label: 'What it is', body: foe.about },
    foe.critical !== undefined && { kind: 'card', id: 'critical', label: 'On critical damage', body: foe.critical },
  );
}

const DETACHMENT_STATUSES: Partial<Record<Status, string>> = { dead: 'Destroyed', down: 'Routed' };

function plateStatus(foe: Foe): PlateContent['status'] {
  const status = statusOf(foe);
  if (status === 'ok') return isHidden(foe) ? HIDDEN_STATUS : undefined;
  return { text: (foe.detachment && DETACHMENT_STATUSES[status]) || capitalised(status), tone: 'good' };
}

const meters = (foe: Foe): Widget[] =>
  some<Widget>(
    meterOf(foe, 'hp'),
    meterOf(foe, 'str'),
    foe.ctrl < foe.max.ctrl && meterOf(foe, 'ctrl'),
    ...FOE_STATS.widgets(foe, (key) => statCorrection(foe, FOE_STATS.field(key, foe))),
  );

export function foeContent(foe: Foe, context: LiminalContext): PlateContent {
  const { state } = context;
  const { hp, str, dex, ctrl, armor, seen, detachment, marks, max } = foe;
  const shown = maySeeNumbers(foe, context);
  const lost = max.hp + max.str - hp - str;
  const defeated = isGone(foe);
  const numbers = shown ? { hp, str, dex, ctrl, armor, ...FOE_STATS.shownValues(foe) } : {};
  return {
    values: shown || seen === 'revealed' ? { defeated, status: statusOf(foe), marks, ...numbers } : { defeated },
    subtitle: dotted(detachment && 'Detachment', shown && armor > 0 && `Armour ${armor}`) || undefined,
    status: plateStatus(foe),
    condition: defeated ? 'gone' : undefined,
    wounded: lost > 0,
    health: healthOf(lost / (max.hp + max.str)),
    widgets: [...(shown ? meters(foe) : []), ...chipRow('marks', '', markChips(foe))],
    details: () => details(foe),
    offers: () => [...(defeated ? [] : fightOffers(state, foe)), ...foeCorrections(foe)],
  };
}
