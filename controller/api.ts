import type { apiRoutes } from './http/app.ts';
import type { obsRoutes } from './obs/routes.ts';
import type { twitchRoutes } from './twitch/routes.ts';
import type { voteRoutes } from './twitch/vote-routes.ts';

/** Every route under `/api`, with what it takes and gives. The pages' client is typed by it. */
export type Api = ReturnType<typeof apiRoutes | typeof obsRoutes | typeof twitchRoutes | typeof voteRoutes>;
