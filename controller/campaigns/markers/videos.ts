import type { Timeline, Timing } from '../../../wire/markers.ts';
import { Problem } from '../../problem.ts';
import { MOST_VIDEOS, type Video, video } from '../../store/records/videos.ts';
import type { Campaign } from '../campaign.ts';
import type { MarkedSession } from './marked-session.ts';
import { TimeBase } from './time-base.ts';

/** A campaign's edited chapters are limited, so that it can always be imported again. */
const MOST_IN_ALL = 10_000;

export const timelineOf = ({ record }: Campaign): Timeline => record.show?.timeline ?? { fps: '30', hour: 1 };

export const videoOf = ({ record }: Campaign, from: number): Video =>
  record.show?.videos?.find((each) => each.from === from) ?? { from, recording: 'all', offset: 0, spoilers: false };

export function changeVideo(campaign: Campaign, from: number, change: Partial<Video>): void {
  const others = campaign.record.show?.videos?.filter((each) => each.from !== from) ?? [];
  // A video that could not be read back would take the rest of the campaign's show with it.
  const videos = [...others, video.parse({ ...videoOf(campaign, from), ...change })];
  const chapters = videos.reduce((sum, { edited }) => sum + (edited?.chapters.length ?? 0), 0);
  if (videos.length > MOST_VIDEOS) {
    throw new Problem(
      409,
      'too-many',
      `A campaign keeps shifts and chapters for at most ${MOST_VIDEOS} game sessions.`,
    );
  }
  if (chapters > MOST_IN_ALL) {
    throw new Problem(
      409,
      'too-many',
      'A campaign keeps at most 10,000 edited chapters. Discard those of an old game session.',
    );
  }
  campaign.editShow({ videos });
}

export function mustHaveRecording({ recordings }: MarkedSession, recording: Timing['recording'] | undefined): void {
  if (typeof recording !== 'number' || recording <= recordings.length) return;
  throw new Problem(
    404,
    'no-recording',
    `There is no recording ${recording}. This game session has ${recordings.length}.`,
  );
}

export const timeBaseOf = ({ played, recordings }: MarkedSession, timing: Timing): TimeBase =>
  new TimeBase(played, recordings, timing);
