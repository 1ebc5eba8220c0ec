import { dequal } from 'dequal';
import { type Amended, type Change, playAmended } from '../../../engine/amending/again.ts';
import { actorOf, amendingForm } from '../../../engine/amending/form.ts';
import { toSucceed } from '../../../engine/dice/odds.ts';
import type { Random } from '../../../engine/dice/random.ts';
import type { AmendmentAsked } from '../../../engine/language/amending.ts';
import { partsIn } from '../../../engine/language/parse.ts';
import { COMMON_PARTS } from '../../../engine/parts/common.ts';
import { type Caller, hidesSecrets, tell } from '../../../engine/play/audience.ts';
import { commandOf } from '../../../engine/play/check.ts';
import type { Table } from '../../../engine/play/game.ts';
import { orRefused, type Refused } from '../../../engine/play/refusal.ts';
import type { MoveArgs } from '../../../engine/screen/move.ts';
import type { Odds, Preview } from '../../../engine/screen/odds.ts';
import type { Offer } from '../../../engine/screen/offers.ts';
import { fold, listed } from '../../../engine/text.ts';
import type { AmendmentPreview } from '../../../wire/amending.ts';
import { Problem } from '../../problem.ts';
import type { Work } from '../../slices.ts';
import type { Campaign } from '../campaign.ts';
import { type Outcome, outcomeOf } from './amendment.ts';
import { previewOf } from './preview.ts';
import { playAsItStands, playLater, reasonFor, type Standing } from './replaying.ts';
import { type Playable, stretchFor } from './stretch.ts';

/** The moves of these commands hold numbers that the stream does not show. */
const WITH_PRIVATE_PARTS = ['add', 'foe', 'set', 'sheet'];
const MOST_FACES_TRIED = 20;

type Parts = AmendmentAsked['parts'];

/** What follows a public roll in secret, such as the house's act, is no part of the roll's form. */
function mayHoldSecret({ move, entry: { told } }: Playable): boolean {
  const rolls = told.filter(({ beat }) => beat.kind === 'roll');
  return WITH_PRIVATE_PARTS.includes(move.name) || (rolls.length ? rolls : told).some(({ only }) => only);
}

/** One entry of the log, which the GM is about to amend or to take back. Each method throws if that cannot be done. */
export class Amending {
  private constructor(
    private readonly present: Table,
    private readonly target: Playable,
    private readonly standing: Standing,
    private readonly viewer: Caller,
  ) {}

  /** All that it needs of the campaign is read before it first waits, so later commands cannot confuse it. */
  static *of(campaign: Campaign, seq: number, viewer: Caller): Work<Amending> {
    const { table } = campaign;
    const stretch = stretchFor(campaign, seq, viewer);
    return new Amending(table, stretch.target, yield* playAsItStands(table, stretch, viewer), viewer);
  }

  form(): Offer {
    const { target, standing, viewer } = this;
    if (hidesSecrets(viewer) && mayHoldSecret(target))
      throw new Problem(409, 'secrets-hidden', 'This entry may hold a secret. Switch off Hide secrets to amend it.');
    return amendingForm(standing.table, target, viewer);
  }

  outcome(parts: Parts, random: Random): Work<Outcome> {
    return this.following(parts === undefined ? undefined : this.amended(this.changeOf(parts), random));
  }

  /** No die is rolled for a preview, so one that needs a new die gives its odds, and not what follows. */
  *preview(parts: Parts): Work<Preview & { amendment?: AmendmentPreview }> {
    const change = parts === undefined ? undefined : this.changeOf(parts);
    let isRolled = false;
    const amended =
      change &&
      this.amended(change, () => {
        isRolled = true;
        return 1;
      });
    if (!change || !amended || !isRolled)
      return { ok: true, odds: [], amendment: previewOf(this.present, yield* this.following(amended), this.viewer) };
    const dice = listed(amended.fresh.slice(0, MOST_FACES_TRIED).map(({ sides }) => `a d${sides}`));
    const note = `The dice that were rolled keep their faces. This rolls ${dice} more, and what follows depends on that.`;
    return { ok: true, odds: this.oddsOf(change, amended), note };
  }

  private *following(amended: Amended | undefined): Work<Outcome> {
    const { present, target, standing, viewer } = this;
    return outcomeOf(present, target, standing.table.state, amended, yield* playLater(standing, amended, viewer));
  }

  private oddsOf(change: Change, { fresh: [die, another] }: Amended): Odds[] {
    if (!die || another || die.sides > MOST_FACES_TRIED) return [];
    const outcomes = Array.from({ length: die.sides }, (_, at) => {
      const result = playAmended(this.standing.table, this.target, change, (sides) => Math.min(at + 1, sides));
      return result.ok ? tell(result.told, this.viewer).rolls[0]?.outcome : undefined;
    });
    return outcomes.every(Boolean)
      ? [toSucceed(outcomes.filter((outcome) => outcome === 'success').length / die.sides)]
      : [];
  }

  private changeOf(given: NonNullable<Parts>): Change {
    const { table } = this.standing;
    const { move } = this.target;
    const read = (text: string): { args: MoveArgs } => ({
      args: partsIn(table, move, text, actorOf(table, this.target)),
    });
    const typed = typeof given === 'string' ? orRefused(() => read(given)) : { args: given };
    if (!('args' in typed)) throw this.refusal(typed, typed.howToType);
    const { without = [], ...parts } = typed.args;
    const keys = Object.keys({ ...commandOf(table.game, move).parts, ...COMMON_PARTS });
    const keyCalled = (name: unknown): string => {
      const key = keys.find((each) => fold(each) === fold(String(name)));
      if (!key)
        throw new Problem(400, 'unknown-part', `“Without” takes a part of ${move.name}: ${listed(keys, 'or')}.`);
      return key;
    };
    return { parts, without: [without ?? []].flat().map(keyCalled) };
  }

  private amended(change: Change, random: Random): Amended {
    const { target } = this;
    const amended = playAmended(this.standing.table, target, change, random);
    if (!amended.ok) throw this.refusal(amended);
    if (dequal(amended.move, target.move))
      throw new Problem(409, 'no-change', `Entry ${target.seq} was played that way already. Say what to change.`);
    return amended;
  }

  private refusal({ status, error: { code, message } }: Refused, howToType = ''): Problem {
    return new Problem(
      status,
      code,
      reasonFor(this.viewer, this.standing.table.state, `${message} ${howToType}`.trim()),
    );
  }
}
