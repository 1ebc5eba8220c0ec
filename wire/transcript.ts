import type { GameSession } from './recap.ts';

/** For a file's name. The warning comes first, since a long name is cut short. */
export const transcriptTitle = (campaign: string, { title }: GameSession, secrets: boolean): string =>
  `${secrets ? 'secret ' : ''}transcript ${title} ${campaign}`;
