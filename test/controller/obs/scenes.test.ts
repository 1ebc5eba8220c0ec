import { describe, expect, test } from 'vitest';
import { aStandIn, aTable, place, reaches, statusOf } from '../../support/obs/scene.ts';

async function connected() {
  const [obs, table] = [await aStandIn(), await aTable()];
  await table.api('PUT', '/obs/connection', { url: obs.url });
  await expect.poll(async () => (await statusOf(table)).liveScene).toBe('Table');
  return { obs, table };
}

/** The stand-in's canvas is 2560×1440. */
const inPixels = ({ x, y, width, height }) => [x * 2560, y * 1440, width * 2560, height * 1440].map(Math.round);
const found = async (table) => (await table.api('GET', '/obs/cameras')).sources;
const bounded = (type, more) => ({ boundsType: `OBS_BOUNDS_${type}`, boundsWidth: 640, boundsHeight: 720, ...more });

describe('the cameras of a scene', () => {
  test.each([
    ['scaled', { positionX: 100, positionY: 50, scaleX: 0.5, scaleY: 0.5 }, [100, 50, 640, 360]],
    ['cropped', { cropLeft: 200, cropRight: 80, cropTop: 20, scaleX: 0.5 }, [0, 0, 500, 700]],
    ['held by its centre', { alignment: 0, positionX: 1280, positionY: 720 }, [640, 360, 1280, 720]],
    ['held by its far corner', { alignment: 10, positionX: 2560, positionY: 1440 }, [1280, 720, 1280, 720]],
    ['flipped', { positionX: 1300, scaleX: -1 }, [20, 0, 1280, 720]],
    ['turned', { positionX: 720, rotation: 90 }, [0, 0, 720, 1280]],
    ['half off the canvas', { positionX: 1920 }, [1920, 0, 640, 720]],
    ['fitted in a box', bounded('SCALE_INNER'), [0, 180, 640, 360]],
    ['flipped at the top of a box', bounded('SCALE_INNER', { scaleX: -1, boundsAlignment: 4 }), [0, 0, 640, 360]],
    ['stretched', bounded('STRETCH'), [0, 0, 640, 720]],
    ['filling a box', bounded('SCALE_OUTER', { positionX: 400 }), [80, 0, 1280, 720]],
    ['cropped to a box', bounded('SCALE_OUTER', { positionX: 400, cropToBounds: true }), [400, 0, 640, 720]],
    ['small in a box', bounded('MAX_ONLY', { scaleX: 0.25, scaleY: 0.25 }), [160, 270, 320, 180]],
  ])('one that is %s', async (_, transform, pixels) => {
    const { obs, table } = await connected();
    place(obs, 'Logitech', 'v4l2_input', transform);
    expect((await found(table)).map(inPixels)).toEqual([pixels]);
  });

  test('in a group in a nested scene, which is scaled and cropped', async () => {
    const { obs, table } = await connected();
    obs.state.groups.Guests = [];
    place(obs, 'Juno', 'browser_source', { positionX: 100 }, { sceneName: 'Guests' });
    obs.state.scenes.Cellar.push({ id: 90, source: 'Guests', enabled: true, transform: { positionY: 200 } });
    const transform = { positionX: 1000, scaleX: 0.5, scaleY: 0.5, cropLeft: 300 };
    obs.state.scenes.Table.push({ id: 91, source: 'Cellar', enabled: true, transform });
    expect((await found(table)).map(inPixels)).toEqual([[1000, 100, 540, 360]]);
  });

  test('leave out sound, what is hidden, backgrounds and the overlay, which the snapshot lacks too', async () => {
    const { obs, table } = await connected();
    await table.command('add Wren');
    place(obs, 'Wallpaper', 'browser_source', { scaleX: 2, scaleY: 2 });
    place(obs, 'Microphone', 'pulse_input_capture');
    place(obs, 'Spare', 'v4l2_input', {}, { sceneItemEnabled: false });
    place(obs, 'Twitch chat', 'browser_source', { positionX: 1280, positionY: 720 });
    place(obs, 'Discord', 'window_capture', { positionX: 1280 });
    place(obs, 'VDO Wren', 'browser_source');
    place(obs, 'Vines', 'browser_source');
    for (const part of [{}, { character: 'Wren' }]) await table.api('POST', '/obs/sources', part);
    expect((await found(table)).map(({ source, likely }) => [source, likely])).toEqual([
      ['VDO Wren', true],
      ['Vines', false],
      ['Discord', true],
      ['Twitch chat', false],
    ]);
    expect((await table.api('GET', '/obs/snapshot')).svg.match(/<image /g)).toHaveLength(5);
    expect(obs.asked('GetSourceScreenshot').map(({ sourceName }) => sourceName)).not.toContain('Doomcast');
  });

  test('are refused for a scene that OBS lacks, and without OBS', async () => {
    const { table } = await connected();
    expect((await table.request('GET', '/obs/cameras?scene=Attic')).body.error.code).toBe('obs-refused');
    await table.api('DELETE', '/obs/connection');
    expect((await table.request('GET', '/obs/snapshot')).body.error.code).toBe('obs-offline');
  });
});

describe('the layout on air', () => {
  const onAir = (table) => expect.poll(() => table.live.show.liveLayout);
  const goTo = (obs, sceneName) => obs.requests.SetCurrentProgramScene({ sceneName });

  test("has the scene's name, or is the GM's choice", async () => {
    const { obs, table } = await connected();
    for (const name of ['cellar', 'Map']) await table.api('PUT', `/layouts/${name}`);
    goTo(obs, 'Cellar');
    await onAir(table).toBe('cellar');
    await table.api('PUT', '/obs/layout', { scene: 'Cellar', layout: 'map' });
    await onAir(table).toBe('Map');
    await table.api('DELETE', '/layouts/Map');
    await onAir(table).toBe('cellar');
    goTo(obs, 'Table');
    await onAir(table).toBeNull();
  });

  test('stays with its scene when either is renamed, and after a restart', async () => {
    const { obs, table } = await connected();
    await table.api('PUT', '/layouts/Cellar');
    await table.api('PATCH', '/layouts/Cellar', { name: 'Map' });
    obs.requests.SetSceneName({ sceneName: 'Cellar', newSceneName: 'Crypt' });
    await expect.poll(async () => (await statusOf(table)).scenes).toContainEqual({ name: 'Crypt', layout: 'Map' });
    await table.halt();
    goTo(obs, 'Crypt');
    await table.restart();
    await onAir(table).toBe('Map');
    expect(JSON.stringify(await table.table(null))).not.toContain('Crypt');
  });

  test('stays while OBS is lost, and is the main one once the GM disconnects', async () => {
    const { obs, table } = await connected();
    await table.api('PUT', '/layouts/Table');
    obs.kick();
    await reaches(table, 'failed');
    obs.door.shut();
    await table.restart();
    expect(table.live.show.liveLayout).toBe('Table');
    await table.api('DELETE', '/obs/connection');
    expect(table.live.show.liveLayout).toBeNull();
  });
});
