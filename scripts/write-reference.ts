import { writeFileSync } from 'node:fs';
import { reference } from './reference.ts';

writeFileSync(new URL('../docs/reference/commands.md', import.meta.url), reference());
