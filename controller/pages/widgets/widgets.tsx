import type { List, Widget } from '../../../engine/screen/widgets.ts';
import { OfferButton, OfferButtons } from '../offers/offer-button.tsx';
import { ChipList } from './chips.tsx';
import { Editable } from './editable.tsx';
import { FigureView } from './figure.tsx';
import { FloorPlanView } from './floor-plan.tsx';
import { keysOf } from './keys.ts';
import { MeterView } from './meter.tsx';
import { PoolView } from './pool.tsx';
import { TallyView } from './tally.tsx';

interface Props {
  /** The name of the character or foe that the widgets belong to. */
  about?: string;
  /** The heading above the widgets. A widget's label is left out if it says the same. */
  under?: string;
}

function Rows({ list }: { list: List }) {
  const keys = keysOf(list.rows);
  return (
    <ul class="rows">
      {list.rows.map((row, at) => (
        <li key={keys[at]}>
          <p class={`tone-${row.tone ?? 'ink'}`}>
            <span>{row.text}</span>{' '}
            {row.detail && <span class={row.detail.length > 30 ? 'muted own-line' : 'muted detail'}>{row.detail}</span>}
          </p>
          <OfferButtons offers={row.offers ?? []} about={row.text} />
        </li>
      ))}
      {!list.rows.length && <li class="muted">Nothing yet.</li>}
    </ul>
  );
}

function WidgetView({ widget, about, under }: Props & { widget: Widget }) {
  switch (widget.kind) {
    case 'tally':
      return (
        <div class="widget">
          <TallyView tally={widget} about={about} />
        </div>
      );
    case 'meter':
      return <MeterView meter={widget} about={about} />;
    case 'pool':
      return <PoolView pool={widget} about={about} />;
    case 'figure':
      return <FigureView figure={widget} about={about} />;
    case 'map':
      return <FloorPlanView plan={widget} />;
    case 'chips':
      if (!widget.chips.length && !widget.edit) return null;
      return (
        <div class="widget">
          {widget.label && widget.label !== under && (
            <Editable edit={widget.edit} about={about} spoken={widget.label} class="widget-label">
              {widget.label}
            </Editable>
          )}
          <ChipList chips={widget.chips} label={widget.label} about={about} />
        </div>
      );
    case 'list':
    case 'card':
      return (
        <div class="widget wide-widget">
          {widget.label && widget.label !== under && (
            <b class={`grow ${widget.kind === 'card' ? `display tone-${widget.tone ?? 'ink'}` : 'widget-label'}`}>
              {widget.label}
            </b>
          )}
          {widget.edit && <OfferButton offer={widget.edit} about={about} />}
          {widget.kind === 'list' ? <Rows list={widget} /> : <p class="prose">{widget.body}</p>}
        </div>
      );
  }
}

export function Widgets({ widgets, ...rest }: Props & { widgets: Widget[] }) {
  if (!widgets.length) return null;
  return (
    <div class="widgets">
      {widgets.map((widget) => (
        <WidgetView key={widget.id} widget={widget} {...rest} />
      ))}
    </div>
  );
}
