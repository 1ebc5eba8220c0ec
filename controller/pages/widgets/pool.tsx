import type { Pool } from '../../../engine/screen/widgets.ts';
import { Editable } from './editable.tsx';

export function PoolView({ pool, about }: { pool: Pool; about?: string }) {
  const counts = [...new Set(pool.dice)].map(
    (state) => `${pool.dice.filter((each) => each === state).length} ${state === 'struck' ? 'struck out' : state}`,
  );
  return (
    <div class="widget">
      <Editable edit={pool.edit} about={about} label={pool.label} spoken={counts.join(', ') || 'none'} class="pool">
        <span class="widget-label">{pool.label}</span>
        {pool.dice.map((state, at) => (
          <i key={at} class={`pool-die pool-${state}`} />
        ))}
      </Editable>
    </div>
  );
}
