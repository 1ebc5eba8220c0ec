#!/usr/bin/env node
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

// Left alone, V8 sizes its heap to the machine and lets a hundred megabytes of garbage lie beside the video encoder.
// Loading the rest is enough to make it grow, so these come first.
setFlagsFromString('--heap-growing-percent=30');
setFlagsFromString('--semi-space-growth-factor=1');

// One command's messages would use up Node's usual pool of 8 KiB twice over.
Buffer.poolSize = 64 * 2 ** 10;

await import('./cli.ts');

// At its first 1 MiB, the young heap is collected every few commands. Its limit can be set only on Node's command line,
// so it may double again whenever it is under 4 MiB.
new PerformanceObserver(() => {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  const small = young && young.space_used_size + young.space_available_size < 3 * 2 ** 20;
  setFlagsFromString(`--semi-space-growth-factor=${small ? 2 : 1}`);
}).observe({ type: 'gc' });

// V8 waits for thousands of calls before it optimises, and an evening is a few hundred commands.
if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=8000');
else setFlagsFromString('--invocation-count-for-maglev=100 --invocation-count-for-turbofan=600');
