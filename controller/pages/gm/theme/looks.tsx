import { LOOKS, type Look } from '../../../../engine/screen/theme.ts';
import { PALETTES } from '../../../../wire/palettes.ts';
import { api, orToast } from '../../connection/api.ts';
import { Section } from '../../controls/section.tsx';

const ABOUT: Record<Look, { name: string; about: string }> = {
  gothic: { name: 'Gothic', about: 'Arched windows, brass and creeping roots' },
  'case-file': { name: 'Case file', about: 'Deco brass, typewritten cards and ink' },
  'security-tape': { name: 'Security tape', about: 'ID badges, strip lights and static' },
  woodcut: { name: 'Woodcut', about: 'Parchment, wax and a reddening moon' },
};

const pick = (look: Look | null) => orToast(api.theme.$patch({ json: { look } }));

function LookButton({ look, isPicked, isGames }: { look: Look; isPicked: boolean; isGames: boolean }) {
  const { panel, ink, muted, accent } = PALETTES[look];
  return (
    <button
      type="button"
      class="look-button"
      data-look={look}
      style={{ '--panel': panel, '--ink': ink, '--muted': muted, '--accent': accent }}
      aria-pressed={isPicked}
      onClick={() => pick(isGames ? null : look)}
    >
      <span class="look-frame" aria-hidden="true" />
      <span class="grow">
        <b>{ABOUT[look].name}</b> {isGames && <small>(this game’s own)</small>}
        <small class="muted own-line">{ABOUT[look].about}</small>
      </span>
    </button>
  );
}

/** Picking the game's own look leaves the choice to the game, so that a saved theme suits any other. */
export function Looks({ picked, games }: { picked: Look; games: Look }) {
  return (
    <Section title="Look">
      <div class="look-buttons">
        {LOOKS.map((look) => (
          <LookButton key={look} look={look} isPicked={look === picked} isGames={look === games} />
        ))}
      </div>
    </Section>
  );
}
