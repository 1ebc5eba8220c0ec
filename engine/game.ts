import type { ZodType } from 'zod';
import type { Audience } from './audience.ts';
import type { Command } from './commands/command.ts';
import type { Random } from './dice/random.ts';
import type { AnyRules, Content, Setting } from './rules.ts';
import type { Effect } from './screen/beats.ts';
import type { Panel, Plate, PromptView, View } from './screen/view.ts';
import type { CharacterOf, FoeOf, PromptOf, TableState } from './state.ts';
import type { Turn } from './turn.ts';

/** Something worth a sound, a reaction in OBS or a line in the recap. */
export interface Moment {
  /** As the GM picks it from a list: "The house acts". */
  label: string;
  effect?: Effect;
  /** One line for viewers, shown the first time it comes up in an evening. */
  explains?: string;
  /** The recap counts it for each character, under this heading: "Calls upon the house". */
  counted?: string;
  /** It makes a chapter line in the recap. */
  chapter?: boolean;
}

export interface Table<S extends TableState, R> {
  state: S;
  rules: R;
}

/** What a view is made from. */
export interface Sight<S extends TableState, R> extends Table<S, R> {
  audience: Audience;
}

/** A game's share of a plate. The rest, and whatever the audience may not see, is the engine's business. */
export type PlateParts = Omit<Plate, 'id' | 'name' | 'onStream' | 'away' | 'waiting' | 'actions' | 'sheet'>;

export type TableParts = Pick<View, 'theme' | 'dread' | 'values' | 'board'>;

/** Written as a method, so that one game's fits where any game's is asked for. */
export type PanelMaker<S extends TableState, R> = { panels(table: Table<S, R>): Panel[] }['panels'];

export interface PromptParts extends Omit<PromptView, 'id' | 'subject' | 'name' | 'dismiss' | 'secret'> {
  /** For the nameplate, after "Waiting:": "damage". */
  waiting: string;
  /** Answers that are not the player's to give. */
  gmOffers?: PromptView['offers'];
}

/** A game is one plain object. */
export interface Game<S extends TableState = TableState, R extends AnyRules = AnyRules> {
  id: string;
  title: string;
  credit: string;
  state: ZodType<S>;
  start(): S;
  settings: Record<string, Setting>;
  content: Record<string, Content>;
  /** Must hold `roll`, `add` and `set`. The commands that every game shares are added to them. */
  commands: Command<S, R>[];
  moments: Record<string, Moment>;
  /** Doom or its like: a value of each character's, which the recap charts, and the table's value of that name, which OBS may react to. */
  gauge: { value: string; label: string };
  /** What a viewer's bare `!roll` throws. */
  usualDice: string;
  /** Its rules keep what characters carry, so an empty list of gear is left off their sheets. */
  hasInventory?: boolean;
  /** Fields of its state that show at once, even when a secret entry changes them, since open prompts hang on them. */
  neverSecret?: string[];
  /** Why a character's `roll N` may not mean a dN. */
  ambiguousRoll?(sides: number): string | undefined;
  /** Runs before plain dice are rolled. */
  beforePlainRoll?(turn: Turn<S, R>): void;
  /** Runs after every command: prompts that no longer make sense lapse here. */
  tidy?(turn: Turn<S, R>): void;
  /** Runs when a game session starts or ends. */
  session?(turn: Turn<S, R>, edge: 'start' | 'end'): void;
  view: {
    /** The same for everyone. */
    table(table: Table<S, R>): TableParts;
    /** In order. Each is made again only when what it read has changed. */
    gmPanels: PanelMaker<S, R>[];
    seatPanels?(table: Table<S, R>, character: string | null): Panel[];
    character(character: CharacterOf<S>, sight: Sight<S, R>): PlateParts;
    foe(foe: FoeOf<S>, sight: Sight<S, R>): PlateParts;
    /** The state holds only its subject's prompts. Its offers need no `prompt=` or `as=`: the engine adds them. */
    prompt(prompt: PromptOf<S>, table: Table<S, R>): PromptParts;
    /** What a character may do of their own accord. The GM gets the same, to act for them. */
    actions(character: CharacterOf<S>, sight: Sight<S, R>): Plate['actions'];
  };
  /** For `--demo`, an empty table and the tests. All of it is sent as the GM. */
  sample: {
    /** The commands that seat a ready party. */
    party: string[];
    /** What happens next, once no prompt waits. */
    next(state: S, rules: R, random: Random): string;
  };
}

/** A game in progress. */
export interface Sitting<S extends TableState = TableState, R extends AnyRules = AnyRules> {
  game: Game<S, R>;
  state: S;
  rules: R;
}
