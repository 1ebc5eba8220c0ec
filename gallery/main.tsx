import { render } from 'preact';
import { LOOKS } from '../engine/screen/theme.ts';
import { ARRANGEMENTS } from '../wire/arrangements.ts';
import { addressOf, type Choices, choices, playAgain } from './choices.ts';
import { messageFor } from './frame-message.ts';
import { WALLS } from './performers.ts';
import { GROUPS } from './samples/index.ts';

const SWITCH = ['off', 'on'];

const SETTINGS: { name: keyof Choices; label: string; values: readonly string[] }[] = [
  { name: 'look', label: 'Look', values: LOOKS },
  { name: 'cameras', label: 'Cameras', values: ['none', ...ARRANGEMENTS] },
  { name: 'walls', label: 'Walls', values: Object.keys(WALLS) },
  { name: 'portraits', label: 'Portraits', values: ['emblems', 'pictures'] },
  { name: 'size', label: 'Size', values: ['fit', '854×480'] },
  { name: 'pace', label: 'Length of beats', values: ['0', '0.5', '1', '4'] },
  { name: 'hold', label: 'Hold the last beat', values: SWITCH },
  { name: 'calm', label: 'Calm', values: SWITCH },
  { name: 'sound', label: 'Sound', values: SWITCH },
];

function SampleList() {
  const isChosen = (group: string, sample: string): boolean =>
    group === choices.value.group && sample === choices.value.sample;
  return (
    <nav aria-label="Samples">
      {Object.entries(GROUPS).map(([group, samples]) => (
        <section key={group}>
          <h2>{group}</h2>
          {Object.keys(samples).map((sample) => (
            <a key={sample} href={addressOf({ group, sample })} aria-current={isChosen(group, sample)}>
              {sample}
            </a>
          ))}
        </section>
      ))}
    </nav>
  );
}

function Settings() {
  return (
    <header>
      <button type="button" onClick={playAgain}>
        Play again
      </button>
      {SETTINGS.map(({ name, label, values }) => (
        <label key={name}>
          {label}{' '}
          <select
            value={choices.value[name]}
            onChange={({ currentTarget }) => location.assign(addressOf({ [name]: currentTarget.value }))}
          >
            {values.map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        </label>
      ))}
      <label>
        Each one's dread, 0 to 5{' '}
        <input
          size={9}
          placeholder="1 0 5 3"
          value={choices.value.dread}
          onChange={({ currentTarget }) => location.assign(addressOf({ dread: currentTarget.value }))}
        />
      </label>
    </header>
  );
}

const post = (frame: HTMLIFrameElement): void => frame.contentWindow?.postMessage(messageFor(choices.value));

/** Each screen has a frame of its own, because their styles would clash and the overlay fills its window. */
function Frame({ title, src }: { title: string; src: string }) {
  return <iframe title={title} src={src} onLoad={({ currentTarget }) => post(currentTarget)} />;
}

function Gallery() {
  return (
    <>
      <SampleList />
      <Settings />
      <main data-size={choices.value.size} data-cameras={choices.value.cameras}>
        <Frame title="The overlay" src="./frames/overlay.html" />
        <Frame title="A player's page" src="./frames/play.html" />
        <Frame title="The GM's page" src="./frames/gm.html" />
      </main>
    </>
  );
}

render(<Gallery />, document.body);
choices.subscribe(() => document.querySelectorAll('iframe').forEach(post));
