import type { Arg, Move, MoveArgs } from '../../engine/screen/move.ts';
import { capitalised, dotted, hyphenated, listed } from '../../engine/text.ts';
import type { StepAction, StepWords } from '../../wire/run-sheet.ts';

/** The words and numbers that one part of a move holds. */
export function itemsIn(arg: Arg | undefined): string[] {
  if (arg === undefined || typeof arg === 'boolean' || arg === '') return [];
  if (Array.isArray(arg)) return arg.flatMap(itemsIn);
  return typeof arg === 'object' ? Object.entries(arg).map((pair) => pair.join(' ')) : [String(arg)];
}

const said = (arg: Arg | undefined): string => listed(itemsIn(arg));
const signed = (change: Arg | undefined): string => (Number(change) > 0 ? `+${change}` : said(change));
const whom = (arg: Arg | undefined): string =>
  listed(itemsIn(arg).map((name) => (/^(all|table)$/i.test(name) ? 'everyone' : name)));

/** Those whom it is about come first and by themselves, and then each other part under its key. */
function partsInWords({ who, as, label, ...others }: MoveArgs): string {
  const parts = Object.entries(others).map(([key, arg]) => {
    const name = hyphenated(key).replaceAll('-', ' ');
    return arg === true ? name : said(arg) && `${name} ${said(arg)}`;
  });
  return dotted(whom(who), said(as), said(label), parts.filter(Boolean).join(', '));
}

function clockInWords({ name, of, change, filled, rename, existing: _, ...flags }: MoveArgs): string {
  const moved = dotted(said(of) && `${of} segments`, signed(change), said(filled) && `${filled} filled`);
  return dotted(said(name), moved, said(rename) && `renamed ${rename}`, partsInWords(flags));
}

/** A foe's numbers are left out, since they are the GM's own even where the step is public. */
function moveInWords({ name, args }: Move, reveal = false): StepWords {
  switch (name) {
    case 'location':
      return { kicker: 'Location', title: said(args.name) || 'Clear the location' };
    case 'handout': {
      const title = said(args.title) || 'Take the handout down';
      return { kicker: 'Handout', title: said(args.to) ? `${title}, for ${whom(args.to)} off stream` : title };
    }
    case 'foe': {
      const several = Number(args.count) > 1;
      const seen = args.hidden || args.secret ? 'hidden' : reveal && 'on stream';
      const title = dotted(`${said(args.name)}${several ? ` × ${args.count}` : ''}`, seen);
      return { kicker: several ? 'Foes' : 'Foe', title };
    }
    case 'clock':
      return { kicker: 'Clock', title: clockInWords(args) };
    case 'ask':
      return { kicker: 'Ask for a roll', title: capitalised(partsInWords(args)) };
    default:
      return { kicker: capitalised(name), title: capitalised(partsInWords(args) || name) };
  }
}

export function wordsOf(step: StepAction): StepWords {
  if (step.kind === 'move') return moveInWords(step.move, step.reveal);
  return step.kind === 'sound'
    ? { kicker: 'Sound', title: step.name || 'A sound' }
    : { kicker: 'OBS scene', title: step.scene };
}
