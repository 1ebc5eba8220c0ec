import { inQuotes } from '../engine/play/faults.ts';
import { capitalised, hyphenated, sentence } from '../engine/text.ts';

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

export interface Fault {
  path: Path;
  message: string;
}

/** Makes one sentence or two of a fault and its place. */
export type Wording = (fault: Fault) => string;

/** As a program wants it: `entries[3].at`. */
export const pathAsText = (path: Path): string =>
  path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');

export const placed = (place: string, message: string): string =>
  sentence(place ? `${capitalised(place)}: ${message}` : message);

/** Puts a subject in the place of a message's "This". */
export const saidOf = (subject: string, message: string): string =>
  message.replace(/^This(?= (is|needs|must|may) )/, () => subject);

const PLURAL = /^[a-z]+[^s]s$/;

const inWords = (key: string): string =>
  /^[a-z][a-zA-Z]{0,30}$/.test(key) ? hyphenated(key).replaceAll('-', ' ') : inQuotes(key);

const singular = (key: string): string => (PLURAL.test(key) ? key.replace(/ies$/, 'ys').slice(0, -1) : key);

/** A path as someone reads it, counting from 1: `scene “The Jars”, option 2, label`. */
function placeIn([step, ...rest]: Path): string[] {
  if (step === undefined) return [];
  if (typeof step === 'number') return [`row ${step + 1}`, ...placeIn(rest)];
  const [key, [next, ...further]] = [String(step), rest];
  if (typeof next === 'number') return [`${inWords(singular(key))} ${next + 1}`, ...placeIn(further)];
  if (typeof next === 'string' && PLURAL.test(key)) return [`${singular(key)} ${inQuotes(next)}`, ...placeIn(further)];
  return [inWords(key), ...placeIn(rest)];
}

export const inFile: Wording = ({ path, message }) => placed(placeIn(path).join(', '), message);

/** What the pages call the parts of a request whose keys say too little. */
const CALLED = new Map([
  ['url', 'address'],
  ['once', 'link'],
  ['args', 'move'],
  ['breakMinutes', 'number of minutes'],
  ['seconds', 'number of seconds'],
  ['options', 'list of answers'],
  ['when', 'moment'],
]);

/** A request comes from a form, where nobody sees its keys. So the thing is named only if the message does not name it. */
export const inRequest: Wording = ({ path, message }) => {
  const key = path.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'request' : (CALLED.get(key) ?? inWords(key));
  return sentence(saidOf(`The ${subject}`, message));
};
