import { changeShow } from '../../connection/api.ts';
import { Section } from '../../controls/section.tsx';

const BREAKS = [2, 5, 10, 15, 30];

export function FullScreens() {
  return (
    <Section title="Full screens" card="panel">
      {' '}
      <div class="row">
        <span class="grow">Break</span>
        {BREAKS.map((breakMinutes) => (
          <button key={breakMinutes} type="button" onClick={() => changeShow({ breakMinutes })}>
            {breakMinutes} min
          </button>
        ))}
      </div>
    </Section>
  );
}
