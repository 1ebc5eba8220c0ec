import { useEffect, useId, useState } from 'preact/hooks';
import type { CommandInput } from '../../../../engine/screen/move.ts';
import { nameInTheAir } from '../../../../wire/in-the-air.ts';
import type { Entry } from '../../../../wire/messages.ts';
import { gmStatus, log, playing } from '../../connection/table.ts';
import { Question } from '../../controls/confirm.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { isHeld, tapOrToast } from '../../offers/send.ts';
import './undo-buttons.css';

type Kind = 'undo' | 'redo';

const LABELS = { undo: 'Undo', redo: 'Redo' };

/** A press that comes sooner than this after the button has changed was aimed at what it said before. */
const TIME_TO_READ_MS = 700;

const inputFor = (name: Kind, expect: number): CommandInput => ({ move: { name, args: { expect } } });

/** It is 0 when there is nothing to take. */
const nextSeq = (kind: Kind): number => gmStatus.value?.nextSeq[kind] ?? 0;

const inTheAir = (seq: number): Entry | undefined => playing.value.find(({ entry }) => entry.seq === seq)?.entry;

/** The page's own log has the secrets that the GM may see now. The status has only what the stream was told. */
function nameOfNext(kind: Kind): string {
  const seq = nextSeq(kind);
  const unrevealed = inTheAir(seq);
  if (unrevealed) return nameInTheAir(unrevealed);
  const entry = log.value.find((each) => each.seq === seq);
  if (entry?.amends) return `the amendment of entry ${entry.amends}`;
  return (entry?.summary ?? gmStatus.value?.[kind]) || (seq ? 'a secret entry' : '');
}

/** Dice that changed nothing are on top of the log, so the GM may think that Undo is about them. */
function followsPlainDice(seq: number): boolean {
  const entries = [...log.value, ...playing.value.map(({ entry }) => entry)];
  const last = entries.reverse().find(({ rolls, undoes, redoes }) => rolls.length > 0 || undoes || redoes);
  return last !== undefined && last.seq > seq && last.rolls.length > 0;
}

function UndoOrRedo({ kind }: { kind: Kind }) {
  const id = useId();
  const seq = nextSeq(kind);
  const name = nameOfNext(kind);
  const isRevealed = !inTheAir(seq);
  // A press asks for the entry that the GM has had time to see, so the table refuses it if another has come since.
  const [seen, setSeen] = useState(isRevealed ? seq : 0);
  const [asking, setAsking] = useState<{ seq: number; name: string }>();
  useEffect(() => {
    const timer = isRevealed ? setTimeout(() => setSeen(seq), TIME_TO_READ_MS) : undefined;
    return () => clearTimeout(timer);
  }, [seq, isRevealed]);

  async function take(expected: number): Promise<void> {
    const input = inputFor(kind, expected);
    if (isHeld(input)) return;
    await tapOrToast(input);
    // The GM has caused the change or been told of it, so the next press is meant.
    setSeen(nextSeq(kind));
  }

  function press(): void {
    // A Redo that has only just lit up named nothing before, so there is nothing to refuse.
    if (!seq || (kind === 'redo' && !seen)) return;
    if (kind === 'undo' && seen === seq && followsPlainDice(seq)) setAsking({ seq, name });
    else void take(seen);
  }

  return (
    <>
      <button
        type="button"
        aria-label={LABELS[kind]}
        aria-describedby={id}
        aria-disabled={!seq || seen !== seq || isHeld(inputFor(kind, seq))}
        title={name}
        onClick={press}
      >
        <span>
          <b>{LABELS[kind]}</b> <span id={id}>{name}</span>
        </span>
      </button>
      {asking && (
        <Dialog title="Undo" onClose={() => setAsking(undefined)}>
          <Question
            question={`The latest dice changed nothing, so they cannot be undone. Undo takes back what came before them: ${asking.name}`}
            yes="Undo that"
            onAnswer={(yes) => {
              setAsking(undefined);
              if (yes) void take(asking.seq);
            }}
          />
        </Dialog>
      )}
    </>
  );
}

export function UndoButtons() {
  return (
    <div class="undo-buttons">
      <UndoOrRedo kind="undo" />
      <UndoOrRedo kind="redo" />
    </div>
  );
}
