import { Hono } from 'hono';
import { z } from 'zod';
import { validJson, validQuery } from '../../body.ts';
import type { ObsConnection } from '../connection/connection.ts';
import type { Sources } from '../sources/sources.ts';
import { liveScene } from '../survey.ts';
import { sourcesAmong } from './cameras.ts';
import { canvasOf, layersOf } from './layers.ts';
import type { SceneLayouts } from './scene-layouts.ts';
import { snapshotOf } from './snapshot.ts';

const whichScene = z.strictObject({ scene: z.string().min(1).optional() });
const tieSchema = z.strictObject({ scene: z.string(), layout: z.string() });

export function sceneRoutes(connection: ObsConnection, sources: Sources, sceneLayouts: SceneLayouts) {
  async function underTheOverlay(asked: string | undefined) {
    const obs = connection.need();
    const [scene, canvas, ours] = await Promise.all([asked ?? liveScene(obs), canvasOf(obs), sources.names(obs)]);
    const layers = (await layersOf(obs, scene, canvas)).filter(({ source }) => !ours.includes(source));
    return { obs, scene, canvas, layers };
  }

  return new Hono()
    .get('/obs/cameras', validQuery(whichScene), async (c) => {
      const { scene, canvas, layers } = await underTheOverlay(c.req.valid('query').scene);
      return c.json({ ok: true, scene, canvas, sources: sourcesAmong(layers, canvas) });
    })
    .get('/obs/snapshot', validQuery(whichScene), async (c) => {
      const { obs, scene, canvas, layers } = await underTheOverlay(c.req.valid('query').scene);
      return c.json({ ok: true, scene, svg: await snapshotOf(obs, layers, canvas) });
    })
    .put('/obs/layout', validJson(tieSchema), (c) => {
      const { scene, layout } = c.req.valid('json');
      connection.need();
      sceneLayouts.tie(scene, layout);
      return c.json({ ok: true, ...sceneLayouts.status });
    });
}
