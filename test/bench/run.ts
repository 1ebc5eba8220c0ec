/** `npm run bench` runs every suite, and `npm run bench -- overlay` one. A suite's default export prints its tables. */
const SUITES = {
  controller: () => import('./controller.ts'),
  overlay: () => import('./overlay/index.ts'),
  raid: () => import('./raid/index.ts'),
  waiting: () => import('./waiting/index.ts'),
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in SUITES));
if (unknown.length > 0) {
  console.error(`No suite is called ${unknown.join(' or ')}. There are: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(1);
}

for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) {
  console.log(`\n## ${name}\n`);
  const suite = await SUITES[name]();
  await suite.default();
}
