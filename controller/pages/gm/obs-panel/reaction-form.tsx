import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ObsStatus, REACTION_LIMITS } from '../../../../wire/obs.ts';
import type { GameInfo } from '../../../../wire/rules.ts';
import { api } from '../../connection/api.ts';
import { Form } from '../../controls/form.tsx';
import { deedsOf } from './action-kinds.ts';
import { Choice, type Option, picked } from './choice.tsx';
import { useChoices } from './use-choices.ts';

function Amount(props: { label: string; name: string; initial: number; min: number; max?: number }): VNode {
  const { label, initial, min, ...rest } = props;
  return (
    <label class="labelled amount">
      {label}
      <input type="number" required min={min} step={min} defaultValue={initial} {...rest} />
    </label>
  );
}

export function ReactionForm({ obs, game, onDone }: { obs: ObsStatus; game: GameInfo; onDone: () => void }): VNode {
  const choices = useChoices(obs);
  const [whenLabel, setWhen] = useState('');
  const [deedLabel, setDeed] = useState('');
  const [targetLabel, setTarget] = useState('');
  if (obs.state !== 'connected') return <p>Connect to OBS first: reactions are picked from its scenes and sources.</p>;
  if (!choices) return <p class="muted">Asking OBS what it has…</p>;

  const whens: Option<string | null>[] = [
    ...game.moments.filter(({ id }) => id !== 'secret').map(({ id, label }) => ({ label, value: id })),
    { label: `${game.gauge} reaches a total…`, value: null },
  ];
  const deeds = deedsOf(choices);
  const moment = picked(whens, whenLabel)?.value;
  const { noun, timed, targets = [] } = picked(deeds, deedLabel)?.value ?? {};
  const target = picked(targets, targetLabel)?.value;

  async function add(fields: FormData): Promise<void> {
    const when = moment ? { moment } : { total: Number(fields.get('total')) };
    if (await api('POST', '/obs/reactions', { when, action: target?.(Number(fields.get('seconds'))) })) onDone();
  }

  return (
    <Form class="stack" onSubmit={add}>
      <div class="line-form">
        <Choice label="When" options={whens} value={whenLabel} onPick={setWhen} />
        {!moment && <Amount label="Total" name="total" initial={5} min={1} />}
      </div>
      <Choice label="Then" options={deeds} value={deedLabel} onPick={setDeed} />
      {noun && target && (
        <div class="line-form">
          <Choice label={noun} options={targets} value={targetLabel} onPick={setTarget} />
          {timed && <Amount label="Seconds" name="seconds" initial={3} min={0.1} max={REACTION_LIMITS.seconds} />}
        </div>
      )}
      {!target && <p class="muted">Your OBS has no {noun?.toLowerCase()} yet. Add one there, and come back.</p>}
      <button type="submit" class="primary" disabled={!target}>
        Add the reaction
      </button>
    </Form>
  );
}
