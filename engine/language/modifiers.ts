import type { Word } from './words.ts';

/** A kind of thing that people write to change a roll, and how plain dice spell it. */
interface Kind {
  /** They are tried on the words in lower case, with a space before and after each. */
  patterns: RegExp[];
  spelling: string;
  /** It is dice of its own, and no change to others. */
  isDice?: boolean;
}

const NUMBER = String.raw`[-+]?\d+`;
const COUNT = '(?:\\d+|one|two|three|four|five|six|ten)';
const ENDS = '(?:low|high)(?:est|er)|best|worst';

/** Whole words, anywhere. */
const words = (source: string): RegExp => new RegExp(` (?:${source})(?= )`, 'u');
/** Words that are ordinary but for coming first, straight after the roll. */
const first = (source: string): RegExp => new RegExp(`^ (?:${source})(?= )`, 'u');
/** Words that are ordinary but for ending the label. */
const last = (source: string): RegExp => new RegExp(` (?:${source}) $`, 'u');
/** Words that are ordinary but for being the whole label. */
const alone = (source: string): RegExp => new RegExp(`^ (?:${source}) $`, 'u');

const KINDS: Kind[] = [
  {
    patterns: [words(String.raw`\d*[dw]f(?:\.\d|ate|udge)?(?:[-+]\d+)?|\d+[dw]f\S*`), alone('(?:fate|fudge) dice')],
    spelling: 'For four Fate dice, write 4d3-8.',
    isDice: true,
  },
  {
    patterns: [
      words(String.raw`(?:[^\s\p{L}]*|\S*[^\s\p{L}])(?:[dwдк]-?[\d%]|\d[dwд](?!\p{L}))\S*`),
      words(String.raw`\d+ [dw] \d+|d \d+|${COUNT} (?:more |extra |bonus |penalty )?(?:dice|die)`),
    ],
    spelling: 'Dice come first and in one sum, like 2d6+d4+1. For another roll, send another command.',
    isDice: true,
  },
  {
    patterns: [
      /(?<! (?:the|my|your|his|her|our|their)) (?:adv|dis|disadv|(?:dis)?advantage)(?= (?!of ))/,
      alone('(?:with )?(?:boons?|banes?|inspiration)'),
    ],
    spelling: 'Advantage follows the dice, like d20+5 adv or d20+5 dis.',
  },
  {
    patterns: [
      words(String.raw`(?:k[hl]?|d[hl])\d+|kh|kl|dh|dl|(?:keep|drop) (?:lowest|highest)`),
      words(`(?:keep|drop|take|discard) (?:the )?(?:${ENDS}) (?:${COUNT}|die|dice|rolls?)|(?:${ENDS}) (?:of )?\\d+`),
      last(`(?:keep|drop|take|discard) (?:the )?(?:${COUNT} )?(?:${ENDS})|(?:keep|drop) \\d+`),
      alone(`(?:(?:keep|drop) (?:low|high|${COUNT}))|${ENDS}`),
    ],
    spelling: 'To keep or drop dice, write them like 4d6kh3, 2d20kl1 or 4d6dl1.',
  },
  {
    patterns: [words(String.raw`r[or]?[<>=]*\d+|re-?roll(?:ing)? (?:any |all |on )?(?:\d+s?|ones)`), alone('re-?roll')],
    spelling: 'To roll a face again, write 4d6r1, or 4d6ro1 for only once.',
  },
  {
    patterns: [
      words(String.raw`i?e\d+|explod\w+ (?:on )?(?:\d+s?|sixes|dice)|\d+[ -]again`),
      first(String.raw`!+[p\d]*`),
      alone(String.raw`explod\w+|penetrating|p|e`),
    ],
    spelling: 'Dice that explode on their top face are written like 3d6!, and there is no other kind.',
  },
  {
    patterns: [words(String.raw`(?:t|f|cs|cf)[<>=]*\d+|count(?:ing)? (?:\d+s|sixes|successes|hits)`)],
    spelling: 'To count successes, write 6d10>=7.',
  },
  {
    patterns: [
      words(String.raw`\S*[<>]=? ?${NUMBER}\S*|\d+ or (?:less|more|under|over|lower|higher|better|below|above)|\d+\+`),
      words(`(?:dc|tn|ac|diff|difficulty|target|v|vs|versus)[.:]? ?(?:of )?${NUMBER}`),
      words(`(?:under|over|above|below|against|beats?|needs?|at least|at most|(?:less|more) than) ${NUMBER}`),
      last('[<>]=?'),
    ],
    spelling: 'A target follows the dice, like d20+5 vs 12, 2d6 >= 8 or d100 under 60.',
  },
  {
    patterns: [
      words(
        String.raw`\S*[+×÷±➕➖✖➗\p{No}]\S*|\S*[-*/^]\d+[^\s\p{L}]*|-\p{L}\S*|\d+[x*]|(?:\S*[-*/^]|[x%]) ${NUMBER}|x\d+`,
      ),
      words(`(?:plus|minus|times|(?:divided|multiplied) by) ${COUNT}|${COUNT} (?:times|bonus|penalty)`),
      words(
        String.raw`(?:add|subtract|bonus|penalty|modifier|mod|min|max|minimum|maximum):? (?:of )?\d+|m(?:i|a|in|ax)\d+`,
      ),
      words('(?:half|halved|double|doubled|triple|tripled) damage'),
      first(String.raw`plus|minus|[a-z]{1,2}\d+`),
      last('halved|doubled|tripled|squared|round(?:ed|ing)? (?:up|down)|[-*/]'),
      alone('half|halve|double|triple|twice|thrice|max|maximi[sz]ed'),
    ],
    spelling: 'Arithmetic is joined to the dice, like d20+5, 2d6*2 or d6/2. Division rounds down.',
  },
];

/**
 * The first thing in a label that looks like dice, arithmetic or a modifier, which the sender would expect to count.
 * A quotation is only ever a label.
 */
export function modifierIn(label: readonly Word[]): (Kind & { typed: string }) | undefined {
  const bare = label.flatMap(({ plain, quoted }) =>
    quoted ? [] : plain.replace(/^[([{]+|(?<=[^!])[)\]}.:!?]+$/g, ''),
  );
  const text = ` ${bare.join(' ')} `;
  for (const kind of KINDS) {
    const typed = kind.patterns.map((pattern) => pattern.exec(text)?.[0].trim()).find(Boolean);
    if (typed) return { ...kind, typed };
  }
  return undefined;
}
