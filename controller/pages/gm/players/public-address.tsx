import { useState } from 'preact/hooks';
import { api, replyOf } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { gmStatus } from '../../connection/table.ts';
import { LineForm } from '../../controls/form.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { reachesAPhone } from '../links/addresses.ts';

/** Sets and tests the address of a tunnel or proxy. */
export function PublicAddress({ onChange }: { onChange?: () => void }) {
  const [result, setResult] = useState<{ text: string; tone: string }>();
  const address = gmStatus.value?.addresses.public ?? null;

  async function test(): Promise<void> {
    setResult({ text: 'Testing…', tone: 'muted' });
    const reply = await replyOf(api['public-url'].test.$post());
    if (reply.ok) setResult({ text: reply.data.message, tone: reply.data.reachable ? 'good' : 'bad' });
    else setResult({ text: reply.error.message, tone: 'bad' });
  }

  async function save(url: string): Promise<boolean> {
    const reply = await replyOf(api['public-url'].$put({ json: { url: url || null } }));
    setResult(reply.ok ? undefined : { text: reply.error.message, tone: 'bad' });
    if (reply.ok && url) {
      if (url !== address) onChange?.();
      await test();
    }
    return reply.ok;
  }

  return (
    <>
      <p class="muted">
        Point an HTTPS tunnel or proxy at <code>{gmStatus.value?.addresses.local}</code> and paste its address here. The
        manual’s page on remote players has a recipe.
      </p>
      <Secret what="The address">
        <LineForm label="Public address" verb="Save" initial={address ?? ''} placeholder="https://…" onSubmit={save} />
        <p role="status" class={result && `tone-${result.tone}`}>
          {result?.text}
        </p>
        {address && !reachesAPhone(address) && <p class="tone-bad">That address works on this computer alone.</p>}
        {address && <RequestButton onPress={test}>Test the address</RequestButton>}
      </Secret>
    </>
  );
}
