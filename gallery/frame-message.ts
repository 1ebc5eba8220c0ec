import { EVERYONE } from '../engine/play/audience.ts';
import type { Entry, TableView } from '../wire/messages.ts';
import { DEFAULT_SHOW, type Show } from '../wire/show.ts';
import type { Theme } from '../wire/theme.ts';
import type { Choices } from './choices.ts';
import { GROUPS } from './samples/index.ts';
import type { Sample } from './samples/sample.ts';
import { THEMES } from './themes.ts';

/** The message that the gallery posts to each of its frames. */
export interface FrameMessage {
  choices: Choices;
  sample: Sample;
  before: TableView;
  entry: Entry;
  after: TableView;
  show: Show;
}

/** Fills the chosen sample out to what the controller would send. */
export function messageFor(choices: Choices): FrameMessage {
  const sample = GROUPS[choices.group]?.[choices.sample] ?? {};
  const { characters = [], foes = [], board = [], prompts = [], panels = [], beats = [] } = sample;
  const theme = THEMES[choices.theme] as Theme;
  const before: TableView = {
    seq: 0,
    campaign: { id: 'gallery', name: 'Gallery' },
    you: EVERYONE,
    game: 'gallery',
    look: theme.look,
    theme,
    cast: sample.cast ?? {},
    dread: Number(choices.dread),
    values: {},
    characters,
    foes,
    board,
    prompts,
    panels,
  };
  const now = Date.now();
  const { vote, breakUntil, ...show } = { ...DEFAULT_SHOW, ...sample.show, calm: choices.calm === 'on' };
  return {
    choices,
    sample,
    before,
    entry: { seq: 1, at: now, summary: '', rolls: beats.filter((beat) => beat.kind === 'roll'), beats },
    after: { ...before, ...sample.after, seq: 1 },
    show: {
      ...show,
      vote: vote && { ...vote, closesAt: now + vote.closesAt },
      breakUntil: breakUntil === null ? null : now + breakUntil,
    },
  };
}
