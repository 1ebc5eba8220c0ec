import { correction, folded, some } from '../../../forms.ts';
import type { PlateParts } from '../../../game.ts';
import { quote } from '../../../screen/compose.ts';
import { firstOf, nameOptions } from '../../../screen/fields.ts';
import type { Offer } from '../../../screen/offers.ts';
import type { Widget } from '../../../screen/widgets.ts';
import { capitalised, dotted } from '../../../text.ts';
import { withPart } from '../../../view/offers.ts';
import type { LiminalSight } from '../kit.ts';
import { describeAttack } from '../rules/attack.ts';
import { isAble, isGone, isPresent, statusOf, upper } from '../rules/body.ts';
import { ABILITIES, type Fighter, type Foe, ROUTS, type State } from '../state.ts';
import {
  abilityField,
  attackOffer,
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
    fields,
  };
}

function powerOffers({ characters, foes }: State, foe: Foe): Offer[] {
  const power = (id: string, label: string, among: Fighter[]): Offer | false => {
    const victims = nameOptions(among.filter((each) => each !== foe && isPresent(each)));
    const command = `${id} as=${quote(foe.name)}`;
    return (
      victims.length > 0 && {
        id,
        label: `${label}…`,
        verb: label,
        command,
        fields: [firstOf('victim', 'Whom', victims)],
      }
    );
  };
  return some(
    foe.possesses && power('possess', 'Possess', characters),
    foe.consumes && power('consume', 'Consume', foes),
  );
}

function fightOffers(state: State, foe: Foe): Offer[] {
  const name = quote(foe.name);
  const party = state.characters.filter(isPresent).sort((a, b) => Number(isAble(b)) - Number(isAble(a)));
  const allies = state.foes.filter((other) => other !== foe && isPresent(other) && isAble(other));
  const extras = some<Offer>(
    { id: 'hurt', label: 'Hurt it', command: `hurt ${name}`, odds: true, fields: HURT_FIELDS },
    { id: 'stress', label: 'Stress it', command: `stress ${name}`, odds: true, fields: [GRADE_FIELD] },
    { id: 'save', label: 'Save', command: `roll as=${name}`, odds: true, fields: [abilityField(foe), ...EDGE_TOGGLES] },
    !foe.fearless && moraleOffer(state, foe),
  );
  return some<Offer>(
    party.length > 0 &&
      isAble(foe) && { ...withPart(attackOffer(foe, party, allies), `as=${name}`), label: 'Attacks…', verb: 'Attack' },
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
    correction(foe, 'status', 'Set status', [statusField(['ok', ...ROUTS, 'dead'])]),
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

export function foeParts(foe: Foe, { state, audience }: LiminalSight): PlateParts {
  const { hp, str, dex, ctrl, armor, seen, detachment, marks } = foe;
  const gm = audience.role === 'gm';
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
      marks.length > 0 && { kind: 'chips', id: 'marks', label: '', chips: markChips(foe) },
    ),
    details: gm ? details(foe) : [],
    offers: gm ? [...(defeated ? [] : fightOffers(state, foe)), ...corrections(foe)] : [],
  };
}
