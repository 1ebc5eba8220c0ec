import type { Beat } from '../engine/screen/beats.ts';
import { plateCalled } from '../engine/screen/names.ts';
import type { Plate, View } from '../engine/screen/view.ts';
import { DEFAULT_SHOW, type Part, type Show } from '../wire/show.ts';
import { type Address, isWhole, shows } from './address.ts';
import { setAtmosphere } from './atmosphere.ts';
import { dreadStep, mood } from './draw/mood.ts';
import { layer } from './draw/pane.ts';
import type { Manner } from './draw/tile.ts';
import { type Claim, fill, isCanvas, layOut, unitOf } from './layout.ts';
import { BOARD } from './parts/board.ts';
import { Box } from './parts/box.ts';
import { Countdown } from './parts/countdown.ts';
import { Edges } from './parts/edges.ts';
import { Interlude } from './parts/interlude.ts';
import { Lane } from './parts/lane.ts';
import { FOE_PLATE, type Nameplate, nameplateOf, PLATE } from './parts/plate.ts';
import { Plates } from './parts/plates.ts';
import { foeRows, partyRows } from './parts/rows.ts';
import { pollInWords, VOTE } from './parts/vote.ts';
import { Stage } from './stage/stage.ts';
import { hideTwin, plateInWords, section } from './twin.ts';
import { inWords } from './widgets/words.ts';

const picture = document.getElementById('picture') as HTMLElement;

/** All the parts, each showing its share of the view and of the show, and standing where the GM put it. */
export class Screen {
  // In the order that they lie over each other.
  private readonly edges = new Edges(picture);
  private readonly table = layer(picture);
  private readonly party = new Plates(this.table, PLATE, partyRows);
  private readonly foes = new Plates(this.table, FOE_PLATE, foeRows);
  private readonly board = new Box(this.table, BOARD);
  readonly lane = new Lane(picture, () => this.arrange());
  private readonly vote = new Box(picture, VOTE);
  private readonly interlude = new Interlude(picture, () => this.arrange());
  readonly stage = new Stage(picture, {
    plateOf: (subject = '') => this.party.middleOf(subject),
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
  /** The id of the one whose nameplate this source is. */
  private named?: string;
  private show: Show = DEFAULT_SHOW;

  constructor(private readonly address: Address) {
    addEventListener('resize', () => this.arrange());
  }

  shows(part: Part): boolean {
    return shows(this.address, part, this.show.layout);
  }

  present(view: View, manner: Manner): void {
    this.view = view;
    const dread = this.show.paused ? 0 : dreadStep(view.dread);
    setAtmosphere(view.theme, dread, manner, () => this.frame());
    const { character } = this.address;
    // An undo may take back the very name that this source asks for.
    if (character !== null) this.named = plateCalled([...view.characters, ...view.foes], character)?.id ?? this.named;
    const party = this.platesOf('party', view.characters);
    const foes = this.platesOf('foes', view.foes);
    const board = this.shows('doom') ? view.board : [];
    this.party.show(party, manner);
    this.foes.show(foes, manner);
    this.board.show(board.some(inWords) ? board : null, manner);
    this.say.party(party.map(plateInWords));
    this.say.foes(foes.map(plateInWords));
    this.say.board(board.map(inWords));
    this.arrange();
  }

  /** Takes one nameplate on to a later view, ahead of the rest. */
  advance(id: string, later: View): void {
    if (!this.view) return;
    const newer = [...later.characters, ...later.foes].find((plate) => plate.id === id);
    const swap = (plates: Plate[]): Plate[] =>
      plates.map((plate) => (plate.id === id && newer?.onStream ? newer : plate));
    this.present({ ...this.view, characters: swap(this.view.characters), foes: swap(this.view.foes) }, 'live');
  }

  /** Jolts the nameplate of the one it happens to. */
  strike(beat: Beat): void {
    for (const plates of [this.party, this.foes]) plates.strike(beat);
  }

  /** `now` is the controller's clock. */
  direct(show: Show, now: number, manner: Manner, view = this.view): void {
    this.show = show;
    mood.calm = show.calm || show.paused;
    picture.hidden = show.hidden;
    hideTwin(show.hidden);
    if (!view) return;
    // In another campaign, the same id is someone else's.
    if (manner === 'instant') this.named = undefined;
    this.present(view, manner === 'live' ? 'quiet' : manner);
    if (!this.shows('dice')) this.stage.leave();
    if (!this.shows('chat')) this.lane.drop(null);
    this.interlude.show(this.shows('dice') ? show : DEFAULT_SHOW, now, manner);
    const vote = this.shows('vote') && !show.paused ? show.vote : null;
    this.voteClock.start(vote?.winner === null ? vote.closesAt - now : 0, (seconds) => {
      this.vote.show(vote && { ...vote, seconds }, manner);
      this.say.vote(vote ? pollInWords({ ...vote, seconds }) : []);
    });
    this.arrange();
  }

  /** A notice steps back while a roll has the stage. The end card needs the room of the plates and the board. */
  yieldStage(busy: boolean): void {
    this.interlude.stepBack(busy);
    this.table.hidden = this.interlude.showsEndCard && !busy;
  }

  arrange(): void {
    if (!this.view) return;
    const page = { width: innerWidth, height: innerHeight };
    const claims: Claim[] = [
      { part: 'party', block: (space) => this.party.block(space) },
      { part: 'doom', block: () => this.board.block() },
      { part: 'foes', block: (space) => this.foes.block(space) },
      { part: 'vote', block: () => this.vote.block() },
      { part: 'chat', block: () => this.lane.block() },
      { part: 'dice', block: () => this.stage.block(), passing: true },
    ];
    const interlude: Claim = { part: 'dice', block: () => this.interlude.block(), passing: true };
    for (const group of this.interlude.showsEndCard ? [claims, [interlude]] : [[...claims, interlude]]) {
      if (isWhole(this.address) || isCanvas(page)) layOut(group, this.show.layout, page);
      else fill(group, page, this.address.character === null ? 0.5 : 1);
    }
    this.frame();
  }

  private frame(): void {
    const page = { width: innerWidth, height: innerHeight };
    const framed = isWhole(this.address) || this.address.parts.includes('edges');
    const dreadful = mood.dread > 0 || (this.view?.dread ?? 0) > 0;
    this.edges.frame(framed && dreadful ? page : null, unitOf(page));
  }

  private platesOf(part: Part, plates: Plate[]): Nameplate[] {
    const { character } = this.address;
    const wanted = (plate: Plate): boolean =>
      plate.onStream && !plate.away && (character === null || plate.id === this.named);
    return this.shows(part) ? plates.filter(wanted).map(nameplateOf) : [];
  }

  /** By their plate, or by their place in the party where the plates are in another source. The GM is on the right. */
  private sideOf(subject = ''): number {
    const plate = this.party.middleOf(subject);
    if (plate) return plate.x <= innerWidth / 2 ? -1 : 1;
    const party = this.view?.characters.filter(({ onStream }) => onStream) ?? [];
    const place = party.findIndex(({ id }) => id === subject);
    return place >= 0 && place < party.length / 2 ? -1 : 1;
  }
}
