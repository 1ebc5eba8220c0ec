import { notUnderstood } from '../play/refusal.ts';
import type { Scope } from '../play/scope.ts';
import type { Arg, MoveArgs } from '../screen/move.ts';
import type { Usage } from '../screen/usage.ts';
import { didYouMean, fold, quoted, sentence } from '../text.ts';
import { hasLabel, keywordIn, takesAny } from './grammar.ts';
import { modifierIn } from './modifiers.ts';
import { looksLikeDice } from './readers/dice.ts';
import type { Grammar, Term } from './syntax.ts';
import { isOwnWord, listTakes, type Progress } from './two-readings.ts';
import { isStrayNumber, refuseTypo } from './typos.ts';
import { isNumber, isOneOf, joined, type Word } from './words.ts';

/** Reads one command's words into its arguments. It never guesses. */
class Reader {
  private readonly command: string;
  /** How the command is written, for refusals. */
  private readonly usage: string;
  private readonly found: MoveArgs = {};
  private readonly label: Word[] = [];
  /** It was given as `label=`, so no other part is looked for in it. */
  private labelIsNamed = false;
  /** The key of the part that was read last. */
  private latest = '';

  constructor(
    private readonly words: Word[],
    private readonly grammar: Grammar,
    private readonly scope: Scope,
    { name, usage }: Usage,
  ) {
    this.command = name;
    this.usage = ` Write it as: ${usage}`;
  }

  args(): MoveArgs {
    const { words } = this;
    const free = this.grammar.terms.find(({ syntax }) => syntax.takes === 'everything');
    if (free && words.length) this.read(free, words.splice(0));
    for (let word = words[0]; word; word = words[0]) {
      if (this.inLabel ? this.readInLabel(word) : this.readKeyword(word) || this.readBare()) continue;
      if (word.followedBy === '=') this.readLabelPart(word);
      else {
        if (!this.inLabel) this.startLabel(word);
        this.label.push(...words.splice(0, 1));
      }
    }
    if (this.label.length) this.readLabel();
    return this.found;
  }

  private readLabel(): void {
    for (const term of this.grammar.terms) {
      const { kind } = term.syntax;
      if (kind === 'label' || (kind === 'in-label' && !this.labelIsNamed)) this.read(term, this.label);
    }
    if (!this.grammar.terms.some(({ key, syntax }) => syntax.readsWholeLabel && key in this.found))
      this.refuseModifier(this.label);
  }

  private refuseModifier(label: Word[]): void {
    const modifier = modifierIn(label);
    // What follows `help` is a command's name, such as `reroll`.
    if (!modifier || this.command === 'help') return;
    const isPlainDice = this.grammar.terms.some(({ key, required }) => key === 'expression' && required);
    notUnderstood(
      'modifier-in-label',
      `"${modifier.typed}" is not understood here. If it is part of the label, put the label in quotes: ${quoted(joined(label))}.`,
      isPlainDice || (this.command === 'roll' && modifier.isDice) ? modifier.spelling : this.usage.trim(),
    );
  }

  private get inLabel(): boolean {
    return this.label.some(({ quoted }) => !quoted);
  }

  private read({ key, name, syntax }: Term, words = this.words): boolean {
    const { scope, grammar } = this;
    const value = syntax.read({ words, name, scope, grammar, soFar: this.found[key] }) as Arg | undefined;
    if (value === undefined) return false;
    this.found[key] = value;
    this.latest = key;
    return true;
  }

  private get progress(): Progress {
    const { words, grammar, scope, found } = this;
    return { words, grammar, scope, found };
  }

  private readKeyword(word: Word): boolean {
    const keyword = keywordIn(word, this.grammar);
    if (!keyword) return word.followedBy === '=' && this.readNamedPart(word);
    if (!this.inLabel && isOwnWord(word, keyword, this.progress)) return false;
    const { name, syntax, glued } = keyword;
    if (syntax.kind === 'flag' && word.followedBy === '=' && isOneOf(this.words[1], ['yes'])) this.words.shift();
    else if (syntax.kind === 'flag' && (glued || word.followedBy === '=')) {
      notUnderstood(
        'flag-with-value',
        `${name} takes no value. ${syntax.hint ? `For two, write: ${name} ${name}` : 'Write it alone.'}`,
      );
    }
    this.words.splice(0, 1, ...(glued ? [glued] : []));
    return this.read(keyword);
  }

  /** `ability=dex`: a part that is usually bare, for a word that another part would take. */
  private readNamedPart(word: Word): boolean {
    if (takesAny(this.grammar, 'pairs')) return false;
    const term = this.grammar.terms.find(({ key, syntax }) => syntax.knows && fold(key) === word.key);
    const value = this.words[1];
    if (!term || !value) return false;
    this.words.shift();
    return this.read(term) || (term.syntax.blame?.(value, this.scope) ?? false);
  }

  private readBare(): boolean {
    return this.grammar.terms.some((term) => {
      if (term.syntax.kind !== 'bare') return false;
      const isClosed = term.key in this.found && (this.latest !== term.key || this.label.length > 0);
      return (term.syntax.takes !== 'names' || listTakes(term, this.progress, isClosed)) && this.read(term);
    });
  }

  /** Once a label has begun, only `vs N` and parts written with `=` count. */
  private readInLabel(word: Word): boolean {
    const keyword = keywordIn(this.words[0], this.grammar);
    const versus = keyword?.name === 'vs' && isNumber(keyword.glued ?? this.words[1]);
    if (versus || word.followedBy === '=') return this.readKeyword(word);
    const isFlag = keyword?.syntax.kind === 'flag';
    const number = keyword?.glued ?? this.words[1];
    const hasNumber = keyword && !isFlag && isNumber(number) && !number.quoted;
    if (!hasNumber && (!isFlag || keyword.glued)) return false;
    const part = hasNumber ? `${keyword.name} ${number.text}` : word.text;
    const whole = joined([...this.label, ...this.words.filter((_, at) => this.stillLabel(at))]);
    return notUnderstood(
      'flag-in-label',
      `Is "${part}" part of the label? If so, put the label in quotes: "${whole}". If not, write ${part} before it.`,
    );
  }

  private stillLabel(at: number): boolean {
    return !this.words.slice(0, at + 1).some((word) => word.followedBy === '=' || /^vs\b/.test(word.plain));
  }

  private readLabelPart(word: Word): void {
    if (looksLikeDice(word))
      notUnderstood('bad-dice', 'Dice take no = by itself.', 'A target is written like 2d6 >= 8 or d100 <= 60.');
    if (word.plain !== 'label' || !hasLabel(this.grammar)) {
      const names = [...this.grammar.keywords.values()].map(({ name }) => name);
      notUnderstood(
        'unknown-part',
        sentence(`There is no part called ${word.text}`) + (didYouMean(word.text, names) || this.usage),
      );
    }
    this.labelIsNamed = true;
    this.label.push(...this.words.splice(0, 2).slice(1));
  }

  private startLabel(word: Word): void {
    if (!word.quoted) refuseTypo(word, this.words[1], this.grammar, this.scope);
    const open = this.grammar.terms.filter(({ key, syntax }) => syntax.blame && this.found[key] === undefined);
    const meant =
      open.find(({ required, syntax }) => required || syntax.takes === 'unknown') ??
      (hasLabel(this.grammar) ? undefined : open[0]);
    if (!isNumber(word)) meant?.syntax.blame?.(word, this.scope);
    if (!hasLabel(this.grammar)) notUnderstood('unknown-word', `What does ${word.text} mean here?${this.usage}`);
    if (isStrayNumber(word)) {
      const sum =
        takesAny(this.grammar, 'number') && this.found.expression
          ? 'Join it to the dice with + or -, or'
          : 'Give it its keyword, or';
      notUnderstood('stray-number', `What is ${word.text} for? ${sum} put it in quotes as a label.${this.usage}`);
    }
  }
}

export const readArgs = (words: Word[], grammar: Grammar, scope: Scope, usage: Usage): MoveArgs =>
  new Reader([...words], grammar, scope, usage).args();
