import { type Args, type Parts, type Scope, takesAny } from '../parts/part.ts';
import { withinLength } from '../parts/values.ts';
import { notUnderstood } from '../play/refusal.ts';
import { didYouMean } from '../text.ts';
import { looksLikeDice } from './dice-words.ts';
import { grammarOf, keywordIn, keywordsOf } from './keywords.ts';
import { isCapitalised, isStrayNumber, refuseFlagInName, refuseTypo } from './typos.ts';
import { isNumber, joined, type Word } from './words.ts';

const LONGEST_LABEL = 200;

/** Reads one command's words into its arguments. It never guesses. */
class Reader {
  readonly found: Record<string, unknown> = {};
  readonly label: Word[] = [];

  constructor(
    private readonly words: Word[],
    private readonly parts: Parts,
    private readonly scope: Scope,
    private readonly usage: () => string,
  ) {
    for (let word = words[0]; word; word = words[0]) {
      if (this.inLabel ? this.readInLabel(word) : this.readKeyword(word) || this.readBare()) continue;
      if (word.followedBy === '=') this.readLabelPart(word);
      else {
        if (!this.inLabel) this.startLabel(word);
        this.label.push(...words.splice(0, 1));
      }
    }
  }

  private get inLabel(): boolean {
    return this.label.some(({ quoted }) => !quoted);
  }

  private get labelled(): boolean {
    return grammarOf(this.parts).labelled;
  }

  private read(key: string, name: string): boolean {
    const { words, scope, parts } = this;
    const value = parts[key]?.read({ words, name, scope, parts, soFar: this.found[key] });
    if (value !== undefined) this.found[key] = value;
    return value !== undefined;
  }

  private readKeyword(word: Word): boolean {
    const keyword = keywordIn(this.words[0], this.parts);
    if (!keyword) return false;
    const { key, name, part, glued } = keyword;
    if (part.form === 'flag' && isCapitalised(word) && !this.inLabel && this.isName(word)) return false;
    if (part.form === 'flag' && (glued || word.followedBy === '=')) {
      notUnderstood(
        'flag-with-value',
        `${name} takes no value. ${part.hint ? `For two, write: ${name} ${name}` : 'Write it alone.'}`,
      );
    }
    this.words.splice(0, 1, ...(glued ? [glued] : []));
    return this.read(key, name);
  }

  /** "Bane" is a flag, unless someone is called just that. Beside a new name it could be either. */
  private isName(word: Word): boolean {
    const { declared } = grammarOf(this.parts);
    if (declared.some(({ key, part }) => part.takes === 'name' && this.found[key] === undefined))
      refuseFlagInName(word);
    return declared.some(({ part }) => part.knows?.(this.scope).includes(word.text));
  }

  private readBare(): boolean {
    return grammarOf(this.parts).bare.some(({ key }) => this.read(key, key));
  }

  /** Once a label has begun, only `vs N` and parts written with `=` count. */
  private readInLabel(word: Word): boolean {
    const keyword = keywordIn(this.words[0], this.parts);
    const versus = keyword?.name === 'vs' && isNumber(keyword.glued ?? this.words[1]);
    if (versus || word.followedBy === '=') return this.readKeyword(word);
    const stray = (keyword?.part.form === 'flag' && !keyword.glued) || (!this.found.expression && looksLikeDice(word));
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
    if (word.plain !== 'label' || !this.labelled) {
      const declared = [...keywordsOf(this.parts).values()].map(({ name }) => name);
      notUnderstood(
        'unknown-part',
        `There is no part called ${word.text}.${didYouMean(word.text, declared) || this.usage()}`,
      );
    }
    this.label.push(...this.words.splice(0, 2).slice(1));
  }

  private startLabel(word: Word): void {
    if (!word.quoted) refuseTypo(word, this.words[1], this.parts, this.scope);
    const open = grammarOf(this.parts).declared.filter(({ key, part }) => part.blame && this.found[key] === undefined);
    const meant = open.find(({ part }) => part.required) ?? (this.labelled ? undefined : open[0]);
    if (!isNumber(word)) meant?.part.blame?.(word, this.scope);
    if (!this.labelled) notUnderstood('unknown-word', `What does ${word.text} mean here?${this.usage()}`);
    if (isStrayNumber(word)) {
      const sum =
        takesAny(this.parts, 'number') && this.found.expression
          ? 'Join it to the dice with + or -, or'
          : 'Give it its keyword, or';
      notUnderstood('stray-number', `What is ${word.text} for? ${sum} put it in quotes as a label.${this.usage()}`);
    }
  }
}

export function readArgs<P extends Parts>(words: Word[], parts: P, scope: Scope, usage: () => string): Args<P> {
  const { found, label } = new Reader([...words], parts, scope, () => ` Write it as: ${usage()}`);
  const args: Record<string, unknown> = {};
  for (const { key, part } of grammarOf(parts).declared) {
    args[key] =
      part.form === 'label' ? withinLength(joined(label), 'A label', LONGEST_LABEL) : (found[key] ?? part.absent(key));
  }
  return args as Args<P>;
}
