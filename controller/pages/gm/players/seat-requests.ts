import type { InferRequestType } from 'hono/client';
import type { Invitation } from '../../../../wire/gm-status.ts';
import { api, orToast } from '../../connection/api.ts';

const seat = api.seats[':name'];
type SeatChange = InferRequestType<typeof seat.$put>['json'];

/** The routes take a seat's name or its id. */
const paramOf = (name: string): { name: string } => ({ name: encodeURIComponent(name) });

export const putSeat = (name: string, json: SeatChange = {}): Promise<Invitation | null> =>
  orToast(seat.$put({ param: paramOf(name), json }));

export const replaceSeatKey = (name: string): Promise<Invitation | null> =>
  orToast(seat.key.$post({ param: paramOf(name) }));

export const revokeSeat = (name: string): Promise<object | null> => orToast(seat.$delete({ param: paramOf(name) }));
