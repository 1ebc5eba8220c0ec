import { newFacts, nothingChanges } from '../../../kit/index.ts';
import { isFoe } from '../../../play/index.ts';
import { listed, sentence } from '../../../text.ts';
import { diceLeft, diceText, inPool, limitOf } from '../pool.ts';
import type { Person } from '../state.ts';
import { INVESTIGATOR_STATS, NPC_STATS, SKILLS, skillName } from '../stats.ts';

// Puts a correction into the words of the pages, for the log.

const statsInWords = <Key extends string>(
  parts: Record<Key, { picker: { label?: string } }>,
  holder: Record<NoInfer<Key>, unknown>,
): string[] => (Object.keys(parts) as Key[]).map((key) => `${parts[key].picker.label} ${holder[key]}`);

/** Each of someone's numbers, as it follows "has". */
const numbersOf = (person: Person): string[] => [
  ...SKILLS.map((skill) => `${skillName(skill)} ${person.skills[skill]}+`),
  `${diceText(diceLeft(person))} in the pool`,
  diceText(inPool(person).horror, 'horror'),
  `a limit of ${limitOf(person)}`,
  `a maximum of ${person.maximum}`,
  `Horror ${person.horror}`,
  `${person.shaken} added to trauma rolls`,
  ...(isFoe(person) ? statsInWords(NPC_STATS.parts, person) : statsInWords(INVESTIGATOR_STATS.parts, person)),
];

const FATE_WORDS = { ok: 'in play', dead: 'dead', lost: 'lost forever' };
const STANCE_WORDS = { enemy: 'an enemy', neutral: 'neutral', ally: 'an ally' };

/** What else can be corrected, as it follows "is". */
const standingOf = (person: Person): string[] => [
  `called ${person.name}`,
  FATE_WORDS[person.fate],
  ...(isFoe(person) ? [STANCE_WORDS[person.stance]] : []),
];

/** Says only what differs. */
export function changesInWords(before: Person, after: Person): string {
  const changed = (verb: string, factsOf: (person: Person) => string[]): string[] => {
    const facts = newFacts(before, after, factsOf);
    return facts.length ? [`${verb} ${listed(facts)}`] : [];
  };
  const changes = [...changed('is now', standingOf), ...changed('now has', numbersOf)];
  return changes.length ? sentence(`${before.name} ${changes.join(', and ')}`) : nothingChanges(before.name);
}
