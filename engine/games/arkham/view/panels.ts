import { some, whoField } from '../../../kit/legacy-forms.ts';
import { everyone, isHidden } from '../../../play/cast.ts';
import { quote } from '../../../screen/compose.ts';
import { bareNumber, choice, labelField, number, SECRET_FIELD } from '../../../screen/fields.ts';
import type { Offer, Option } from '../../../screen/offers.ts';
import type { Panel } from '../../../screen/view.ts';
import type { ListRow } from '../../../screen/widgets.ts';
import { capitalised, namesOf, plural } from '../../../text.ts';
import type { Table } from '../kit.ts';
import { diesWithin, MINUTES } from '../rules/injury.ts';
import { isPresent, isStanding, obstacle, turnName } from '../rules/person.ts';
import { turnAfter, usualMinutes } from '../rules/scenes.ts';
import { LONGEST_SCENE } from '../settings.ts';
import { SKILLS } from '../skills.ts';
import type { State } from '../state.ts';
import { adding } from './adding.ts';
import { DAMAGE_FIELDS, HORROR_FIELD } from './corrections.ts';
import { difficultyField, edgeFields } from './fields.ts';

const plainOptions = (words: readonly string[]): Option[] =>
  words.map((word) => ({ label: capitalised(word), text: word }));

/** Asks first, if moving on would cost someone a reaction or their life. */
function movingOn(table: Table): Pick<Offer, 'confirm'> {
  const { state } = table;
  const minutes = usualMinutes(table);
  const dying = everyone(state).filter((person) => !isHidden(person) && diesWithin(state, person, minutes));
  const costs = some(
    state.prompts.some(({ kind }) => kind === 'reaction') && 'An attack that still waits for a reaction will land.',
    dying.length > 0 && `This scene takes ${plural(minutes, 'minute')}, and ${namesOf(dying)} will die untreated.`,
  );
  return costs.length ? { confirm: `${costs.join(' ')} Go on?` } : {};
}

const timedScene = (table: Table): Offer => ({
  id: 'timed',
  label: 'Next scene, with a length',
  verb: 'Next scene',
  command: 'scene',
  extra: true,
  fields: [number('minutes', 'Minutes that this one took', [0, LONGEST_SCENE], usualMinutes(table))],
  ...movingOn(table),
});

function scenes(table: Table, more: Offer[]): Panel {
  const { state } = table;
  const { fight } = state;
  const go = (id: string, label: string, command: string): Offer => ({ id, label, command, ...movingOn(table) });
  const time: Offer = {
    id: 'wait',
    label: 'Pass time',
    command: 'wait',
    fields: [
      bareNumber('How many', [1, 999], 1),
      choice('unit', 'Of what', plainOptions(Object.keys(MINUTES)), { initial: ['hours'] }),
    ],
  };
  if (!fight) {
    const offers = [
      go('next', 'Next scene', 'scene'),
      go('fight', 'Start a fight', 'fight'),
      go('ambush', 'Ambush them', 'fight gm'),
      ...more,
      { ...time, extra: more.length > 0 },
      timedScene(table),
    ];
    return { id: 'scene', title: `Scene ${state.scene}`, place: 'top', widgets: [], offers };
  }
  const toAct = everyone(state).filter((person) => isPresent(person) && !obstacle(state, person, 'action'));
  const left = toAct.length > 2 ? `${toAct.length} to act` : toAct.length ? `${namesOf(toAct)} to act` : 'all done';
  const next = go('next', turnAfter(fight).up === 'gm' ? "Start GM's turn" : "Start investigators' turn", 'next');
  return {
    id: 'scene',
    title: `Round ${fight.round} · ${capitalised(turnName(fight.up))} · ${left}`,
    place: 'top',
    widgets: [],
    offers: [{ ...next, tone: toAct.length ? undefined : 'good' }, ...more, go('end', 'End the fight', 'scene')],
  };
}

function perils({ characters }: State): Offer[] {
  const party = characters.filter(isPresent);
  if (!party.length) return [];
  const who = whoField(party);
  const fields = [
    who,
    choice('skill', 'Skill', plainOptions(SKILLS)),
    difficultyField(true),
    ...edgeFields(true),
    SECRET_FIELD,
    labelField('Search the study', { extra: true }),
  ];
  return [
    { id: 'ask', label: 'Ask', command: 'ask', fields },
    { id: 'horror', label: 'Horror', verb: 'Deal horror', command: 'horror', fields: [who, HORROR_FIELD] },
    { id: 'hurt', label: 'Damage', verb: 'Deal damage', command: 'hurt', fields: [who, ...DAMAGE_FIELDS] },
  ];
}

function ideas({ characters }: State): Panel[] {
  const rows = characters.flatMap(({ name, idea }): ListRow[] => {
    const offers = ['approve', 'decline'].map((id) => ({
      id,
      label: capitalised(id),
      command: `${id} ${quote(name)}`,
    }));
    return idea ? [{ text: idea.text, detail: `${name} offers ${idea.cost} insight`, tone: 'mind', offers }] : [];
  });
  return rows.length
    ? [
        {
          id: 'ideas',
          title: 'Ideas',
          place: 'top',
          secret: true,
          widgets: [{ kind: 'list', id: 'ideas', label: '', rows }],
          offers: [],
        },
      ]
    : [];
}

/** As many as one command can name. */
const MOST_CLEARED = 10;

function clearing({ foes }: State): Offer[] {
  const fallen = foes
    .filter((npc) => npc.stance === 'enemy' && !isHidden(npc) && !isStanding(npc))
    .slice(0, MOST_CLEARED);
  const command = `remove ${fallen.map(({ name }) => quote(name)).join(' ')}`;
  return fallen.length ? [{ id: 'clear', label: 'Clear the defeated', command }] : [];
}

export function gmPanels(table: Table): Panel[] {
  const { state } = table;
  const offers = perils(state);
  // An open form is the quickest way to ask, but NPCs and their prompts need its room.
  const open = offers.length > 0 && !state.fight && !state.foes.length;
  const form: Panel = { id: 'ask', title: 'Ask, frighten or hurt', look: 'form', widgets: [], offers };
  return [
    ...adding(state),
    scenes(table, open ? [] : [...offers, ...clearing(state)]),
    ...ideas(state),
    ...(open ? [form] : []),
  ];
}
