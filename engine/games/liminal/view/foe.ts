import { folded, some } from '../../../kit/forms.ts';
import { chipRow, HIDDEN_STATUS } from '../../../kit/widgets.ts';
import { nameOptions } from '../../../parts/names.ts';
import { offer } from '../../../parts/offer.ts';
import type { Parts } from '../../../parts/part.ts';
import { isHidden } from '../../../play/cast.ts';
import type { PlateContent } from '../../../play/game.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Widget } from '../../../screen/widgets.ts';
import { capitalised, dotted } from '../../../text.ts';
import { morale } from '../commands/combat.ts';
import { consume, possess } from '../commands/creatures.ts';
import { roll } from '../commands/saves.ts';
import { describeAttack } from '../rules/attack.ts';
import { isAble, isGone, isPresent, type Status, statusOf, upper } from '../rules/body.ts';
import { dronesIn } from '../rules/creatures.ts';
import { ABILITIES, type Fighter, type Foe, type State } from '../state.ts';
import { FOE_STATS } from '../stats.ts';
import type { LiminalContext } from '../types.ts';
import {
  abilityField,
  douseOffer,
  edgeFields,
  foeAttackOffer,
  foeCorrections,
  hiddenWarning,
  hurtOffer,
  markChips,
  meterOf,
  statCorrection,
  stressOffer,
} from './fields.ts';

export function moraleOffer({ foes }: State, foe: Foe): Offer {
  const leaders = foes.filter((other) => other.band.id !== foe.band.id && isPresent(other));
  const options = [
    { label: `Their own ${foe.ctrl}`, value: null },
    ...leaders.map(({ id, name, ctrl }) => ({ label: `${name} ${ctrl}`, value: id })),
  ];
  return offer(morale, {
    label: 'Morale',
    verb: 'Roll morale',
    odds: true,
    args: { who: foe.id },
    fields: [leaders.length > 0 && { part: 'leader', options, first: true }, 'secret'],
  });
}

function powerOffers(state: State, foe: Foe): Offer[] {
  const power = (command: typeof possess | typeof consume, verb: string, among: Fighter[]): Offer | false => {
    const options = nameOptions(among.filter((each) => each !== foe && isPresent(each)));
    return (
      options.length > 0 &&
      offer<Parts>(command, {
        label: `${verb}…`,
        verb,
        note: hiddenWarning(foe),
        args: { as: foe.id },
        fields: [{ part: 'who', options, first: true }, 'secret'],
      })
    );
  };
  return some(
    foe.possesses && power(possess, 'Possess', state.characters),
    foe.consumes && power(consume, 'Consume', dronesIn(state)),
  );
}

const foeSaveOffer = (foe: Foe): Offer =>
  offer(roll, {
    id: 'save',
    label: 'Save',
    odds: true,
    args: { as: foe.id },
    fields: [abilityField(foe), ...edgeFields(foe), 'secret'],
  });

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

export function foeContent(foe: Foe, { state, audience }: LiminalContext): PlateContent {
  const { hp, str, dex, ctrl, armor, seen, detachment, marks } = foe;
  const gm = audience.role === 'gm';
  const defeated = isGone(foe);
  const numbers = { status: statusOf(foe), hp, str, dex, ctrl, armor, marks, ...FOE_STATS.shownValues(foe) };
  return {
    values: gm || seen === 'revealed' ? { defeated, ...numbers } : { defeated },
    subtitle: dotted(detachment && 'Detachment', armor > 0 && `Armour ${armor}`) || undefined,
    status: plateStatus(foe),
    condition: defeated ? 'gone' : undefined,
    widgets: some<Widget>(
      meterOf(foe, 'hp'),
      meterOf(foe, 'str'),
      ctrl < foe.max.ctrl && meterOf(foe, 'ctrl'),
      ...FOE_STATS.widgets(foe, (key) => statCorrection(foe, FOE_STATS.field(key, foe))),
      ...chipRow('marks', '', markChips(foe)),
    ),
    details: gm ? details(foe) : [],
    offers: gm ? [...(defeated ? [] : fightOffers(state, foe)), ...foeCorrections(foe)] : [],
  };
}
