import { newcomerName } from '../../../kit/forms.ts';
import { LIMITS } from '../../../limits.ts';
import { words } from '../../../parts/choices.ts';
import { named, one } from '../../../parts/names.ts';
import { whole } from '../../../parts/numbers.ts';
import { required } from '../../../parts/part.ts';
import { newName, text } from '../../../parts/texts.ts';
import { answering, follow } from '../../../play/prompts.ts';
import { notNow, notUnderstood } from '../../../play/refusal.ts';
import { dotted, fold, hasWord, listed } from '../../../text.ts';
import { isGone, mustBeInPlay, upper } from '../rules/body.ts';
import { enter, rollScores, rollStory, unseenStory } from '../rules/creation.ts';
import { itemCalled } from '../rules/inventory.ts';
import { announce } from '../rules/showing.ts';
import { issue, rollGear } from '../rules/starting-gear.ts';
import { ABILITIES, type Ability, SCORES } from '../state.ts';
import { CREATION } from '../tables.ts';
import { characters, command, type LiminalTurn } from '../types.ts';
import { ABILITY_SPELLINGS } from './parts.ts';

const WAGE = { associate: 75, expert: 300 };
const EXPERT_HP = 3;

/** A seat plays one living character. Its dead one leaves the stream for the newcomer. */
function vacateSeat(turn: LiminalTurn): void {
  if (turn.caller.role === 'gm' || !turn.acting) return;
  const former = turn.actor();
  if (!isGone(former)) notNow('has-character', `You are playing ${former.name}, who is still in the story.`);
  former.away = true;
}

export const create = command({
  name: 'create',
  about:
    'Make an investigator with the dice, if your seat has no living one. It rolls STR, DEX, CTRL and HP, and prompts the rest.',
  who: 'anyone',
  parts: { name: newcomerName('character', 'Ada Marsh', 'create Ada') },
  run(turn, { name }) {
    vacateSeat(turn);
    const character = enter(turn, name);
    rollScores(turn, character);
    follow(turn, { kind: 'swap', subject: character.id });
  },
});

const twoAbilities = words('ability', ABILITIES, {
  spellings: ABILITY_SPELLINGS,
  leadIns: ['and', 'with', 'for'],
  usage: 'ability ability',
});

function settleAbilities(turn: LiminalTurn, [a, b, third]: Ability[]): void {
  const character = turn.actor();
  if (a && (!b || a === b || third)) notUnderstood('missing-part', 'Name two abilities, as in: swap str dex');
  answering(turn, 'swap', 'swap');
  if (a && b) for (const scores of [character, character.max]) [scores[a], scores[b]] = [scores[b], scores[a]];
  const scores = dotted(...SCORES.map((score) => `${upper(score)} ${character[score]}`));
  turn.note(`${character.name} ${a && b ? `swaps ${upper(a)} and ${upper(b)}` : 'keeps the rolls'}: ${scores}.`, {
    subject: character.id,
  });
  follow(turn, { kind: 'story', subject: character.id });
}

export const swap = command({
  name: 'swap',
  aliases: ['keep'],
  about: "Swap two of a new investigator's abilities or, with none named, keep them as rolled.",
  who: 'anyone',
  parts: { abilities: twoAbilities },
  run: (turn, { abilities }) => settleAbilities(turn, abilities),
});

export const story = command({
  name: 'story',
  about: "Roll a new investigator's background, first encounter, nine traits and age, but for what you choose.",
  who: 'anyone',
  parts: {
    background: text(LIMITS.nameLength, { label: 'Choose a background', extra: true }),
    encounter: whole({ min: 1, max: CREATION.encounters.length }, { label: 'Choose a first encounter', extra: true }),
    age: whole({ min: 1, max: 150 }, { label: 'Choose an age', extra: true }),
  },
  run(turn, chosen) {
    answering(turn, 'story', 'story');
    rollStory(turn, turn.actor(), chosen);
  },
});

export const pack = command({
  name: 'pack',
  about: "Roll a new investigator's phone, cash, weapon, gear, memento and bonus item.",
  who: 'anyone',
  parts: {},
  run(turn) {
    answering(turn, 'gear', 'starting gear');
    rollGear(turn, turn.actor());
  },
});

export const pick = command({
  name: 'pick',
  about: 'Choose among the starting weapons that the dice gave. With none named, the first.',
  who: 'anyone',
  parts: { weapon: newName('Weapon', { label: 'Weapon' }) },
  run(turn, { weapon }) {
    const character = turn.actor();
    const { options } = answering(turn, 'pick', 'choice of weapon');
    const chosen = options.find(
      (option) => weapon === undefined || fold(option) === fold(weapon) || hasWord(option, weapon),
    );
    if (!chosen) notUnderstood('bad-choice', `It can be ${listed(options, 'or')}.`);
    turn.note(`${character.name} picks ${chosen}.`, { subject: character.id });
    issue(turn, character, itemCalled(chosen));
  },
});

export const hire = command({
  name: 'hire',
  about:
    'Roll an associate, with a d6 weapon, or an expert, with 3 HP and their tools. Whoever hires them pays each day.',
  who: 'gm',
  parts: {
    name: newcomerName('character', 'Sam Okoro', 'hire Sam by=Ada'),
    expert: text(LIMITS.nameLength - 10, { label: 'Expert in', placeholder: 'Leave empty for a plain associate' }),
    by: named(characters, { label: 'Paid each day by' }),
    wage: whole(
      { min: 0, max: 100_000 },
      { label: `Dollars a day, if not ${WAGE.associate} or ${WAGE.expert}`, extra: true },
    ),
  },
  run(turn, { name, expert = '', by, wage = expert ? WAGE.expert : WAGE.associate }) {
    const employer = by ? mustBeInPlay(by).id : null;
    const associate = enter(turn, name);
    rollScores(turn, associate, expert ? ABILITIES : undefined);
    if (expert) associate.hp = associate.max.hp = EXPERT_HP;
    associate.hired = { wage, by: employer, expertise: expert };
    associate.story = unseenStory(turn);
    issue(turn, associate, itemCalled(expert ? `Tools: ${expert}` : 'Baton'));
    const aside = dotted(expert ? `Expert: ${expert}` : associate.story?.background, `$${wage} a day`);
    announce(turn, associate, 'is hired', { moment: 'arrival', tone: 'ink', aside });
  },
});

export const become = command({
  name: 'become',
  about: 'Take over an associate, if your seat has no living character.',
  who: 'anyone',
  parts: { who: required(one(characters), 'Become whom? Name an associate.') },
  run(turn, { who }) {
    vacateSeat(turn);
    if (!mustBeInPlay(who).hired) notNow('not-an-associate', `${who.name} is not an associate.`);
    // A seat follows the character that its command brings in, so they come in afresh.
    if (turn.caller.role === 'seat') {
      const id = turn.id();
      for (const prompt of turn.state.prompts) if (prompt.subject === who.id) prompt.subject = id;
      for (const { hired } of turn.state.characters) if (hired?.by === who.id) hired.by = id;
      who.id = id;
    }
    Object.assign(who, { hired: null, away: false });
    announce(turn, who, 'steps up', { moment: 'arrival', tone: 'ink', aside: 'An associate no longer' });
  },
});

export const CREATION_COMMANDS = [create, swap, story, pack, pick, hire, become];
