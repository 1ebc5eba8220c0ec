import { isStopped } from '../../wire/show.ts';
import { Problem } from '../problem.ts';
import type { Screens } from '../show/screens.ts';
import type { ShowState } from '../show/show.ts';

/** How long an overlay has to fetch a sound that has been played. */
const FETCH_MS = 60_000;

/** Plays the run sheet's sounds. Until one is played, nobody but the GM can fetch it. */
export class Sounds {
  private readonly playedAt = new Map<string, number>();

  constructor(
    private readonly screens: Screens,
    private readonly showState: ShowState,
  ) {}

  mustBeHeard(): void {
    const unheard = (why: string): Problem => new Problem(409, 'not-heard', `${why}, so nobody would hear this sound.`);
    const show = this.showState.value;
    if (isStopped(show)) throw unheard(show.paused ? 'The game is paused' : 'The overlay is hidden');
    if (this.screens.overlays.length === 0) throw unheard('No overlay is open');
  }

  /** Each overlay knows whether it is the one that plays sound. */
  play(sound: string): void {
    this.playedAt.set(sound, Date.now());
    this.screens.tell({ type: 'play-sound', sound }, this.screens.overlays);
  }

  isPlaying(sound: string): boolean {
    return Date.now() - (this.playedAt.get(sound) ?? 0) < FETCH_MS;
  }
}
