import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { Secret } from '../../connection/secrets.tsx';
import { CopyButton } from '../../controls/copy-button.tsx';
import './invitation-link.css';

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" role="img" aria-label="QR code">
      <path d={path} />
    </svg>
  );
}

/** Whoever sees a link can play that character, so it can be copied unseen and is shown only when asked for. */
export function InvitationLink({ link }: { link: string }) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <div class="row">
        <CopyButton text={link} label="Copy the link" class="primary" />
        <button type="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {shown ? 'Hide' : 'Show'} the link and QR code
        </button>
      </div>
      {shown ? (
        <Secret what="The link">
          <QrCode text={link} />
          <code>{link}</code>
        </Secret>
      ) : (
        <p class="muted">Anyone who sees it can play this seat, so keep it off the stream.</p>
      )}
    </>
  );
}
