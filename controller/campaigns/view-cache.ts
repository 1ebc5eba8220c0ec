import { type Audience, EVERYONE, GM } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import type { View } from '../../engine/screen/view.ts';
import { viewOf } from '../../engine/view/view.ts';

/** A table that does not change, with each audience's view made once, since a whole chat may ask for it. */
export class ViewCache {
  private readonly views = new Map<string, View>();

  /** Throws for a table that cannot be shown. Such a table must never go live, since Undo is on the GM's page. */
  constructor(readonly table: Table) {
    this.view(EVERYONE);
    this.view(GM);
  }

  view(audience: Audience): View {
    const name = JSON.stringify(audience);
    const view = this.views.get(name) ?? viewOf(this.table, audience);
    this.views.set(name, view);
    return view;
  }
}
