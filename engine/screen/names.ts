import { calledSo, fold } from '../text.ts';
import type { Plate } from './view.ts';

/** Whoever has this name, or else had it. A nameplate's source asks by name, and must outlast a change of it. */
export const plateCalled = (plates: readonly Plate[], name: string): Plate | undefined =>
  calledSo(plates, name) ?? plates.find(({ formerNames }) => formerNames?.some((was) => fold(was) === fold(name)));
