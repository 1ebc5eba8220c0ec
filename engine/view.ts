import { type Audience, EVERYONE, GM, maySee } from './audience.ts';
import { whoIs } from './cast.ts';
import type { Game, Sitting } from './game.ts';
import { promptsOf } from './prompts.ts';
import type { Panel, Plate, PromptView, View } from './screen/view.ts';
import { knownTo } from './secrets/known.ts';
import type { Character, Foe } from './state.ts';
import { hidingSecrets } from './view/hiding.ts';
import { markingSecrets } from './view/marking.ts';
import { type Memory, NO_MEMORY } from './view/memory.ts';
import { mapOffers, tablePanels } from './view/offers.ts';
import { type AnySight, actionsOf, characterPlate, foePlate } from './view/plates.ts';
import { prompted, promptView } from './view/prompts.ts';

/** For a seat whose character is out of play for good, unless the game has more to say. */
function farewell(characters: Plate[], audience: Audience): Panel[] {
  const own = characters.find(({ id, condition }) => condition === 'gone' && maySee(audience, [id]));
  if (!own) return [];
  const body = 'Keep this page open: the GM can give your seat another character, or bring this one back.';
  const card = { kind: 'card', id: 'farewell', label: '', body } as const;
  return [{ id: 'farewell', title: `${own.name} is out of play`, widgets: [card], offers: [] }];
}

const kindsFor = (role: Audience['role']): Record<'plate' | 'actions' | 'finished' | 'prompt', string> => ({
  plate: `${role} plate`,
  actions: `${role} actions`,
  finished: `${role} finished`,
  prompt: `${role} prompt`,
});

/** Only a character's own seat sees more of them than the stream does, so the role tells these parts apart. */
const KINDS = { gm: kindsFor('gm'), seat: kindsFor('seat'), everyone: kindsFor('everyone') };

/** Puts one audience's view together from its parts. */
class Viewing {
  private readonly prompts: PromptView[] = [];
  private readonly waiting = new Map<string, Plate['waiting']>();
  private readonly gm: boolean;

  constructor(
    private readonly sitting: Sitting,
    private readonly audience: Audience,
    private readonly memory: Memory,
    private readonly open: View | undefined,
  ) {
    this.gm = audience.role === 'gm';
  }

  view(): View {
    const { game, state, rules } = this.sitting;
    const foes = state.foes.filter(({ seen }) => this.gm || seen !== 'hidden');
    this.readPrompts();
    const characters = state.characters.map(
      (one) => this.shared(one, this.open?.characters) ?? this.characterPlate(one),
    );
    const { theme, dread, values, board } = this.memory.recall('table', null, { state, rules }, game.view.table);
    return {
      game: game.id,
      theme,
      dread,
      values,
      characters,
      foes: foes.map((foe) => this.shared(foe, this.open?.foes) ?? this.foePlate(foe)),
      prompts: this.prompts,
      board: this.gm
        ? board
        : this.memory.join('board', null, [board], () => board.map((widget) => mapOffers(widget, () => undefined))),
      panels: this.panels(characters),
    };
  }

  private recall<Subject extends { id: string }, Part>(
    kind: 'plate' | 'actions',
    subject: Subject,
    make: (game: Game, subject: Subject, sight: AnySight) => Part,
  ): Part {
    const { audience } = this;
    const { game, state, rules } = this.sitting;
    const input = { subject, state, rules, audience };
    return this.memory.recall(KINDS[audience.role][kind], subject.id, input, (sight) =>
      make(game, sight.subject, sight),
    );
  }

  private shared({ id }: Character | Foe, plates: Plate[] | undefined): Plate | undefined {
    return maySee(this.audience, [id]) ? undefined : plates?.find((plate) => plate.id === id);
  }

  private readPrompts(): void {
    const { audience, memory } = this;
    const { game, state, rules } = this.sitting;
    for (const prompt of state.prompts) {
      const { id, subject, secret } = prompt;
      const own = maySee(audience, [subject]);
      if (!whoIs(state, subject) || (!own && (this.open || secret || this.waiting.has(subject)))) continue;
      // Without the others' prompts, or a full table would read every prompt for every prompt.
      const input = { prompt, state: { ...state, prompts: promptsOf(state, { id: subject }) }, rules };
      const parts = memory.recall('prompt', id, input, (read) => prompted(game, read.prompt, read));
      if (parts.waiting && !this.waiting.has(subject)) this.waiting.set(subject, parts.waiting);
      if (!own) continue;
      const kind = KINDS[audience.role].prompt;
      this.prompts.push(memory.join(kind, id, [parts, rules], () => promptView(parts, { state, rules, audience })));
    }
  }

  private characterPlate(character: Character): Plate {
    const actions = maySee(this.audience, [character.id]) ? this.recall('actions', character, actionsOf) : undefined;
    return this.finished(this.recall('plate', character, characterPlate), actions);
  }

  private foePlate(foe: Foe): Plate {
    return this.finished(this.recall('plate', foe, foePlate));
  }

  /** These two change with most rolls, and the rest of a plate seldom does. */
  private finished(plate: Plate, actions = plate.actions): Plate {
    const waiting = this.waiting.get(plate.id);
    if (!waiting && actions === plate.actions) return plate;
    const kind = KINDS[this.audience.role].finished;
    return this.memory.join(kind, plate.id, [plate, actions, waiting], () => ({ ...plate, actions, waiting }));
  }

  private panels(characters: Plate[]): Panel[] {
    const { audience, memory } = this;
    const { game, state, rules } = this.sitting;
    if (audience.role === 'everyone') return [];
    if (audience.role === 'gm') {
      const makers = [...game.view.gmPanels, tablePanels];
      const panels = makers.map((make, at) => memory.recall('gm panel', at, { state, rules }, make));
      return memory.join('gm panels', null, panels, () => panels.flat());
    }
    const { seatPanels } = game.view;
    const { character } = audience;
    const panels =
      seatPanels && memory.recall('seat panels', character, { state, rules }, (table) => seatPanels(table, character));
    return panels?.length ? panels : farewell(characters, audience);
  }
}

/**
 * The table as one audience may see it. A game describes; what may not be seen is taken out here.
 * A seat sees the others as the stream does, so their plates are taken from the public view, if that has been made.
 */
export function viewOf(sitting: Sitting, audience: Audience, open?: View, memory: Memory = NO_MEMORY): View {
  const known = { ...sitting, state: knownTo(sitting.state, audience) };
  if (audience.role === 'gm' && audience.hideSecrets) {
    return hidingSecrets(sitting, viewOf(known, GM), open ?? viewOf(known, EVERYONE));
  }
  const view = new Viewing(known, audience, memory, open).view();
  return audience.role === 'everyone' ? view : markingSecrets(known, view, audience.role === 'gm');
}
