#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';

// Left alone, V8 sizes its heap to the machine and lets a hundred megabytes of garbage lie beside the video encoder.
// Loading the rest is enough to make it grow, so these come first.
setFlagsFromString('--heap-growing-percent=30');
setFlagsFromString('--semi-space-growth-factor=1');

await import('./cli.ts');

// V8 waits for thousands of calls before it optimises, and an evening is a few hundred commands.
if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=8000');
else setFlagsFromString('--invocation-count-for-maglev=100 --invocation-count-for-turbofan=600');
