import type { Figure, Limb } from '../../../engine/screen/widgets.ts';
import { Editable } from './editable.tsx';

const BOXES: Record<Limb, [x: number, y: number, width: number, height: number]> = {
  torso: [14, 14, 16, 24],
  'left-arm': [4, 14, 8, 23],
  'right-arm': [32, 14, 8, 23],
  'left-leg': [13, 40, 8, 23],
  'right-leg': [23, 40, 8, 23],
};

export function FigureView({ figure, about }: { figure: Figure; about?: string }) {
  const spoken = figure.limbs.map(({ label, value, max }) => `${label} ${value} of ${max}`).join(', ');
  return (
    <div class="widget wide-widget">
      <Editable edit={figure.edit} about={about} label={figure.label} spoken={spoken} class="figure">
        <svg viewBox="0 0 44 64" class={`tone-${figure.tone ?? 'ink'}`} aria-hidden="true">
          <circle
            class={figure.limbs.some(({ limb, value }) => limb === 'torso' && value > 0) ? 'left' : undefined}
            cx="22"
            cy="6.5"
            r="6"
          />
          {figure.limbs.map(({ limb, value, max }) => {
            const [x, y, width, height] = BOXES[limb];
            const left = height * Math.max(0, Math.min(1, value / (max || 1)));
            return (
              <g key={limb}>
                <rect x={x} y={y} width={width} height={height} rx="3" />
                <rect class="left" x={x} y={y + height - left} width={width} height={left} rx="3" />
              </g>
            );
          })}
        </svg>
        <span class="limbs">
          {figure.limbs.map(({ limb, label, value, max }) => (
            <span key={limb} class={value > 0 ? undefined : 'lost'}>
              <span class="muted">{label}</span> <b>{value}</b>/{max}
            </span>
          ))}
        </span>
      </Editable>
    </div>
  );
}
