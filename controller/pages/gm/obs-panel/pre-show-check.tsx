import type { GmStatus } from '../../../../wire/gm-status.ts';
import { secretsHidden } from '../../connection/secrets.tsx';
import { show, view } from '../../connection/table.ts';
import { RequestButton } from '../../controls/request-button.tsx';
import { Section } from '../../controls/section.tsx';
import { toast } from '../../controls/toasts.tsx';
import { throwTestRoll } from '../show/test-roll.ts';
import { type Check, checksOf } from './checks.ts';
import { canAddSources, refreshSources } from './requests.ts';
import { useObsChoices } from './use-obs-choices.ts';
import './obs-panel.css';

const MARKS = {
  ready: { sign: '✓', word: 'Ready', tone: 'tone-good' },
  failing: { sign: '✕', word: 'Not ready', tone: 'tone-bad' },
  unused: { sign: '–', word: 'Not in use', tone: 'muted' },
} as const;

async function testRoll({ overlays }: GmStatus): Promise<void> {
  if (!(await throwTestRoll())) return;
  if (overlays.dice > 0) toast('Watch OBS for the dice, and its mixer for their sound.', 'good');
  else toast('No source on air shows the dice, so OBS cannot show the test roll. Mend the Overlay line first.', 'bad');
}

export function PreShowCheck({ status }: { status: GmStatus }) {
  const choices = useObsChoices(status.obs);
  const characters = view.value?.characters ?? [];
  const checks = checksOf({ status, show: show.value, characters, choices, hideSecrets: secretsHidden.value });
  const failures = checks.filter(({ result }) => result === 'failing').length;
  return (
    <Section title="Pre-show check" card="stack">
      <p class={failures ? 'tone-bad' : 'tone-good'} role="status">
        <strong>{failures ? `${failures} to mend before you go live` : 'Ready to go live'}</strong>
      </p>
      <ul class="checks">
        {checks.map((check, place) => (
          <CheckLine key={place} check={check} />
        ))}
      </ul>
      <div class="row">
        <RequestButton title="It is not logged, and changes nothing" onPress={() => testRoll(status)}>
          Test roll
        </RequestButton>
        {canAddSources(status.obs) && <RequestButton onPress={refreshSources}>Refresh the overlay</RequestButton>}
      </div>
    </Section>
  );
}

function CheckLine({ check: { name, result, text } }: { check: Check }) {
  const { sign, word, tone } = MARKS[result];
  return (
    <li class="obs-line">
      <span class={`check-mark ${tone}`} role="img" aria-label={word}>
        {sign}
      </span>
      <p class="grow">
        <strong>{name}:</strong> <span class={result === 'failing' ? undefined : 'muted'}>{text}</span>
      </p>
    </li>
  );
}
