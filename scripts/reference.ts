import { GAMES } from '../engine/games/index.ts';
import { isShared } from '../engine/kit/commands/index.ts';
import { usageOf, usages } from '../engine/language/usage.ts';
import type { Game } from '../engine/play/game.ts';
import { type Setting, SHARED_SETTINGS } from '../engine/play/rules.ts';
import type { Usage } from '../engine/screen/usage.ts';

const cell = (text: string): string => text.replaceAll('|', '\\|');

function table(headings: string[], rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return rows.length ? [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line), ''] : [];
}

const commandTable = (commands: Usage[]): string[] =>
  table(
    ['Command', 'Who', 'Does'],
    commands.map(({ usage, gmOnly, about, aliases }) => [
      `\`${usage}\``,
      gmOnly ? 'GM' : 'All',
      [about, ...aliases.map((alias) => `Also \`${alias}\`.`)].join(' '),
    ]),
  );

const settingTable = (settings: Record<string, Setting>): string[] =>
  table(
    ['Table setting', 'Default', 'Meaning'],
    Object.entries(settings).map(([id, { initial, label }]) => [`\`${id}\``, `\`${initial}\``, label]),
  );

const same = (one: Usage, other: Usage): boolean => one.usage === other.usage && one.about === other.about;

/** The manual's list of commands, from what each command declares. */
export function reference(): string {
  const games = Object.values(GAMES);
  const all = games.flatMap(usages);
  const ownOf = (game: Game): Usage[] => game.commands.filter((command) => !isShared(command)).map(usageOf);
  const shared = all.filter(
    (usage, at) =>
      all.findIndex((other) => same(usage, other)) === at && !games.flatMap(ownOf).some((own) => same(usage, own)),
  );
  return [
    '# Command reference',
    '',
    'Written by `npm run reference` from the commands themselves. [Commands](../guide/commands.md) explains the language.',
    '',
    '## In every game',
    '',
    "A game's own command of the same name takes the place of one of these, except that plain dice always work.",
    '',
    ...commandTable(shared),
    ...settingTable(SHARED_SETTINGS),
    ...games.flatMap((game) => [
      `## ${game.title}`,
      '',
      ...commandTable(ownOf(game)),
      ...settingTable(game.settings),
      ...table(
        ['Content', 'What it is'],
        Object.entries(game.content).map(([id, { label, about }]) => [`\`${id}\``, `${label}. ${about}`]),
      ),
    ]),
  ].join('\n');
}
