import type { Die } from '../../../engine/screen/beats.ts';
import { DICE_COLOURS } from '../../../engine/screen/theme.ts';
import { PIPS, shapeOf } from './shapes.ts';

const SPECIAL_COLOURS = {
  house: { body: '#261a20', ink: '#ff6a2b' },
  horror: { body: '#16402b', ink: '#a6ff8f' },
};

function coloursOf(kind: Die['role'], body: string): { body: string; ink: string } {
  if (kind !== 'normal') return SPECIAL_COLOURS[kind];
  const green = Number.parseInt(body.slice(3, 5), 16);
  return { body, ink: green > 120 ? '#17121a' : '#fff8ea' };
}

interface Props {
  sides: number;
  /** It is null while the die tumbles, so that the page holds no result before its time. */
  value: number | null;
  kind: Die['role'];
  colour?: string;
}

export function DieFace({ sides, value, kind, colour = DICE_COLOURS.bone }: Props) {
  const { outline, top, slopes, numeral } = shapeOf(sides);
  const { body, ink } = coloursOf(kind, colour);
  const pips = sides === 6 ? PIPS[value ?? 0] : undefined;
  const digits = String(value).length;
  return (
    <svg class={`die ${kind}`} viewBox="0 0 100 100" aria-hidden="true">
      <path
        d={outline}
        fill={body}
        stroke={kind === 'normal' ? 'none' : ink}
        stroke-width="2"
        stroke-linejoin="round"
      />
      {slopes.map(([path, shade]) => (
        <path key={path} d={path} fill-opacity={shade} />
      ))}
      <path d={top} fill="none" stroke="#fff" stroke-opacity="0.3" stroke-width="2" stroke-linejoin="round" />
      {pips?.map((cell) => (
        <circle key={cell} cx={29 + (cell % 3) * 21} cy={23 + Math.floor(cell / 3) * 20} r="7.5" fill={ink} />
      ))}
      {!pips && value !== null && (
        <text x="50" y={numeral[0]} dy="0.35em" font-size={numeral[1] * Math.min(1, 2.1 / digits)} fill={ink}>
          {value}
        </text>
      )}
    </svg>
  );
}
