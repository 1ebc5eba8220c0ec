import { correction, folded, some } from '../../../kit/legacy-forms.ts';
import type { PlateContent } from '../../../play/game.ts';
import { quote } from '../../../screen/compose.ts';
import { choice, firstOf, nameOptions, SECRET_FIELD } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Widget } from '../../../screen/widgets.ts';
import { capitalised, dotted } from '../../../text.ts';
import { filledIn } from '../../../view/offers.ts';
import type { LiminalViewContext } from '../kit.ts';
import { describeAttack, strikesOf } from '../rules/attack.ts';
import { hasEscaped, isAble, isGone, isKnown, isPresent, statusOf, upper } from '../rules/body.ts';
import { dronesIn } from '../rules/creatures.ts';
import { ABILITIES, type Fighter, type Foe, ROUTS, type State } from '../state.ts';
import {
  abilityField,
  attackOffer,
  douseOffer,
  EDGE_TOGGLES,
  GRADE_FIELD,
  HURT_FIELDS,
  markChips,
  marksCorrection,
  meterOf,
  numberFields,
  statusField,
  yesNoField,
} from './fields.ts';

export function moraleOffer({ foes }: State, foe: Foe): Offer {
  const leaders = foes.filter((other) => other.band.id !== foe.band.id && isPresent(other));
  const options = leaders.map(({ name, ctrl }) => ({ label: `${name} ${ctrl}`, text: `leader=${quote(name)}` }));
  const fields = some(
    leaders.length > 0 && firstOf('leader', 'CTRL', [{ label: `Their own ${foe.ctrl}`, text: '' }, ...options]),
  );
  return {
    id: 'morale',
    label: 'Morale',
    verb: 'Roll morale',
    command: `morale ${quote(foe.name)}`,
    odds: true,
    fields: [...fields, SECRET_FIELD],
  };
}

/** For what a foe does to someone whom the players know of. */
const warningFor = (foe: Foe): string | undefined =>
  isKnown(foe) ? undefined : 'Hidden: this reveals it, unless you tick Secret';

function powerOffers(state: State, foe: Foe): Offer[] {
  const power = (id: string, label: string, among: Fighter[]): Offer | false => {
    const victims = nameOptions(among.filter((each) => each !== foe && isPresent(each)));
    const command = `${id} as=${quote(foe.name)}`;
    return (
      victims.length > 0 && {
        id,
        label: `${label}…`,
        verb: label,
        command,
        note: warningFor(foe),
        fields: [firstOf('victim', 'Whom', victims), SECRET_FIELD],
      }
    );
  };
  return some(
    foe.possesses && power('possess', 'Possess', state.characters),
    foe.consumes && power('consume', 'Consume', dronesIn(state)),
  );
}

function foeAttackOffer(state: State, foe: Foe, party: Fighter[]): Offer {
  const allies = state.foes.filter((other) => other !== foe && isPresent(other) && isAble(other));
  const delegates = foe.attacks.some(({ delegated }) => delegated);
  const drones = delegates ? nameOptions(dronesIn(state).filter(isKnown), 'through=') : [];
  const strikes = strikesOf(foe).filter(({ attack }) => drones.length > 0 || !attack.delegated);
  const offer = filledIn(attackOffer(foe, party, allies, strikes), { as: foe.id }, foe.name);
  const through = drones.length > 1 && choice('through', 'Cast through', drones, { optional: true, extra: true });
  const lack = delegates && !drones.length && 'His spells need a drone in the scene';
  return {
    ...offer,
    label: 'Attacks…',
    verb: 'Attack',
    note: dotted(warningFor(foe), lack) || undefined,
    fields: some(...(offer.fields ?? []), through),
  };
}

function fightOffers(state: State, foe: Foe): Offer[] {
  const name = quote(foe.name);
  const fighting = (who: Fighter): number => Number(isAble(who) && !hasEscaped(who));
  const party = state.characters.filter(isPresent).sort((a, b) => fighting(b) - fighting(a));
  const extras = some<Offer>(
    { id: 'hurt', label: 'Hurt it', command: `hurt ${name}`, odds: true, fields: [...HURT_FIELDS, SECRET_FIELD] },
    { id: 'stress', label: 'Stress it', command: `stress ${name}`, odds: true, fields: [GRADE_FIELD, SECRET_FIELD] },
    {
      id: 'save',
      label: 'Save',
      command: `roll as=${name}`,
      odds: true,
      fields: [abilityField(foe), ...EDGE_TOGGLES, SECRET_FIELD],
    },
    !foe.fearless && moraleOffer(state, foe),
  );
  return some<Offer>(
    party.length > 0 && isAble(foe) && foeAttackOffer(state, foe, party),
    douseOffer(foe),
    ...(isAble(foe) ? powerOffers(state, foe) : []),
    ...folded(extras),
  );
}

function corrections(foe: Foe): Offer[] {
  const fields = [
    ...numberFields(foe),
    yesNoField('detachment', 'A detachment', foe.detachment),
    yesNoField('fearless', 'Never flees', foe.fearless),
  ];
  return [
    correction(foe, 'correct', 'Correct numbers', fields),
    correction(foe, 'status', 'Set status', [statusField(['ok', 'unconscious', ...ROUTS, 'dead'])]),
    marksCorrection(foe),
  ];
}

function details(foe: Foe): Widget[] {
  const numbers = [
    ...ABILITIES.map((each) => `${upper(each)} ${foe[each]}`),
    ...foe.attacks.map((attack) => `${attack.name} ${describeAttack(attack)}`),
  ];
  return some<Widget>(
    { kind: 'chips', id: 'numbers', label: '', chips: numbers.map((text) => ({ text })) },
    foe.about !== undefined && { kind: 'card', id: 'about', label: 'What it is', body: foe.about },
    foe.critical !== undefined && { kind: 'card', id: 'critical', label: 'On critical damage', body: foe.critical },
  );
}

export function foeParts(foe: Foe, { state, audience }: LiminalViewContext): PlateContent {
  const { hp, str, dex, ctrl, armor, seen, detachment, marks } = foe;
  const gm = audience.role === 'gm';
  const chips = markChips(foe);
  const [status, defeated] = [statusOf(foe), isGone(foe)];
  const word = (detachment && { dead: 'Destroyed', down: 'Routed' }[status as string]) || capitalised(status);
  return {
    values: gm || seen === 'revealed' ? { defeated, status, hp, str, dex, ctrl, armor, marks } : { defeated },
    subtitle: dotted(detachment && 'Detachment', armor > 0 && `Armour ${armor}`) || undefined,
    status:
      status !== 'ok'
        ? { text: word, tone: 'good' }
        : seen === 'hidden'
          ? { text: 'Hidden', tone: 'muted' }
          : undefined,
    condition: defeated ? 'gone' : undefined,
    widgets: some<Widget>(
      meterOf(foe, 'hp'),
      meterOf(foe, 'str'),
      ctrl < foe.max.ctrl && meterOf(foe, 'ctrl'),
      chips.length > 0 && { kind: 'chips', id: 'marks', label: '', chips },
    ),
    details: gm ? details(foe) : [],
    offers: gm ? [...(defeated ? [] : fightOffers(state, foe)), ...corrections(foe)] : [],
  };
}
