import type { Beat } from '../engine/screen/beats.ts';
import { plateCalled } from '../engine/screen/names.ts';
import type { Plate } from '../engine/screen/view.ts';
import { faceZoneOf } from '../wire/cameras.ts';
import type { TableView } from '../wire/messages.ts';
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
import type { Space, Surroundings } from './stage/surroundings.ts';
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
  private readonly around: Surroundings = {
    middleOf: (subject = '') => this.party.middleOf(subject),
    spaceOf: (subject) => this.spaceOf(subject),
    cardSpace: () => this.spaceOf(undefined),
  };
  private readonly interlude = new Interlude(picture, this.around);
  readonly stage = new Stage(picture, this.around);

  private readonly say = {
    party: section('The party'),
    foes: section('Foes'),
    board: section('The table'),
    vote: section('The vote'),
  };
  private readonly voteClock = new Countdown();
  private view?: TableView;
  /** The id of the character or foe that `?character=` names. */
  private characterId?: string;
  private show: Show = DEFAULT_SHOW;

  constructor(private readonly options: SourceOptions) {
    addEventListener('resize', () => this.arrange());
  }

  shows(part: Part): boolean {
    return shows(this.options, part, this.show.layout);
  }

  showView(view: TableView, transition: Transition): void {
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
    this.stage.showView(this.shows('dice') && !this.show.paused ? view : null, transition);
  }

  /** Shows one nameplate as a later view has it, and leaves the rest as they are. */
  advanceNameplate(id: string, later: TableView): void {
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
    this.interlude.show(this.shows('dice') ? show : DEFAULT_SHOW, view, now, transition);
    const vote = this.shows('vote') && !show.paused ? show.vote : null;
    this.voteClock.start(vote?.winner === null ? vote.closesAt - now : 0, (seconds) => {
      this.vote.show(vote && { ...vote, seconds }, transition);
      this.say.vote(vote ? voteInWords({ ...vote, seconds }) : []);
    });
    this.arrange();
  }

  /** A notice is hidden while a beat plays. The end card is so large that it hides the nameplates and the board. */
  setStageBusy(busy: boolean): void {
    this.interlude.setStageBusy(busy);
    this.table.hidden = this.interlude.covers;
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
    ];
    if (isWhole(this.options) || isFullSize(page)) layOut(requests, this.show.layout, page);
    else fill(requests, page, this.options.character === null ? 0.5 : 1);
    this.stage.arrange();
    this.interlude.arrange();
    this.drawEdges();
  }

  private drawEdges(): void {
    const page = { width: innerWidth, height: innerHeight };
    const framed = isWhole(this.options) || this.options.parts.includes('edges');
    const dread = this.show.paused ? 0 : (this.view?.dread ?? 0);
    this.edges.show(framed ? [{ id: 'table', area: { x: 0, y: 0, ...page }, dread }] : [], unitOf(page), 'quiet');
  }

  private platesOf(part: Part, plates: Plate[]): Nameplate[] {
    const { character } = this.options;
    const wanted = (plate: Plate): boolean =>
      plate.onStream && !plate.away && (character === null || plate.id === this.characterId);
    return this.shows(part) ? plates.filter(wanted).map(nameplateOf) : [];
  }

  private spaceOf(subject: string | undefined): Space {
    const scale = unitOf({ width: innerWidth, height: innerHeight });
    const characters = this.view?.characters ?? [];
    const own = this.show.cameras.find(({ seat }) => subject && seat && plateCalled(characters, seat)?.id === subject);
    if (!own)
      return {
        area: { x: innerWidth / 2 - 280 * scale, y: innerHeight * 0.54, width: 560 * scale, height: 300 * scale },
        scale,
      };
    const camera = {
      x: own.x * innerWidth,
      y: own.y * innerHeight,
      width: own.width * innerWidth,
      height: own.height * innerHeight,
    };
    const face = faceZoneOf(camera);
    const x = own.x < 0.4 ? camera.x : face.x + face.width;
    return { area: { x, y: camera.y, width: face.x - camera.x, height: camera.height * 0.75 }, camera, scale };
  }
}
