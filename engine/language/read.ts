import { notUnderstood } from '../play/refusal.ts';
import type { Scope } from '../play/scope.ts';
import type { Arg, MoveArgs } from '../screen/move.ts';
import { didYouMean } from '../text.ts';
import { hasLabel, keywordIn, takesAny } from './grammar.ts';
import { looksLikeDice } from './readers/dice.ts';
import type { Grammar, Term } from './syntax.ts';
import { isCapitalised, isStrayNumber, refuseFlagInName, refuseTypo } from './typos.ts';
import { isNumber, joined, type Word } from './words.ts';

/** Reads one command's words into its arguments. It never guesses. */
class Reader {
  private readonly found: MoveArgs = {};
  private readonly label: Word[] = [];

  constructor(
    private readonly words: Word[],
    private readonly grammar: Grammar,
    private readonly scope: Scope,
    private readonly usage: string,
  ) {}

  args(): MoveArgs {
    const { words } = this;
    for (let word = words[0]; word; word = words[0]) {
      if (this.inLabel ? this.readInLabel(word) : this.readKeyword(word) || this.readBare()) continue;
      if (word.followedBy === '=') this.readLabelPart(word);
      else {
        if (!this.inLabel) this.startLabel(word);
        this.label.push(...words.splice(0, 1));
      }
    }
    const ofLabel = this.grammar.terms.filter(({ syntax }) => syntax.kind === 'label' || syntax.kind === 'in-label');
    if (this.label.length) for (const term of ofLabel) this.read(term, this.label);
    return this.found;
  }

  private get inLabel(): boolean {
    return this.label.some(({ quoted }) => !quoted);
  }

  private read({ key, name, syntax }: Term, words = this.words): boolean {
    const { scope, grammar } = this;
    const value = syntax.read({ words, name, scope, grammar, soFar: this.found[key] }) as Arg | undefined;
    if (value !== undefined) this.found[key] = value;
    return value !== undefined;
  }

  private readKeyword(word: Word): boolean {
    const keyword = keywordIn(this.words[0], this.grammar);
    if (!keyword) return false;
    const { name, syntax, glued } = keyword;
    if (syntax.kind === 'flag' && isCapitalised(word) && !this.inLabel && this.isName(word)) return false;
    if (syntax.kind === 'flag' && (glued || word.followedBy === '=')) {
      notUnderstood(
        'flag-with-value',
        `${name} takes no value. ${syntax.hint ? `For two, write: ${name} ${name}` : 'Write it alone.'}`,
      );
    }
    this.words.splice(0, 1, ...(glued ? [glued] : []));
    return this.read(keyword);
  }

  /** "Bane" is a flag, unless someone is called just that. Beside a new name it could be either. */
  private isName(word: Word): boolean {
    const { terms } = this.grammar;
    if (terms.some(({ key, syntax }) => syntax.takes === 'name' && this.found[key] === undefined))
      refuseFlagInName(word);
    return terms.some(({ syntax }) => syntax.knows?.(this.scope).includes(word.text));
  }

  private readBare(): boolean {
    return this.grammar.terms.some((term) => term.syntax.kind === 'bare' && this.read(term));
  }

  /** Once a label has begun, only `vs N` and parts written with `=` count. */
  private readInLabel(word: Word): boolean {
    const keyword = keywordIn(this.words[0], this.grammar);
    const versus = keyword?.name === 'vs' && isNumber(keyword.glued ?? this.words[1]);
    if (versus || word.followedBy === '=') return this.readKeyword(word);
    const stray =
      (keyword?.syntax.kind === 'flag' && !keyword.glued) || (!this.found.expression && looksLikeDice(word));
    if (!stray) return false;
    const whole = joined([...this.label, ...this.words.filter((_, at) => this.stillLabel(at))]);
    return notUnderstood(
      'flag-in-label',
      `Is "${word.text}" part of the label? If so, put the label in quotes: "${whole}". If not, write ${word.text} before it.`,
    );
  }

  private stillLabel(at: number): boolean {
    return !this.words.slice(0, at + 1).some((word) => word.followedBy === '=' || /^vs\b/.test(word.plain));
  }

  private readLabelPart(word: Word): void {
    if (word.plain !== 'label' || !hasLabel(this.grammar)) {
      const names = [...this.grammar.keywords.values()].map(({ name }) => name);
      notUnderstood(
        'unknown-part',
        `There is no part called ${word.text}.${didYouMean(word.text, names) || this.usage}`,
      );
    }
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

/** `usage` is how the command is written, for refusals. */
export const readArgs = (words: Word[], grammar: Grammar, scope: Scope, usage: string): MoveArgs =>
  new Reader([...words], grammar, scope, ` Write it as: ${usage}`).args();
