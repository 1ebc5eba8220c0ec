import { JSONParser, type ParsedElementInfo, TokenType } from '@streamparser/json';
import type { Path } from './fault-wording.ts';
import { faultAt, Problem } from './problem.ts';

/** Nothing that Doomcast takes is nested half as deep. */
const DEEPEST = 32;
/** The parser holds each text or number whole, so their length is limited. */
const LONGEST_BYTES = 2 ** 20;

/** A value that has just been read, with the list or object that it is in. */
export type Read = ParsedElementInfo;

export const pathRead = ({ stack, key }: Read): Path =>
  [...stack.map((outer) => outer.key), key].filter((step) => step !== undefined);

interface Position {
  line: number;
  column: number;
}

function after({ line, column }: Position, text: string): Position {
  const lines = text.split('\n');
  const last = lines.at(-1)?.length ?? 0;
  return { line: line + lines.length - 1, column: lines.length > 1 ? last + 1 : column + last };
}

/** Reads JSON as it comes, and refuses it at its first fault. `watch` sees each value, innermost first, and may refuse too. */
export class JsonReader {
  private readonly parser = new JSONParser({ emitPartialTokens: true });
  private value: unknown;
  private depth = 0;
  /** Where the text being read starts. The parser counts in bytes. */
  private position: Position = { line: 1, column: 1 };
  private offset = 0;
  private tokenOffset: number | undefined;

  constructor(watch: (read: Read) => void = () => {}) {
    this.parser.onToken = ({ token, offset }) => {
      this.tokenOffset = offset;
      if (this.offset - offset > LONGEST_BYTES)
        throw faultAt([], `Line ${this.position.line}: This text is far too long.`);
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
      if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++this.depth > DEEPEST) {
        throw faultAt(
          [],
          `This is nested more than ${DEEPEST} deep, which is deeper than anything that Doomcast takes.`,
        );
      }
    };
    this.parser.onValue = (read) => {
      watch(read);
      if (read.stack.length === 0) this.value = read.value;
    };
  }

  write(text: string): void {
    const bytes = Buffer.from(text);
    try {
      this.parser.write(bytes);
    } catch (thrown) {
      throw thrown instanceof Problem ? thrown : this.unexpected(bytes, String(thrown));
    }
    this.position = after(this.position, text);
    this.offset += bytes.length;
  }

  /** Gives what was read. Blank text is an empty object. */
  end(): unknown {
    try {
      if (!this.parser.isEnded) this.parser.end();
    } catch (thrown) {
      throw thrown instanceof Problem ? thrown : notJson(this.position, 'it ends too soon');
    }
    return this.value === undefined ? {} : this.value;
  }

  private unexpected(bytes: Buffer, message: string): Problem {
    // The parser gives a stray character's offset only in its message. Any other fault is that of the last token.
    const offset = Number(/absolute position "(\d+)"/.exec(message)?.[1] ?? this.tokenOffset) - this.offset;
    const { line, column } = after(this.position, bytes.toString('utf8', 0, Math.max(0, offset)));
    // A token may have begun in the text before this.
    if (offset < 0) return notJson({ line, column: Math.max(1, column + offset) }, 'this value is not expected there');
    const found = /^[\r\n]|^[^\r\n]{1,12}/u.exec(bytes.toString('utf8', offset))?.[0] ?? '';
    return notJson({ line, column }, `${found.trim() ? `“${found}”` : 'a line end or a tab'} is not expected there`);
  }
}

const notJson = ({ line, column }: Position, cause: string): Problem =>
  new Problem(400, 'bad-json', `This is not valid JSON at line ${line}, column ${column}: ${cause}.`);
