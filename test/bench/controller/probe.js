// Loaded into the controller: prints its resident memory, now and at its peak, and on a signal its live heap.
import { readFileSync } from 'node:fs';

// On Linux `maxRSS` starts from that of the parent, which holds whole exports.
const peakKb = () =>
  process.platform === 'linux'
    ? readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1]
    : process.resourceUsage().maxRSS;

process.on('SIGUSR2', () => {
  globalThis.gc();
  console.log(`heap ${process.memoryUsage().heapUsed}`);
});

setInterval(() => console.log(`memory ${process.memoryUsage.rss()} ${peakKb() * 1024}`), 200).unref();
