import { type Audience, EVERYONE } from '../../engine/audience.ts';
import type { Sitting } from '../../engine/game.ts';
import type { View } from '../../engine/screen/view.ts';
import { ViewMemory } from '../../engine/view/memory.ts';
import { viewOf } from '../../engine/view.ts';

/** A sitting, with each audience's view made once. The public one is made at once, so that a fault shows before a write. */
export class Present {
  private readonly views = new Map<string, View>();

  constructor(
    readonly sitting: Sitting,
    private readonly memory = new ViewMemory(),
  ) {
    memory.nextState();
    this.view(EVERYONE);
  }

  /** What comes next, whose views are made of these ones' parts where they can be. */
  with(change: Partial<Pick<Sitting, 'state' | 'rules'>>): Present {
    const { game, state, rules } = this.sitting;
    return new Present({ game, state: change.state ?? state, rules: change.rules ?? rules }, this.memory);
  }

  view(audience: Audience): View {
    const name = JSON.stringify(audience);
    const view =
      this.views.get(name) ?? viewOf(this.sitting, audience, this.views.get(JSON.stringify(EVERYONE)), this.memory);
    this.views.set(name, view);
    return view;
  }
}
