import type { Part } from '../parts/part.ts';
import type { Command } from '../play/game.ts';
import type { Usage } from '../screen/usage.ts';
import { written } from './keywords.ts';

function usageOfPart([key, { form, hint = '', required }]: [string, Part<unknown>]): string {
  const usage = { flag: written(key) + hint, value: `${written(key)}=${hint}`, bare: hint, label: hint }[form];
  return required ? usage : `[${usage}]`;
}

function wordsOfPart([key, part]: [string, Part<unknown>]): readonly string[] {
  if (part.form === 'flag') return [written(key)];
  return part.form === 'value' ? [`${written(key)}=`] : (part.knows?.(undefined) ?? []);
}

export function usageOf({ name, aliases = [], about, who, parts }: Command): Usage {
  const declared = Object.entries(parts);
  return {
    name,
    aliases,
    usage: [name, ...declared.map(usageOfPart)].join(' '),
    about,
    gmOnly: who === 'gm',
    words: declared.flatMap(wordsOfPart),
  };
}
