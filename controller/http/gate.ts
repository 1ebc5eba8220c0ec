import type { IncomingMessage } from 'node:http';
import { HIDE_SECRETS_HEADER } from '../../wire/messages.ts';
import { Problem } from '../problem.ts';
import type { Holder } from '../table/keys.ts';
import type { Sender } from '../table/live-table.ts';
import type { Table } from '../table/table.ts';
import { isCrossOrigin } from './origins.ts';
import type { WrongKeys } from './wrong-keys.ts';

interface Visitor {
  holder: Holder;
  key: string;
}

/** Whom a route lets in. */
type Access = 'anyone' | 'players' | 'gm';

/** The way into the API. It knows a caller by the key alone: tunnels come from loopback too. */
export class Gate {
  constructor(
    private readonly table: Table,
    private readonly wrongKeys: WrongKeys,
  ) {}

  /** Every route under `/api` starts here, before it reads a body. */
  async admit({ method, headers }: IncomingMessage, access: Access): Promise<Visitor> {
    if (method !== 'GET' && method !== 'HEAD' && isCrossOrigin(headers, this.table.addresses.public)) {
      throw new Problem(403, 'cross-origin', "Another site's page may not write to this table.");
    }
    // A proxy's own Basic sign-in is no key of ours.
    const key = headers.authorization?.match(/^bearer\s+(.+)$/i)?.[1];
    const holder: Holder | undefined = key === undefined ? { role: 'nobody' } : this.table.holderOf(key);
    if (!holder) throw await this.wrongKeys.refusal();
    this.refuseUnlessLive(holder);
    if (access === 'anyone' || holder.role === 'gm' || (access === 'players' && holder.role === 'seat')) {
      const onStream = holder.role === 'gm' && headers[HIDE_SECRETS_HEADER] !== undefined;
      return { holder: onStream ? { role: 'gm', hideSecrets: true } : holder, key: key ?? '' };
    }
    if (key === undefined) throw new Problem(401, 'no-key', 'This needs a key, sent as "Authorization: Bearer KEY".');
    throw new Problem(403, 'not-yours', `Only the GM${access === 'players' ? ' or a seated player' : ''} may do that.`);
  }

  /** Asked once the body is in: the seat may have gone while it was arriving. */
  senderOf(holder: Holder): Sender {
    this.refuseUnlessLive(holder);
    const caller = this.table.audienceOf(holder);
    if (caller.role === 'everyone') throw new Error('A command got past the gate.');
    return { caller, seat: holder.role === 'seat' ? holder.seat : undefined };
  }

  private refuseUnlessLive(holder: Holder): void {
    const refusal = this.table.seats.refusalOf(holder);
    if (refusal) throw refusal;
  }
}
