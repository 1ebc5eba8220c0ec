import { layoutNames } from '../../../../wire/show.ts';
import { api, orToast } from '../../connection/api.ts';
import { Secret } from '../../connection/secrets.tsx';
import { show } from '../../connection/table.ts';
import { Section } from '../../controls/section.tsx';
import { Select } from '../../controls/select.tsx';
import { useOptimistic } from '../../controls/use-optimistic.ts';
import { obsScenes } from './scenes.ts';

function SceneLayout({ scene, label, layout }: { scene: string; label: string; layout: string }) {
  const { shown, save } = useOptimistic(layout, (to) => orToast(api.obs.layout.$put({ json: { scene, layout: to } })));
  const options = layoutNames(show.value).map((name) => ({ label: name, value: name }));
  return <Select label={label} class="setting" options={options} value={shown} onChange={save} />;
}

/** It is left out until there is a choice to make. */
export function SceneLayouts() {
  const obs = obsScenes();
  if (layoutNames(show.value).length < 2) return null;
  return (
    <Section title="Each scene’s layout" card="panel">
      {obs && (
        <Secret what="The list of scenes">
          {obs.scenes.map(({ name, layout }) => (
            <SceneLayout
              key={name}
              scene={name}
              label={name === obs.liveScene ? `${name} (live)` : name}
              layout={layout}
            />
          ))}
        </Secret>
      )}
      {!obs && <p class="muted">Connect to OBS on the Stream tab, and the layout will change with its scene.</p>}
    </Section>
  );
}
