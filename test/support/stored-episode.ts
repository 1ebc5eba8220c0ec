import { picture, upload, wav } from './media.ts';

export const handoutStep = (id, args) => ({ id, kind: 'move', move: { name: 'handout', args } });

/** Puts two scenes in the place of any others, and with `media` a sound and a picture in them. */
export async function prepareSheet(c, media = {}) {
  for (const { id } of (await c.api('GET', '/run-sheet')).scenes) await c.api('DELETE', `/run-sheet/scenes/${id}`);
  await c.api('PUT', '/run-sheet/scenes/hall', {
    title: 'The Hall',
    notes: 'The door is **locked**. Ключ под ковриком.',
    steps: [
      { id: 'arrive', kind: 'move', move: { name: 'location', args: { name: 'The Hall' } } },
      handoutStep('map', { title: 'A map', picture: media.map }),
    ],
  });
  const steps = media.knock ? [{ id: 'knock', kind: 'sound', sound: media.knock, name: 'A knock' }] : [];
  await c.api('PUT', '/run-sheet/scenes/cellar', { title: 'The Cellar', steps, before: null });
}

export async function episodeMedia(c) {
  const [map, letter, undone] = await Promise.all(
    ['navy', 'olive', 'plum'].map(async (colour) => upload(c, await picture(colour))),
  );
  return { map, letter, undone, knock: await upload(c, wav(7)) };
}

/** Plays one of everything that an episode stores, in any game, within a game session. `reader` is a character's name. */
export async function playEpisode(c, reader, media = {}) {
  const withPicture = (id) => (id ? ` picture=${id}` : '');
  await prepareSheet(c, media);
  await c.api('POST', '/run-sheet/steps/arrive/play');
  await c.command(`handout "A letter" text="Come alone."${withPicture(media.letter)} to="${reader}"`);
  await c.command(`handout "A mistake"${withPicture(media.undone)}`);
  await c.command('undo');
  const { seq } = await c.command('clock "Ritual" of=6 +1');
  await c.command('marker "The candles go out"');
  await c.command(`amend ${seq} +2`);
  await c.api('POST', '/pause');
  await c.api('DELETE', '/pause');
  await c.api('PATCH', '/recaps/latest/markers', { offset: 60, fps: 25 });
  await c.api('PUT', '/recaps/latest/chapters', { text: '0:00 Before the storm\n0:10 The knock\n0:20 The door' });
}

/** What users can read of that. */
export async function episodeOf(c) {
  const { scenes, status } = await c.api('GET', '/run-sheet');
  const { location, clocks } = await c.table();
  const { offset, fps, edited, markers, chapters } = await c.api('GET', '/recaps/latest/markers');
  return {
    scenes: scenes.map(({ title, notes, steps }) => ({
      title,
      notes,
      steps: steps.map(({ id, played }) => ({ id, played })),
    })),
    place: [status.scene, status.next],
    location,
    clocks: clocks.map(({ name, filled, of }) => ({ name, filled, of })),
    journal: (await c.api('GET', '/journal')).handouts.map(({ title, text, picture }) => ({ title, text, picture })),
    video: { offset, fps, edited, chapter: chapters.split('\n')[0] },
    markers: markers.map(({ kind }) => kind),
    showEvents: c.live.campaign.showEvents.between(0, Number.MAX_SAFE_INTEGER),
  };
}
