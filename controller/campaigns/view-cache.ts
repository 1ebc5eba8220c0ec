import { type Audience, EVERYONE } from '../../engine/play/audience.ts';
import type { Table } from '../../engine/play/game.ts';
import type { View } from '../../engine/screen/view.ts';
import { viewOf } from '../../engine/view/view.ts';

/** A table, with each audience's view made once. The public one is made at once, so that a fault shows before a write. */
export class Present {
  private readonly views = new Map<string, View>();

  constructor(readonly table: Table) {
    this.view(EVERYONE);
  }

  with(change: Partial<Pick<Table, 'state' | 'rules'>>): Present {
    return new Present({ ...this.table, ...change });
  }

  view(audience: Audience): View {
    const name = JSON.stringify(audience);
    const view = this.views.get(name) ?? viewOf(this.table, audience);
    this.views.set(name, view);
    return view;
  }
}
