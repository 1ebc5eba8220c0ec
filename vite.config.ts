import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin, type UserConfig, Visitor } from 'vite';

/** Once here, so that the controller does not compress them for every source that loads. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle): void {
    for (const file of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
      writeFileSync(join(dir, `${file}.gz`), gzipSync(readFileSync(join(dir, file))));
    }
  },
};

/**
 * Node 20 gives each `{ ...some, more }` a hidden class of its own whenever `more` is new, which slows everything that
 * touches it. An object that does not open with a spread is built the ordinary way, and means the same.
 */
const steadySpreads: Plugin = {
  name: 'steady-spreads',
  renderChunk(code): string {
    const starts: number[] = [];
    new Visitor({
      ObjectExpression({ start, properties }): void {
        if (properties.length > 1 && properties[0]?.type === 'SpreadElement') starts.push(start + 1);
      },
    }).visit(this.parse(code));
    return [0, ...starts].map((start, at) => code.slice(start, starts[at])).join(' __proto__: Object.prototype,');
  },
};

const pages: UserConfig = {
  plugins: [preact(), gzipped],
  build: {
    // OBS 28 to 30 embed Chromium 103.
    target: ['chrome103', 'safari15', 'firefox115'],
    outDir: 'dist/pages',
    // Inlined files would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      input: { overlay: 'overlay/index.html', gm: 'controller/pages/gm.html', play: 'controller/pages/play.html' },
    },
  },
};

const controller: UserConfig = {
  publicDir: false,
  plugins: [steadySpreads],
  build: {
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    // All in one folder, since the pages are found from there.
    rolldownOptions: { input: { doomcast: 'controller/main.ts' }, output: { chunkFileNames: '[name].js' } },
  },
};

export default defineConfig(({ isSsrBuild }) => ({ logLevel: 'warn', ...(isSsrBuild ? controller : pages) }));
