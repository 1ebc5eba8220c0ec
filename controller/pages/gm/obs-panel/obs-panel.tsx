import { gmStatus } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { AddToObs } from './add-to-obs.tsx';
import { ObsConnection } from './obs-connection.tsx';
import { Reactions } from './reactions.tsx';
import './obs-panel.css';

export function ObsPanel() {
  const obs = gmStatus.value?.obs;
  if (!obs) return null;
  return (
    <>
      <Section title="OBS">
        <ObsConnection obs={obs} />
        <AddToObs obs={obs} />
      </Section>
      <Reactions obs={obs} />
    </>
  );
}
