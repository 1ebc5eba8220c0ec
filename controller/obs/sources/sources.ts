import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Outcome, OverlayPart } from '../../../wire/obs.ts';
import { Problem } from '../../problem.ts';
import type { OutletTable } from '../../table/outlet.ts';
import { isThisMachine, originFor } from '../connection/address.ts';
import type { ObsClient } from '../connection/client.ts';
import { CODE, codeOf, NO_BROWSER_SOURCE } from '../problems.ts';
import { canvasOf } from '../scenes/layers.ts';
import {
  BROWSER_SOURCE,
  hasBrowserSource,
  inputsOf,
  inStudioMode,
  isActive,
  itemsIn,
  liveScene,
  programIsCopy,
} from '../survey.ts';
import { addressIn } from './loaders.ts';
import { asCalledNow, nameOf, partAt, samePart, sizeOf } from './parts.ts';

const UNREACHABLE =
  'This OBS is on another computer, which cannot reach Doomcast. Start Doomcast with --lan, then add the overlay again.';

/** A browser source that shows our overlay. */
interface Source {
  name: string;
  url: string;
  part: OverlayPart;
  /** We made it, and so may change it. */
  ours: boolean;
}

/** The overlay's browser sources. Ours carry a mark in their settings, since a name can be changed or taken. */
export class Sources {
  private readonly mark: string;
  /** Two clicks at once must not both find the source missing. */
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly table: OutletTable) {
    const mark = table.saved('obs.mark', z.string(), '');
    if (!mark.get()) mark.set(randomUUID());
    this.mark = mark.get();
  }

  /** Sees to it that the live scene holds this part once, and says what that took and whether viewers get it. */
  add(obs: ObsClient, part: OverlayPart): Promise<Outcome & { source: string }> {
    return this.oneAtATime(async () => {
      if (!(await hasBrowserSource(obs))) throw new Problem(409, 'no-browser-source', NO_BROWSER_SOURCE);
      const settings = await this.settings(obs, part);
      const sceneName = await liveScene(obs);
      const items = await itemsIn(obs, sceneName);
      const showing = (await this.find(obs)).filter((found) => samePart(asCalledNow(this.table, found.part), part));
      const placed = showing.find(({ name }) => items.some(({ source }) => source === name));
      const item = items.find(({ source }) => source === placed?.name);
      const old = placed ?? showing.find(({ ours }) => ours);
      const source = old?.name ?? (await create(obs, sceneName, nameOf(part), settings));
      if (old?.ours) {
        await obs.ask('SetInputSettings', { inputName: source, inputSettings: settings });
        if (!item) await obs.ask('CreateSceneItem', { sceneName, sourceName: source });
        else
          await obs.ask('SetSceneItemEnabled', { sceneName: item.scene, sceneItemId: item.id, sceneItemEnabled: true });
      }
      const done = item ? `“${source}” is already in “${sceneName}”` : `Added “${source}” to “${sceneName}”`;
      const hitch = await whyUnseen(obs, sceneName, source);
      return {
        source,
        onAir: !hitch,
        message: hitch ? `${done}, but viewers cannot see it yet. ${hitch}` : `${done}.`,
      };
    });
  }

  async names(obs: ObsClient): Promise<string[]> {
    return (await this.find(obs)).map(({ name }) => name);
  }

  /** A page that opens in Studio Mode's preview cannot tell that from being on air, so OBS is asked. */
  async onlyInPreview(obs: ObsClient): Promise<boolean> {
    if (!(await inStudioMode(obs))) return false;
    const active = await Promise.all((await this.find(obs)).map(({ name }) => isActive(obs, name)));
    return active.length > 0 && !active.includes(true);
  }

  /** A source that loaded while the controller was down stays blank for ever. Pages that are all there are left alone. */
  recover(obs: ObsClient): Promise<void> {
    return this.oneAtATime(async () => {
      const sources = await this.find(obs);
      const someBlank = this.table.gmStatus.overlays.inObs < sources.length;
      await Promise.all(sources.map((source) => this.reload(obs, source, someBlank)));
    });
  }

  /** Gives the names of the sources that it reloaded. */
  refresh(obs: ObsClient): Promise<string[]> {
    return this.oneAtATime(async () => {
      const sources = await this.find(obs);
      if (!sources.length) throw new Problem(409, 'no-source', 'No source in OBS shows the overlay. Press Add to OBS.');
      await Promise.all(sources.map((source) => this.reload(obs, source, true)));
      return sources.map(({ name }) => name);
    });
  }

  /** A source of ours follows the controller to a new address, which reloads it too. */
  private async reload(obs: ObsClient, { name: inputName, url, part, ours }: Source, blank: boolean): Promise<void> {
    const right = ours ? this.addressOf(obs, part) : undefined;
    if (right && right !== url) await obs.ask('SetInputSettings', { inputName, inputSettings: this.pointedAt(right) });
    else if (blank) await obs.ask('PressInputPropertiesButton', { inputName, propertyName: 'refreshnocache' });
  }

  private async find(obs: ObsClient): Promise<Source[]> {
    const browsers = (await inputsOf(obs)).filter(({ kind }) => kind === BROWSER_SOURCE);
    const found = browsers.map(async ({ name }) => {
      const { inputSettings } = await obs.ask('GetInputSettings', { inputName: name });
      const given = String(inputSettings.url);
      const file = inputSettings.is_local_file ? String(inputSettings.local_file) : fileAt(given);
      const url = file ? (isThisMachine(obs.url) && (await addressIn(file))) || '' : given;
      const part = partAt(url);
      const ours = !file && inputSettings.doomcast === this.pointedAt(url).doomcast;
      return part && (ours || this.isHere(url)) ? [{ name, url, part, ours }] : [];
    });
    return (await Promise.all(found)).flat();
  }

  /** The mark names the address, so a source that the streamer points elsewhere is no longer ours. */
  private pointedAt(url: string): Settings {
    return { url, doomcast: `${this.mark} ${url}` };
  }

  private isHere(address: string): boolean {
    const { addresses } = this.table.gmStatus;
    const { origin, port } = new URL(address);
    return origin === addresses.public || (isThisMachine(address) && port === new URL(addresses.local).port);
  }

  private addressOf(obs: ObsClient, part: OverlayPart): string | undefined {
    const origin = originFor(obs.url, this.table.gmStatus.addresses);
    const { pathname, search, hash } = new URL(this.table.overlayUrl(part));
    return origin && origin + pathname + search + hash;
  }

  private async settings(obs: ObsClient, part: OverlayPart): Promise<Settings> {
    const url = this.addressOf(obs, part);
    if (!url) throw new Problem(409, 'unreachable-from-obs', UNREACHABLE);
    return { ...this.pointedAt(url), ...sizeOf(part, await canvasOf(obs)), reroute_audio: true };
  }
}

type Settings = Record<string, string | number | boolean>;

const fileAt = (address: string): URL | null => (address.startsWith('file:') ? URL.parse(address) : null);

/** What still keeps a source in the live scene from viewers. */
async function whyUnseen(obs: ObsClient, scene: string, name: string): Promise<string | undefined> {
  if (!(await itemsIn(obs, scene)).some(({ source, showing }) => source === name && showing)) {
    return 'In OBS, open its eye, and that of any group or scene that it is in.';
  }
  if ((await programIsCopy(obs)) && !(await isActive(obs, name))) {
    return `OBS is in Studio Mode: put “${scene}” in the preview, and press Transition.`;
  }
  return undefined;
}

/** Scenes, groups and sources share their names, and only OBS knows them all. */
async function create(obs: ObsClient, sceneName: string, name: string, inputSettings: Settings): Promise<string> {
  for (let number = 1; ; number++) {
    const inputName = number === 1 ? name : `${name} ${number}`;
    try {
      await obs.ask('CreateInput', { sceneName, inputName, inputKind: BROWSER_SOURCE, inputSettings });
      return inputName;
    } catch (error) {
      if (codeOf(error) !== CODE.nameTaken) throw error;
    }
  }
}
