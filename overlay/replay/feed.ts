import type { ReplayPage } from '../../wire/replay.ts';
import type { Feed, Receiver } from '../feeds/feed.ts';
import type { SourceOptions } from '../source-options.ts';
import { readAddress, WrongAddress } from './address.ts';
import { Refused } from './fetching.ts';
import { showNotice } from './notice.ts';
import { fetchReplayMedia, firstPage, laterPage } from './pages.ts';
import { play } from './player.ts';

const { dataset } = document.documentElement;

function whyNot(thrown: unknown): string {
  if (!(thrown instanceof WrongAddress || thrown instanceof Refused))
    return 'Doomcast does not answer. Start it, and refresh this page.';
  return `${thrown.message}\nThe Recap tab of the GM’s page has an address to copy.`;
}

/** Plays a game session again. It opens no socket, so the table neither counts it as an overlay nor tells it anything. */
export function replayFeed(receiver: Receiver, query: URLSearchParams, { layout }: SourceOptions): Feed {
  let running = new AbortController();
  let first: ReplayPage | undefined;
  let silent = true;

  /** Of several sources that play one replay, only the one with the dice is heard. */
  const chooseSound = (): void => void receiver.receive({ type: 'sound', play: !silent && receiver.state().dice });

  async function start(kept?: ReplayPage): Promise<void> {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    try {
      const address = readAddress(query);
      silent = address.silent;
      first = kept ?? (await firstPage(address, layout));
    } catch (thrown) {
      dataset.replay = 'refused';
      return showNotice(`This replay cannot play.\n${whyNot(thrown)}`);
    }
    if (signal.aborted) return;
    showNotice();
    chooseSound();
    const report = (state: string): void => void Object.assign(dataset, { replay: state });
    await play(first, { receive: receiver.receive, pageAt: laterPage, report }, signal);
  }

  fetchReplayMedia();
  // A recording must begin at `at`, so there is no time to fetch the first page again.
  window.addEventListener('obsRecordingStarted', () => start(first));
  // It starts over when it is shown, as a video in OBS does.
  window.addEventListener('obsSourceVisibleChanged', ({ detail }) => detail.visible && start());
  window.addEventListener('obsSourceActiveChanged', ({ detail }) => detail.active && start());
  void start();
  return { update: chooseSound };
}
