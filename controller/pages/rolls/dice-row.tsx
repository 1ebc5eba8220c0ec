import type { RollBeat, StagedDie } from '../../../engine/screen/beats.ts';
import { lies } from '../../../engine/screen/beats.ts';
import { DieFace } from './die.tsx';

const MARKS = { hit: ' (a success)', dread: ' (dreaded)' };
const ROLES = { normal: '', house: 'House Die ', horror: 'horror die ' };

const spoken = ({ role, value, kept, mark }: StagedDie): string =>
  `${ROLES[role]}${value}${mark ? MARKS[mark] : ''}${kept || role !== 'normal' ? '' : ' (dropped)'}`;

export function DiceRow({ roll, landed = true }: { roll: RollBeat; landed?: boolean }) {
  if (!roll.dice.length) return null;
  return (
    <span
      class={`dice ${roll.dice.length > 6 ? 'many' : ''}`}
      role="img"
      aria-label={landed ? `Dice: ${roll.dice.map(spoken).join(', ')}` : 'Dice in the air'}
    >
      {roll.dice.map((die, at) => {
        const lying = landed || lies(die);
        const dropped = !die.kept && die.role === 'normal';
        return (
          <span key={at} class={lying ? `lying ${dropped ? 'dropped' : ''} ${die.mark ?? ''}` : 'tumbling'}>
            <DieFace sides={die.sides} value={lying ? die.value : null} kind={die.role} colour={roll.colour} />
          </span>
        );
      })}
    </span>
  );
}
