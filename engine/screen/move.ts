/** What a move holds for one part. Characters, foes, items and prompts are given by id. */
export type Arg = string | number | boolean | readonly Arg[] | MoveArgs;

export interface MoveArgs {
  [part: string]: Arg | undefined;
}

/** One use of a command, as JSON. */
export interface Move {
  name: string;
  args: MoveArgs;
}

/** A command as it arrives: typed in chat or the command box, or sent as a move. */
export type CommandInput = { text: string } | { move: Move };

export const withArgs = ({ name, args }: Move, more: MoveArgs): Move => ({ name, args: { ...args, ...more } });

/** As it is typed in a field: "4, 1" or "stealth 4, charm 2". */
export function asTyped(arg: Arg): string {
  if (Array.isArray(arg)) return arg.join(', ');
  return typeof arg === 'object' ? asTyped(Object.entries(arg).map((pair) => pair.join(' '))) : String(arg);
}
