import type { GmStatus } from '../../../../wire/gm-status.ts';
import { api, orToast } from '../../connection/api.ts';
import { useFetched } from '../../connection/use-fetched.ts';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { CopyButton } from '../../controls/copy-button.tsx';
import { RequestButton } from '../../controls/request-button.tsx';
import { originsOf } from '../links/addresses.ts';

export function CrewLink({ status }: { status: GmStatus }) {
  const route = api['crew-key'];
  const [crew] = useFetched(route.$get, status.keys.replaced);
  const key = crew?.key;
  return (
    <div class="card stack">
      <p>
        <b>A crew link</b>{' '}
        <span class="muted">
          lets a second person switch layouts, call a break, set the volume, play public steps and leave markers. They
          see no secret.
        </span>
      </p>
      <div class="row">
        {key === null && <RequestButton onPress={() => orToast(route.$post())}>Make a crew link</RequestButton>}
        {key &&
          originsOf(status.addresses).map(({ label, origin }) => (
            <CopyButton
              key={label}
              text={`${origin}/crew#${new URLSearchParams({ key })}`}
              label={label}
              name={`Copy the crew link: ${label}`}
            />
          ))}
        {key && (
          <ConfirmButton
            label="Revoke the crew link"
            question="The crew’s link stops working, and their pages close. You can then make a new one."
            onConfirm={() => orToast(route.$delete())}
          />
        )}
      </div>
    </div>
  );
}
