import { useEffect, useState } from 'preact/hooks';
import type { StepPreview as Preview, SceneView, StepView } from '../../../../wire/run-sheet.ts';
import { type Call, type Reply, replyOf } from '../../connection/api.ts';
import { askLater } from '../../connection/ask-later.ts';
import { RequestButton } from '../../controls/request-button.tsx';
import { useAddress } from '../../media/use-media.ts';
import { newId } from '../../offers/send.ts';
import { Listen } from '../steps/sound-form.tsx';
import { actionOf } from './deleted.tsx';
import { idAfter, moveStepBy, putStep, wasMade } from './edits.ts';
import { MoveButtons } from './grip.tsx';
import { openScene } from './opened.ts';
import { PreviewFrame } from './preview-frame.tsx';
import { SceneMenu } from './scene-menu.tsx';
import { routes } from './sheet.ts';
import { moveToScene } from './step-list.tsx';

interface Props {
  scenes: SceneView[];
  scene: SceneView;
  step: StepView;
}

/** The overlay never shows a handout that is for some players alone. */
function PrivateHandout({ step }: Pick<Props, 'step'>) {
  const { text, picture, to } = step.kind === 'move' && step.move.name === 'handout' ? step.move.args : {};
  const src = useAddress(to && typeof picture === 'string' ? picture : undefined);
  if (!to) return null;
  return (
    <>
      {src && <img class="handout-picture" src={src} alt="The handout" />}
      {text && <p class="as-typed">{String(text)}</p>}
    </>
  );
}

function StepTools({ scenes, scene, step }: Props) {
  async function copy(): Promise<void> {
    const id = newId();
    const place = { scene: scene.id, before: idAfter(scene.steps, step.id) };
    if (await wasMade(putStep(id, { action: actionOf(step), ...place }))) openScene(scene.id, id);
  }
  return (
    <div class="row">
      <MoveButtons what="step" onMove={(by) => moveStepBy(scene, step.id, by)} />
      <RequestButton onPress={copy}>Copy</RequestButton>
      <SceneMenu
        label="Move to scene…"
        scenes={scenes}
        except={scene.id}
        onPick={(other) => moveToScene(step.id, other)}
      />
    </div>
  );
}

export function StepPreview({ scenes, scene, step }: Props) {
  const [answer, setAnswer] = useState<{ of: string; reply: Reply<Preview> }>();
  const json = { action: actionOf(step), scene: scene.id, before: step.id };
  const asked = JSON.stringify([json, idAfter(scene.steps, step.id)]);
  useEffect(() => {
    const ask = () => replyOf(routes.preview.$post({ json }) as Call<Preview>);
    return askLater(0, ask, (reply) => setAnswer({ of: asked, reply }));
  }, [asked]);
  const reply = answer?.of === asked ? answer.reply : undefined;
  const preview = reply?.ok ? reply.data : undefined;
  const refusal = reply?.ok ? reply.data.refusal : reply?.error;
  return (
    <>
      <StepTools scenes={scenes} scene={scene} step={step} />
      <PreviewFrame stream={reply ? preview?.stream : answer?.reply.ok ? answer.reply.data.stream : undefined} />
      <div class="card stack tight" role="status">
        <small class="caption">{step.kicker}</small>
        <b>{step.title}</b>
        {preview?.summary && <p>{preview.summary}</p>}
        <PrivateHandout step={step} />
        {step.kind === 'sound' && <Listen sound={step.sound} />}
        {!step.public && <p class="muted">Some or all of it is kept from the stream.</p>}
        {preview?.afterEarlierSteps && <p class="muted">This is how it goes once the earlier steps are played.</p>}
        {preview?.warning && <p class="tone-doom">{preview.warning}</p>}
        {refusal && <p class="tone-bad">It could not be played now. {refusal.message}</p>}
      </div>
    </>
  );
}
