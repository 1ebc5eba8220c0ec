import { commandCalled } from '../play/commands.ts';
import type { Game } from '../play/game.ts';
import type { CommandInput, MoveArgs } from '../screen/move.ts';
import { headOf } from './head.ts';

/** An `amend` or, with no parts, an `undo SEQ`. The parts, typed or a move's, can be read only once the entry is known. */
export interface AmendmentAsked {
  seq: number;
  parts: string | MoveArgs | undefined;
}

const NUMBER_FIRST = /^(?:entry |seq ?= ?)?[#＃]?([\d０-９]{1,9})(?:[ ,:]+(.*))?$/i;

/** Gives nothing for any other command. One of these two with no number is played, and refused, as any other is. */
export function amendIn(game: Game, input: CommandInput): AmendmentAsked | undefined {
  const asked = (name: string | undefined, seq: unknown, parts: string | MoveArgs): AmendmentAsked | undefined => {
    if (typeof seq !== 'number' || !Number.isSafeInteger(seq)) return undefined;
    if (name === 'amend') return { seq, parts };
    return name === 'undo' && !Object.keys(parts).length ? { seq, parts: undefined } : undefined;
  };
  if ('move' in input) {
    const { seq, ...parts } = input.move.args;
    return asked(commandCalled(game, input.move.name)?.name, seq, parts);
  }
  const { command, rest } = headOf(game, input.text);
  const [, number, parts = ''] = NUMBER_FIRST.exec(rest.trim()) ?? [];
  return asked(command?.name, number && Number(number.normalize('NFKC')), parts);
}
