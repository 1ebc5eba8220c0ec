import type { TableView } from '../../../../wire/messages.ts';
import { CastCard } from '../../cast/cast-card.tsx';
import { GM, type Subject } from '../../cast/portrait.tsx';
import { secretsHidden } from '../../connection/secrets.tsx';
import { Section } from '../../controls/section.tsx';
import './cast-tab.css';

function Cards({ subjects }: { subjects: (Subject & { onStream?: boolean })[] }) {
  return (
    <ul class="cast-cards">
      {subjects.map((subject) => (
        <li key={subject.id} aria-label={subject.name}>
          <CastCard subject={subject} class={`card ${subject.onStream === false ? 'off-stream' : ''}`}>
            <h3 class="display">{subject.name}</h3>
            {subject.onStream === false && <p class="muted">Not on stream</p>}
          </CastCard>
        </li>
      ))}
    </ul>
  );
}

export function CastTab({ table }: { table: TableView }) {
  return (
    <div class="column">
      <Section title="The cast">
        <p class="muted">
          Drop a picture on a card to make it their portrait. What you save goes on stream at once. Players can set
          their own, by tapping the portrait at the top of their page.
        </p>
        <Cards subjects={[...table.characters, GM]} />
      </Section>
      <Section title="Foes">
        <p class="muted">
          {secretsHidden.value
            ? 'Hidden foes are left out while secrets are hidden.'
            : 'Add foes on the Table tab. Nobody else can see the art of a hidden foe until you reveal it.'}
        </p>
        <Cards subjects={table.foes.filter((foe) => !(foe.secret && secretsHidden.value))} />
      </Section>
    </div>
  );
}
