import type { Beat } from '../engine/screen/beats.ts';
import { plateCalled } from '../engine/screen/names.ts';
import type { Plate, View } from '../engine/screen/view.ts';
import { DEFAULT_SHOW, type Part, type Show } from '../wire/show.ts';
import type { Transition } from './draw/animated-surface.ts';
import { changeMood } from './draw/change-mood.ts';
import { dreadStep, mood } from './draw/mood.ts';
import { layer } from './draw/surface.ts';
import { fill, isFullSize, type LayoutRequest, layOut, unitOf } from './layout.ts';
import { BOARD } from './parts/board.ts';
import { Box } from './parts/box.ts';
import { Countdown } from './parts/countdown.ts';
import { Edges } from './parts/edges.ts';
import { Interlude } from './parts/interlude.ts';
import { FOE_PLATE, type Nameplate, nameplateOf, PLATE } from './parts/nameplate.ts';
import { foeRows, partyRows } from './parts/nameplate-rows.ts';
import { Nameplates } from './parts/nameplates.ts';
import { ViewerRolls } from './parts/viewer-rolls.ts';
import { VOTE, voteInWords } from './parts/vote.ts';
import { isWhole, type SourceOptions, shows } from './source-options.ts';
import { Stage } from './stage/stage.ts';
import { plateInWords, section, transcript } from './transcript.ts';
import { inWords } from './widgets/in-words.ts';

const picture = document.getElementById('picture') as HTMLElement;

/** The whole picture. It hands each part its share of the view and of the show, and lays the parts out. */
export class Overlay {
  // The parts are made from back to front, so a later one covers an earlier one.
  private readonly edges = new Edges(picture);
  private readonly table = layer(picture);
  private readonly party = new Nameplates(this.table, PLATE, partyRows);
  private readonly foes = new Nameplates(this.table, FOE_PLATE, foeRows);
  private readonly board = new Box(this.table, BOARD);
  readonly viewerRolls = new ViewerRolls(picture, () => this.arrange());
  private readonly vote = new Box(picture, VOTE);
  private readonly interlude = new Interlude(picture, () => this.arrange());
  readonly stage = new Stage(picture, {
    middleOf: (subject = '') => this.party.middleOf(subject),
    sideOf: (subject) => this.sideOf(subject),
  });

  private readonly say = {
    party: section('The party'),
    foes: section('Foes'),
    board: section('The table'),
    vote: section('The vote'),
  };
  private readonly voteClock = new Countdown();
  private view?: View;
  /** The id of the character or foe that `?character=` names. */
  private characterId?: string;
  private show: Show = DEFAULT_SHOW;

  constructor(private readonly options: SourceOptions) {
    addEventListener('resize', () => this.arrange());
  }

  shows(part: Part): boolean {
    return shows(this.options, part, this.show.layout);
  }

  showView(view: View, transition: Transition): void {
    this.view = view;
    const dread = this.show.paused ? 0 : dreadStep(view.dread);
    changeMood(view.theme, dread, transition, () => this.drawEdges());
    const { character } = this.options;
    // An undo may take back the very name that this source asks for.
    if (character !== null)
      this.characterId = plateCalled([...view.characters, ...view.foes], character)?.id ?? this.characterId;
    const party = this.platesOf('party', view.characters);
    const foes = this.platesOf('foes', view.foes);
    const board = this.shows('doom') ? view.board : [];
    this.party.show(party, transition);
    this.foes.show(foes, transition);
    this.board.show(board.some(inWords) ? board : null, transition);
    this.say.party(party.map(plateInWords));
    this.say.foes(foes.map(plateInWords));
    this.say.board(board.map(inWords));
    this.arrange();
  }

  /** Shows one nameplate as a later view has it, and leaves the rest as they are. */
  advanceNameplate(id: string, later: View): void {
    if (!this.view) return;
    const newer = [...later.characters, ...later.foes].find((plate) => plate.id === id);
    const swap = (plates: Plate[]): Plate[] =>
      plates.map((plate) => (plate.id === id && newer?.onStream ? newer : plate));
    this.showView({ ...this.view, characters: swap(this.view.characters), foes: swap(this.view.foes) }, 'live');
  }

  /** Shakes the nameplate of the beat's subject, if its effect calls for that. */
  shakeNameplate(beat: Beat): void {
    for (const plates of [this.party, this.foes]) plates.shakeFor(beat);
  }

  /** `now` is the controller's clock. */
  applyShow(show: Show, now: number, transition: Transition, view = this.view): void {
    this.show = show;
    mood.calm = show.calm || show.paused;
    picture.hidden = show.hidden;
    transcript.hidden = show.hidden;
    if (!view) return;
    // In another campaign, the same id is someone else's.
    if (transition === 'instant') this.characterId = undefined;
    this.showView(view, transition === 'live' ? 'quiet' : transition);
    if (!this.shows('dice')) this.stage.leave();
    if (!this.shows('chat')) this.viewerRolls.drop(null);
    this.interlude.show(this.shows('dice') ? show : DEFAULT_SHOW, now, transition);
    const vote = this.shows('vote') && !show.paused ? show.vote : null;
    this.voteClock.start(vote?.winner === null ? vote.closesAt - now : 0, (seconds) => {
      this.vote.show(vote && { ...vote, seconds }, transition);
      this.say.vote(vote ? voteInWords({ ...vote, seconds }) : []);
    });
    this.arrange();
  }

  /** A notice is hidden while a beat plays. The end card is so large that it hides the nameplates and the board. */
  setStageBusy(busy: boolean): void {
    this.interlude.layer.hidden = busy;
    this.table.hidden = this.interlude.showsEndCard && !busy;
  }

  arrange(): void {
    if (!this.view) return;
    const page = { width: innerWidth, height: innerHeight };
    const requests: LayoutRequest[] = [
      { part: 'party', block: (space) => this.party.block(space) },
      { part: 'doom', block: () => this.board.block() },
      { part: 'foes', block: (space) => this.foes.block(space) },
      { part: 'vote', block: () => this.vote.block() },
      { part: 'chat', block: () => this.viewerRolls.block() },
      { part: 'dice', block: () => this.stage.block(), passing: true },
    ];
    const interlude: LayoutRequest = { part: 'dice', block: () => this.interlude.block(), passing: true };
    for (const group of this.interlude.showsEndCard ? [requests, [interlude]] : [[...requests, interlude]]) {
      if (isWhole(this.options) || isFullSize(page)) layOut(group, this.show.layout, page);
      else fill(group, page, this.options.character === null ? 0.5 : 1);
    }
    this.drawEdges();
  }

  private drawEdges(): void {
    const page = { width: innerWidth, height: innerHeight };
    const framed = isWhole(this.options) || this.options.parts.includes('edges');
    const dreadful = mood.dread > 0 || (this.view?.dread ?? 0) > 0;
    this.edges.frame(framed && dreadful ? page : null, unitOf(page));
  }

  private platesOf(part: Part, plates: Plate[]): Nameplate[] {
    const { character } = this.options;
    const wanted = (plate: Plate): boolean =>
      plate.onStream && !plate.away && (character === null || plate.id === this.characterId);
    return this.shows(part) ? plates.filter(wanted).map(nameplateOf) : [];
  }

  /** Dice come in from the side of their roller's nameplate: -1 for the left, and 1 for the right or the GM. */
  private sideOf(subject = ''): number {
    const plate = this.party.middleOf(subject);
    if (plate) return plate.x <= innerWidth / 2 ? -1 : 1;
    // The nameplates may be in another source, where they stand in the party's order.
    const party = this.view?.characters.filter(({ onStream }) => onStream) ?? [];
    const place = party.findIndex(({ id }) => id === subject);
    return place >= 0 && place < party.length / 2 ? -1 : 1;
  }
}
