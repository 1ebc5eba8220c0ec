import { EVERYONE } from '../../engine/play/audience.ts';
import { MEDIA_FORMATS, type MediaKind } from '../../wire/media.ts';
import { hasPicture } from '../campaigns/journal.ts';
import { Problem } from '../problem.ts';
import type { MediaFile } from '../store/folder/media.ts';
import type { Holder } from '../table/keys.ts';
import type { LiveTable } from '../table/live-table.ts';
import { RateLimit } from '../table/rate-limit.ts';
import { formatFor, readyToStore } from './reading.ts';
import { mediaIn } from './uses.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Who may store which files, and who may fetch them. */
export class MediaAccess {
  private readonly tries = new RateLimit(10, MINUTE_MS);
  /** An unused file is removed after a day, so this bounds what a seat can put on the disk. */
  private readonly quota = new RateLimit(30, DAY_MS);
  /** The ids of the pictures that each seat has sent lately. */
  private readonly sent = new Map<string, string[]>();

  constructor(private readonly table: LiveTable) {}

  countTry(holder: Holder): void {
    if (holder.role !== 'seat' || this.tries.allows(holder.seat)) return;
    throw new Problem(
      429,
      'too-fast',
      `Too fast: a seat may send ${this.tries.most} pictures a minute. Wait a moment.`,
    );
  }

  /** Gives the file's id. */
  async store(holder: Holder, bytes: MediaFile['bytes']): Promise<string> {
    const { media } = this.table.store;
    const format = await formatFor(bytes);
    if (holder.role !== 'seat') return media.put(await readyToStore({ bytes, format }));

    const { kind } = MEDIA_FORMATS[format];
    if (kind !== 'picture')
      throw new Problem(403, 'not-yours', `Only the GM may send a ${kind}. A portrait is a PNG, JPEG or WebP picture.`);
    const file = await readyToStore({ bytes, format });
    const { seat } = holder;
    if (!this.quota.allows(seat)) {
      throw new Problem(
        429,
        'too-many-pictures',
        `A seat may send ${this.quota.most} pictures a day. Ask the GM to set this one.`,
      );
    }
    const id = await media.put(file);
    this.sent.set(seat, [...(this.sent.get(seat) ?? []), id].slice(-this.quota.most));
    return id;
  }

  /** A handout's picture is for those who were given the handout, and is kept from the GM's page under Hide secrets. */
  async mayFetch(holder: Holder, id: string): Promise<boolean> {
    const { campaign, episode, hold, seats } = this.table;
    const audience = seats.audienceOf(holder);
    if (audience.role === 'gm' && !audience.hideSecrets) return true;
    if (holder.role !== 'seat' && episode.sounds.isPlaying(id)) return true;
    const isGiven = await hasPicture(campaign, audience, id);
    // During a hold, screens still show a handout that has been undone since.
    if (isGiven || hold.view(EVERYONE).handout?.picture === id) return true;
    const isHidden = isGiven === false && holder.role === 'gm';
    return this.kindFor(isHidden ? { role: 'nobody' } : holder, id) !== undefined;
  }

  /** To anyone but the GM, a file exists only if it is in their view or they have sent it. */
  kindFor(holder: Holder, id: string): MediaKind | undefined {
    const { table } = this;
    const audience = table.seats.audienceOf(holder);
    const { cast, theme } = table.view(audience);
    // During a hold, screens still show those who have left the table since.
    const shown = Object.values({ ...table.hold.view(audience).cast, ...cast });
    const isTheirs = holder.role === 'gm' || (holder.role === 'seat' && this.sent.get(holder.seat)?.includes(id));
    return isTheirs || mediaIn({ cast: shown, theme }).has(id) ? table.store.media.kindOf(id) : undefined;
  }
}
