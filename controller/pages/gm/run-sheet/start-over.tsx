import { orToast } from '../../connection/api.ts';
import { ConfirmButton } from '../../controls/confirm.tsx';
import { routes } from './sheet.ts';

export function StartOverButton() {
  return (
    <ConfirmButton
      label="Start over"
      question="Every step will count as not played, and Next will begin at the first scene. The table stays as it is."
      onConfirm={() => orToast(routes['start-over'].$post())}
    />
  );
}
