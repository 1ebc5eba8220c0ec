import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import preact from '@preact/preset-vite';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

/** Compresses scripts and styles at build time, so that the controller need not do it for each request. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle): void {
    for (const file of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
      writeFileSync(join(dir, `${file}.gz`), gzipSync(readFileSync(join(dir, file))));
    }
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
      input: {
        overlay: 'overlay/index.html',
        gm: 'controller/pages/gm.html',
        play: 'controller/pages/play.html',
        crew: 'controller/pages/crew.html',
      },
    },
  },
};

const controller: UserConfig = {
  publicDir: false,
  build: {
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    // Every chunk goes straight into dist/, because the controller finds the pages by a path from its own file.
    rolldownOptions: { input: { doomcast: 'controller/main.ts' }, output: { chunkFileNames: '[name].js' } },
  },
};

export default defineConfig(({ isSsrBuild }) => ({ logLevel: 'warn', ...(isSsrBuild ? controller : pages) }));
