import { useEffect, useRef, useState } from 'preact/hooks';
import type { RunSheetStatus } from '../../../../wire/gm-status.ts';
import type { SceneView, StepView } from '../../../../wire/run-sheet.ts';
import { Secret, secretsHidden } from '../../connection/secrets.tsx';
import { gmStatus, show, view } from '../../connection/table.ts';
import { RequestButton } from '../../controls/request-button.tsx';
import { Scroller } from '../../controls/scroller.tsx';
import { useKey } from '../../controls/use-key.ts';
import type { Refusal } from './edits.ts';
import { Notes } from './notes.tsx';
import { type Press, refusalOfPress } from './pressing.ts';
import { SceneMenu } from './scene-menu.tsx';
import { routes, useSheet } from './sheet.ts';
import { StartOverButton } from './start-over.tsx';
import { StepWords } from './step-words.tsx';
import './run-sheet.css';

const NEXT_KEY = 'N';

type Send = (press: Press) => Promise<void>;

function StepToPlay({ step, isNext, send }: { step: StepView; isNext: boolean; send: Send }) {
  const route = routes.steps[':id'];
  const param = { id: step.id };
  return (
    <li class={`sheet-row ${isNext ? 'up-next' : ''}`} aria-current={isNext ? 'step' : undefined}>
      <span class="row-words">
        <StepWords step={step} />
      </span>
      {!step.played && (
        <RequestButton
          class="quiet muted"
          name={`${step.skipped ? 'Restore' : 'Skip'}: ${step.title}`}
          onPress={() => send(() => route[step.skipped ? 'unskip' : 'skip'].$post({ param }))}
        >
          {step.skipped ? 'Restore' : 'Skip'}
        </RequestButton>
      )}
      <RequestButton
        class="quiet"
        name={`${step.played ? 'Play again' : 'Play'}: ${step.title}`}
        onPress={() => send((askFirst) => route.play.$post({ param, json: { askFirst } }))}
      >
        {step.played ? 'Again' : 'Play'}
      </RequestButton>
    </li>
  );
}

function NotesAndSteps({ scene, next, send }: { scene: SceneView; next: string | null; send: Send }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // `scrollIntoView` could scroll the column too, and move Next.
    const row = list.current?.querySelector<HTMLElement>('.up-next');
    if (row) list.current?.scrollTo({ top: row.offsetTop - row.offsetHeight });
  }, [next]);
  return (
    <>
      {scene.notes && (
        <Scroller as="section" label="The scene’s notes">
          <Notes text={scene.notes} />
        </Scroller>
      )}
      {scene.steps.length > 0 && (
        <ol ref={list} class="scroller" aria-label="The scene’s steps">
          {scene.steps.map((step) => (
            <StepToPlay key={step.id} step={step} isNext={step.id === next} send={send} />
          ))}
        </ol>
      )}
    </>
  );
}

/** What Next would do. Without the scenes, as under Hide secrets, it says nothing of them. */
function nextInWords({ scene, next, nextScene }: RunSheetStatus, scenes: SceneView[]): [kicker: string, title: string] {
  if (!nextScene) return ['', 'That was the last step.'];
  const coming = scenes.find(({ id }) => id === nextScene);
  const step = coming?.steps.find(({ id }) => id === next);
  if (!coming) return ['', ''];
  if (!step) return ['Scene', coming.title];
  return [nextScene === scene ? step.kicker : `${coming.title} · ${step.kicker}`, step.title];
}

function Running({ status }: { status: RunSheetStatus }) {
  const scenes = useSheet()?.scenes ?? [];
  const [refusal, setRefusal] = useState<Refusal>();
  const send: Send = async (press) => {
    setRefusal(undefined);
    setRefusal(await refusalOfPress(press));
  };
  const expect = status.next ?? status.nextScene ?? undefined;
  useEffect(() => setRefusal(undefined), [expect, show.value.paused, view.value?.seq]);
  const next = () => expect && send((askFirst) => routes.next.$post({ json: { expect, askFirst } }));
  useKey(NEXT_KEY, next);
  const at = scenes.findIndex(({ id }) => id === (status.scene ?? status.nextScene));
  const scene = scenes[at];
  const [kicker, title] = nextInWords(status, scenes);
  return (
    <>
      <section class="next-row" aria-label="The next step">
        <button
          type="button"
          class="primary next"
          aria-label="Next"
          aria-keyshortcuts={NEXT_KEY}
          aria-disabled={!expect}
          onClick={next}
        >
          Next <kbd>{NEXT_KEY}</kbd>
        </button>
        <div class="grow next-words" role="status">
          {refusal ? (
            <p class="tone-bad">{refusal}</p>
          ) : (
            <Secret what="The run sheet">
              <small class="caption clipped">{kicker}</small>
              <b class="clipped">{title}</b>
            </Secret>
          )}
        </div>
        {expect ? (
          <RequestButton name="Skip the next step" onPress={() => send(() => routes.skip.$post({ json: { expect } }))}>
            Skip
          </RequestButton>
        ) : (
          <StartOverButton />
        )}
      </section>
      {scene && (
        <section class="section stack present-scene" aria-label="The present scene">
          <div class="section-head">
            <h2 class="clipped">{`Scene ${at + 1} of ${scenes.length} · ${scene.title}`}</h2>
            <SceneMenu
              label="Go to scene…"
              class="quiet"
              scenes={scenes}
              onPick={(id) => send(() => routes.scenes[':id'].go.$post({ param: { id } }))}
            />
          </div>
          <div key={scene.id} class="card scene-at-hand">
            <NotesAndSteps scene={scene} next={status.next} send={send} />
          </div>
        </section>
      )}
    </>
  );
}

export function PresentScene() {
  const status = gmStatus.value?.runSheet;
  // A refusal that was given beside the secrets goes with them.
  return status?.scenes ? <Running key={secretsHidden.value} status={status} /> : null;
}
