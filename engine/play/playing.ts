import { EnteredDice } from '../dice/entered.ts';
import type { Random } from '../dice/random.ts';
import { type Call, parse } from '../language/parse.ts';
import { LIMITS } from '../limits.ts';
import type { Beat, NoteBeat } from '../screen/beats.ts';
import type { Preview } from '../screen/odds.ts';
import { DICE_COLOURS } from '../screen/theme.ts';
import { knownTo } from '../secrets/known.ts';
import { inSecret } from '../secrets/telling.ts';
import { isLongerThan } from '../text.ts';
import { type Caller, EVERYONE, type Told } from './audience.ts';
import { isFoe, isHidden, whoIs } from './cast.ts';
import type { Aside, Game, Table, Turn } from './game.ts';
import { copyOf } from './json.ts';
import { refuseTooMany } from './prompts.ts';
import { notNow, notUnderstood, notYours, Refusal } from './refusal.ts';
import type { AnyRules } from './rules.ts';
import type { Character, Foe, TableState } from './state.ts';

/** Thrown to leave a rule early, with something other than an entry. */
export class Ended {
  constructor(readonly ending: Aside | Omit<Preview, 'ok'>) {}
}

export interface How {
  text: string;
  caller: Caller;
  seq: number;
  random: Random;
  previewing?: boolean;
}

/** The turn that rules are handed. */
export class Playing implements Turn {
  readonly game: Game;
  readonly state: TableState;
  readonly rules: AnyRules;
  readonly caller: Caller;
  readonly random: Random;
  acting: Character | Foe | undefined;
  promptId: string | undefined;
  secret = false;
  private entered: EnteredDice | undefined;
  private readonly told: Told[] = [];
  private ids = 0;
  private foreseen: Omit<Preview, 'ok'> | undefined;

  constructor(
    private readonly table: Table,
    private readonly how: How,
  ) {
    ({ game: this.game, state: this.state, rules: this.rules } = table);
    ({ caller: this.caller, random: this.random } = how);
  }

  run(): Told[] {
    if (isLongerThan(LIMITS.commandLength, this.how.text)) {
      throw new Refusal(413, 'too-long', `That is over the limit of ${LIMITS.commandLength} characters in a command.`);
    }
    const { command, args } = parse(this.table, this.how.text, this.caller);
    this.applyCommonParts(args);
    const waiting = [...this.state.prompts];
    const foes = [...this.state.foes];
    const known = whoIs(knownTo(this.state, EVERYONE), this.acting?.id)?.name;
    command.run(this, args);
    this.game.tidy?.(this);
    this.entered?.checkAllUsed();
    refuseTooMany(this, waiting);
    if (this.caller.chat && this.state.foes.some((foe) => isHidden(foe) && !foes.includes(foe))) {
      notUnderstood('secret-in-chat', 'Chat is public, so a hidden foe is added from your page.');
    }
    if (this.foreseen) throw new Ended(this.foreseen);
    if (!this.secret) return this.told;
    const asked = this.state.prompts.filter((prompt) => !waiting.includes(prompt)).map(({ subject }) => subject);
    const who = known ?? (this.caller.role === 'gm' ? 'The GM' : 'A player');
    return inSecret(this.told, who, (beat) => this.insidersOf(beat, asked));
  }

  /** Whose seats see a secret beat: the character who acts and the one that it is about, or else those who are asked. */
  private insidersOf({ subject }: Beat, asked: string[]): string[] {
    const insiders = this.state.characters.filter(({ id }) => id === this.acting?.id || id === subject);
    return insiders.length > 0 ? insiders.map(({ id }) => id) : asked;
  }

  private applyCommonParts({ as, prompt, dice, secret }: Call['args']): void {
    const { caller, state } = this;
    const own = caller.role === 'seat' ? whoIs(state, caller.character) : undefined;
    if (as && caller.role === 'seat' && as !== own) notYours('gm-only', 'Only the GM may act for someone else.');
    if (dice && caller.role === 'seat' && !this.rules.settings.playersEnterDice) {
      notYours('gm-only', 'Only the GM may enter real dice at this table.');
    }
    if (secret && caller.chat)
      notUnderstood('secret-in-chat', 'Chat is public, so a secret roll is made from your page.');
    const answered = state.prompts.find(({ id }) => id === prompt);
    this.acting = as ?? (caller.role === 'gm' ? whoIs(state, answered?.subject) : own);
    if (prompt && (!answered || answered.subject !== this.acting?.id))
      notNow('prompt-gone', 'That prompt is no longer waiting.');
    this.promptId = prompt;
    this.secret = secret;
    this.entered = dice && new EnteredDice(dice);
  }

  readonly roll: Random = (sides) => {
    this.odds(() => ({ odds: [] }));
    return this.entered?.roll(sides) ?? this.random(sides);
  };

  actor(): Character {
    if (this.acting && !isFoe(this.acting)) return this.acting;
    if (this.caller.role === 'seat') notNow('no-character', 'Your seat has no character yet.');
    if (this.acting) notUnderstood('not-a-character', `${this.acting.name} is a foe, and this is for a character.`);
    const example = this.state.characters[0]?.name.split(' ')[0] ?? 'Name';
    return notUnderstood('no-actor', `For whom? Add as=${example}.`);
  }

  odds(work: () => Omit<Preview, 'ok'>): void {
    if (!this.how.previewing) return;
    this.foreseen ??= work();
    // Entered faces leave nothing to chance, so the preview can go on and check them.
    if (!this.entered) throw new Ended(this.foreseen);
  }

  id(): string {
    return `${this.how.seq}-${++this.ids}`;
  }

  show(shown: Beat, privacy?: Omit<Told, 'beat'>): void {
    const subject = whoIs(this.state, shown.subject);
    const { standIn, only } = subject && isHidden(subject) ? { only: [], standIn: undefined } : (privacy ?? {});
    this.told.push({
      beat: this.dressed(shown),
      ...(only && { only }),
      ...(standIn && { standIn: this.dressed(standIn) }),
    });
  }

  /** A copy, since a rule may go on to change the dice that it has shown. */
  private dressed(shown: Beat): Beat {
    const beat = copyOf(shown);
    const effect = this.game.moments[beat.moment ?? '']?.effect;
    if (effect) beat.effect ??= effect;
    if (beat.kind !== 'roll') return beat;
    const roller = this.state.characters.find(({ id }) => id === beat.subject);
    if (roller) beat.colour ??= DICE_COLOURS[roller.sheet.colour];
    if (this.entered) beat.entered = true;
    return beat;
  }

  note(text: string, more?: Omit<NoteBeat, 'kind' | 'text'>): void {
    this.show({ kind: 'note', text, ...more });
  }

  privately({ id }: { id: string }, work: () => void): void {
    const [wasSecret, from] = [this.secret, this.told.length];
    this.secret = true;
    work();
    this.secret = wasSecret;
    this.told.push(...this.told.splice(from).map(({ beat, only = [id] }) => ({ beat, only })));
  }

  perform(text: string): void {
    const { command, args } = parse(this.table, text, this.caller, true);
    const outer = this.acting;
    this.acting = args.as ?? outer;
    command.run(this, args);
    this.acting = outer;
  }

  end(aside: Aside): never {
    throw new Ended(aside);
  }
}
