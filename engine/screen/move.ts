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
