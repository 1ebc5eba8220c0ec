import { play, preview } from '../../engine/play/play.ts';
import { wordedFor } from '../../engine/play/refusal.ts';
import { moveFrom } from '../../engine/secrets/answers.ts';
import { disclosureWarning } from '../../engine/secrets/warning.ts';

/** Tests send a command as text, as a move, or as what a form composed. */
export const inputOf = (sent) => (typeof sent === 'string' ? { text: sent } : 'name' in sent ? { move: sent } : sent);

/** For the message of a failed assertion. */
export const described = (sent) => (typeof sent === 'string' ? sent : JSON.stringify(sent));

const asTheController =
  (work, ifRefused = (refusal) => refusal) =>
  (table, { input, ...rest }) => {
    const read = moveFrom(table, inputOf(input), rest.caller);
    const answer = read.move ? work(table, { move: read.move, ...rest }) : ifRefused(read);
    return answer?.ok === false ? wordedFor(inputOf(input), answer) : answer;
  };

/** Each takes `{ input, caller }`, and reads text as the controller does. */
export const playInput = asTheController(play);
export const previewInput = asTheController(preview);
export const warningFor = asTheController(disclosureWarning, () => undefined);
