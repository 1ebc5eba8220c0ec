import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { HIDE_SECRETS_HEADER } from '../../wire/messages.ts';
import { Problem } from '../problem.ts';
import type { Holder } from '../table/keys.ts';
import type { LiveTable } from '../table/live-table.ts';
import type { Sender } from '../table/outlet.ts';
import { isFromThisComputer, NEEDS_A_KEY } from './hosts.ts';
import { isCrossOrigin } from './origins.ts';
import type { WrongKeys } from './wrong-keys.ts';

interface Visitor {
  holder: Holder;
  key: string;
}

/** Whom a route lets in. */
type Access = 'anyone' | 'players' | 'gm';

/** The way into the API. Only a key lets a caller act. With none, they may read, from this computer alone. */
export class Gate {
  /** Each connection's latest request whose body was still to come. A request that is read directly never closes. */
  private readonly arriving = new Map<Socket, { incoming: IncomingMessage; key: string }>();

  constructor(
    private readonly table: LiveTable,
    private readonly wrongKeys: WrongKeys,
  ) {
    table.on('key', () => this.cutOffOldKeys());
  }

  /** Every route under `/api` starts here, before it reads a body. */
  async admit(incoming: IncomingMessage, access: Access): Promise<Visitor> {
    const { headers } = incoming;
    this.refuseCrossOrigin(incoming);
    // A proxy's own Basic sign-in is no key of ours.
    const key = headers.authorization?.match(/^bearer\s+(.+)$/i)?.[1];
    const holder: Holder | undefined = key === undefined ? { role: 'nobody' } : this.table.holderOf(key);
    if (!holder) throw await this.wrongKeys.refusal();
    this.refuseUnlessLive(holder);
    if (key === undefined && access === 'anyone' && !isFromThisComputer(incoming)) {
      throw new Problem(401, 'no-key', NEEDS_A_KEY);
    }
    if (key !== undefined && !incoming.complete) {
      const { socket } = incoming;
      if (!this.arriving.has(socket)) socket.once('close', () => this.arriving.delete(socket));
      this.arriving.set(socket, { incoming, key });
    }
    if (access === 'anyone' || holder.role === 'gm' || (access === 'players' && holder.role === 'seat')) {
      const onStream = holder.role === 'gm' && headers[HIDE_SECRETS_HEADER] !== undefined;
      return { holder: onStream ? { role: 'gm', hideSecrets: true } : holder, key: key ?? '' };
    }
    if (key === undefined) throw new Problem(401, 'no-key', 'This needs a key, sent as "Authorization: Bearer KEY".');
    throw new Problem(403, 'not-yours', `Only the GM${access === 'players' ? ' or a seated player' : ''} may do that.`);
  }

  refuseCrossOrigin({ method, headers }: IncomingMessage): void {
    if (method !== 'GET' && method !== 'HEAD' && isCrossOrigin(headers, this.table.addresses.public)) {
      throw new Problem(403, 'cross-origin', "Another site's page may not write to this table.");
    }
  }

  /** Asked once the body is in: the seat may have gone while it was arriving. */
  senderOf(holder: Holder): Sender {
    this.refuseUnlessLive(holder);
    const caller = this.table.audienceOf(holder);
    if (caller.role === 'everyone') throw new Error('A command got past the gate.');
    return { caller, seat: holder.role === 'seat' ? holder.seat : undefined };
  }

  /** Or a request could be held open until after its key was replaced. */
  private cutOffOldKeys(): void {
    for (const { incoming, key } of this.arriving.values()) {
      if (!incoming.complete && !this.table.holderOf(key)) incoming.destroy();
    }
  }

  private refuseUnlessLive(holder: Holder): void {
    const refusal = this.table.seats.refusalOf(holder);
    if (refusal) throw refusal;
  }
}
