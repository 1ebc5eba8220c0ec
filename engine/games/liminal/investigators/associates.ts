import { newcomerName } from '../../../kit/index.ts';
import { LIMITS } from '../../../limits.ts';
import { named, nameOptions, offer, one, required, text, whole } from '../../../parts/index.ts';
import { notNow } from '../../../play/index.ts';
import type { Offer } from '../../../screen/index.ts';
import { dotted } from '../../../text.ts';
import { pickingOffer } from '../common/parts.ts';
import { announce } from '../common/showing.ts';
import { isGone, isPresent, mustBeInPlay } from '../common/status.ts';
import { itemCalled } from '../gear/inventory.ts';
import { ABILITIES, type State } from '../state.ts';
import { characters, command } from '../types.ts';
import { addCharacter, rollScores, vacateSeat } from './creation.ts';
import { addStartingItem } from './starting-gear.ts';
import { unseenStory } from './story.ts';

const WAGE = { associate: 75, expert: 300 };

const EXPERT_HP = 3;

const hire = command({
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
    const associate = addCharacter(turn, name);
    rollScores(turn, associate, expert ? ABILITIES : undefined);
    if (expert) associate.hp = associate.max.hp = EXPERT_HP;
    associate.hired = { wage, by: employer, expertise: expert };
    associate.story = unseenStory(turn);
    addStartingItem(turn, associate, itemCalled(expert ? `Tools: ${expert}` : 'Baton'));
    const aside = dotted(expert ? `Expert: ${expert}` : associate.story.background, `$${wage} a day`);
    announce(turn, associate, 'is hired', { moment: 'arrival', tone: 'ink', aside });
  },
});

const become = command({
  name: 'become',
  about: 'Take over an associate, if your seat has no living character.',
  who: 'anyone',
  parts: { who: required(one(characters), 'Become whom?', 'Name an associate.') },
  run(turn, { who }) {
    vacateSeat(turn);
    if (!mustBeInPlay(who).hired) notNow('not-an-associate', `${who.name} is not an associate.`);
    // A seat follows whichever character its command adds, so the associate takes a new id.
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

export const ASSOCIATE_COMMANDS = [hire, become];

export function hireOffer({ characters }: State): Offer {
  const options = nameOptions(characters.filter((each) => isPresent(each) && !each.hired));
  return offer(hire, {
    label: 'An associate',
    verb: 'Hire',
    note: `An associate costs $${WAGE.associate} a day, and an expert $${WAGE.expert}`,
    fields: ['name', 'expert', options.length > 0 && { part: 'by', options }, 'wage'],
  });
}

export function becomeOffer({ characters }: State): Offer | false {
  const associates = characters.filter((each) => each.hired && !isGone(each));
  return pickingOffer(become, 'who', associates, { label: 'An associate', verb: 'Take them over' });
}
