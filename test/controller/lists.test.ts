import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { previewOf, valueToSave } from '../../controller/lists/reading.ts';
import { arkham } from '../../engine/games/arkham/index.ts';
import { descent } from '../../engine/games/descent/index.ts';
import { house } from '../../engine/games/house/index.ts';
import { liminal } from '../../engine/games/liminal/index.ts';
import { emptyTable } from '../support/table.ts';

const target = (content) => ({ ...content, present: content.initial });
const [acts, traumas, fallouts, cards] = [
  house.content.acts,
  arkham.content.traumas,
  liminal.content.fallouts,
  descent.content.cards,
].map(target);

const preview = (content, text, answers = {}, type = 'text/plain') => previewOf({ text, type }, content, answers);
const saved = (content, text, type = 'text/plain') => valueToSave({ text, type }, content, {});
const openIn = ({ questions }) => questions.filter(({ answer }) => answer === null);

describe('a list', () => {
  const [A, B, C] = [
    'A door opens, slowly, on a room that was not there.',
    '"Get out," says a voice.',
    'It deals 2 damage.',
  ];
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

  test.each([
    ['numbered', `1. ${A}\n2) ${B}\n\n(3) ${C}`],
    ['with a range among its numbers', `1. ${A}\n2-4 ${B}\n5. ${C}`],
    ['numbered alike', `1. ${A}\r\n1. ${B}\r\n1. ${C}`],
    ['with bullets', `Acts:\n• ${A}\n- ${B}\n* ${C}`],
    ['with a bullet on one line', `${A}\n${B}\n- ${C}`],
    ['with comments', `# Mine\n${A}\n// later\n${B}\n${C}`],
    ['with trailing commas', `${A},\n${B},\n${C}`],
    [
      'from a PDF',
      `WHEN THE HOUSE ACTS\nd6 Act\n1–2 A door opens, slowly, on a room\nthat was not there.\n3 ${B}\n47\n4–6 It deals\n2 damage.`,
    ],
    ['from a PDF with its numbers apart', `1\n${A}\n2\n${B}\n3\n${C}`],
    ['from a word processor', `1.\tA door opens, slowly, on a room\nthat was not there.\n2.\t${B}\n3.\t${C}`],
    ['from a spreadsheet', `Roll\tAct\n1\t"${A.replace(' on', '\non')}"\n\t\n2\t${B}\n3\t${C}\n`],
    ['from one column of a spreadsheet', `Act\n"${A.replace(' on', '\non')}"\n${B}\n${C}`],
    ['as CSV under a title', `My acts,,\n,,\nd6,Act,Notes\n1,${quoted(A)},mild\n2,${quoted(B)},\n3,${C},\n`],
    ['as CSV with semicolons', `1;${A}\n2;${quoted(B)}\n3;${C}`],
    ['as CSV with spaces', `Roll, Act\n1, ${quoted(A)}\n2, ${quoted(B)}\n3, ${C}`],
    ['as Markdown', `| # | Act |\n|---|:--|\n| 1 | ${A} |\n| 2 | “Get out,” says a voice. |\n| 3 | ${C} |`],
    ['as JSON with comments', `// Mine\n[\n"${A}", /* mild */\n${JSON.stringify(B)},\n"",\n"${C}",\n]`],
    ['as JSON between backticks', `\`\`\`json\n${JSON.stringify([A, B, C], null, 1)}\n\`\`\`\n`],
    ['as JSON in an object', JSON.stringify({ acts: [A, B, C].map((act, roll) => ({ roll, act })) })],
  ])('%s gives its rows, and asks nothing', async (_, text) => {
    const read = await preview(acts, text);
    const rows = read.value?.map((row) => row.replace(/[“”]/g, '"'));
    expect([rows, openIn(read), read.faults]).toEqual([[A, B, C], [], []]);
    expect(await saved(acts, text)).toEqual(read.value);
  });

  test('in a CSV file of one column loses its quote marks, and keeps its commas', async () => {
    for (const first of [quoted(A), A]) {
      expect(await saved(acts, `${first}\n${quoted(B)}\n${C}`, 'text/csv')).toEqual([A, B, C]);
    }
  });

  test.each([
    [house.content.acts.initial],
    [['3 knocks come.', '13 crows land.', '1,000 flies hatch.']],
    [['1 door opens.', '2 doors shut.']],
    [['1 Goblin', '2 Goblins']],
    [['1', '2', '3']],
    [['Left, quickly', 'Right, slowly']],
    [['"Run!"', '"Hide!"']],
    [['[Whisper] Come closer.', '3:00 strikes.', '-5 degrees, and falling.', '#13 is missing.']],
    [['The lights go out all over the house', 'and then they come back.']],
    [['Silence', 'A door opens.', 'A door shuts.']],
    [['Fog, rain, hail']],
    [['门开了。', '灯灭了，又亮了。']],
  ])('that is clean is saved line by line: %#', async (lines) => {
    expect(await saved(acts, lines.join('\n'))).toEqual(lines);
  });

  test.each([
    ['1 Goblin\n2 Ghoul', /start with a number/, 'drop', ['Goblin', 'Ghoul']],
    ['Yes; No; Maybe', /one line, with “;”/, 'split', ['Yes', 'No', 'Maybe']],
    [`Bad things\n${A}\n${C}`, /Line 1, “Bad things”, may be a heading/, 'drop', [A, C]],
    [`${A.replace(' that', '\nthat')}\n${C}`, /Line 1, .* breaks off/, 'join', [A, C]],
    [`Roll once an hour.\n1. ${A}\n2. ${C}`, /introduction/, 'drop', [A, C]],
    [`1. ${A}\nWorse things\n2. ${C}`, /Line 2, “Worse things”, has no number/, 'drop', [A, C]],
    [`1. ${A}\n2. It deals 2 dam-\nage.`, /Line 2 ends in a hyphen/, 'drop', [A, C]],
    [`1\tDoor\t${A}\n2\tPain\t${C}`, /2 columns of text/, '2', [A, C]],
  ])('%j says why it is unclear, until that is settled', async (text, why, answer, rows) => {
    const [question, ...others] = openIn(await preview(acts, text));
    expect([question.why, others]).toEqual([expect.stringMatching(why), []]);
    const settled = await preview(acts, text, { [question.id]: answer });
    expect([settled.value, openIn(settled)]).toEqual([rows, []]);
  });

  test('says what it left out, and can be kept as typed', async () => {
    const text = '# Mine\n1. One\n2. Two';
    expect((await preview(acts, text)).leftOut).toEqual(['“# Mine”']);
    expect((await preview(acts, text, { tidy: 'as-typed' })).value).toEqual(text.split('\n'));
  });

  test('has each fault named by its line', async () => {
    const long = 'Long. '.repeat(90);
    expect((await preview(acts, `Acts:\n\n1. ${long}\n2. Fine.\n3. ${long}`)).faults).toEqual(
      [3, 5].map((line) => `Line ${line}: This may be at most 500 characters long.`),
    );
    expect((await preview(acts, 'Roll,Act\n1,Fine.\n2,"Open\n3,Fine.')).faults).toEqual([
      'Line 3: A cell starts with a quote mark, and does not end with one.',
    ]);
  });
});

describe('a table', () => {
  const row = (min, max, name, effect, rule = '') => ({ min, max, name, effect, insight: null, worsens: null, rule });
  const ROWS = [
    row(1, 2, 'Cold Hands', 'They shake, and drop things.'),
    row(3, 3, 'Stunned', 'Every die goes.', 'lose all'),
    row(4, null, 'Loss of a Name', 'Nobody knows them.'),
  ];

  test.each([
    [
      'from a PDF',
      'TRAUMAS\nD6 TRAUMA EFFECT\n1–2 Cold Hands: They shake, and\ndrop things.\n3 Stunned. Every die goes.\n4+ Loss of a Name\nNobody knows them.',
    ],
    [
      'from a spreadsheet',
      'Traumas\t\t\nd6\tTrauma\tEffect\n1-2\tCold Hands\t"They shake,\nand drop things."\n\t\t\n3\tStunned\tEvery die goes.\n4 or more\tLoss of a Name\tNobody knows them.',
    ],
    [
      'with no header',
      '1;2;Cold Hands;They shake, and drop things.\n３;３;Stunned;Every die goes.\n4;;Loss of a Name;Nobody knows them.',
    ],
    [
      'with its columns in another order',
      'RULE,name,To,From,Effect,Insight to avoid,worsens\n,Cold Hands,2,1,"They shake, and drop things.",–,\nLose All,Stunned,3.0,3,Every die goes.,,\n,Loss of a Name,,4,Nobody knows them.,N/A,',
    ],
    [
      'as edited JSON',
      '[{"Min": "1", "max": 2, "Trauma": "Cold Hands", "effect": "They shake, and drop things.", "rule": null, "insight": ""},\n{"roll": 3, "name": "Stunned", "effect": "Every die goes.", "rule": "lose all"}, // theirs\n{"min": 4, "name": "Loss of a Name", "effect": "Nobody knows them.",},]',
    ],
  ])('%s gives its rows', async (_, text) => {
    expect(await saved(traumas, text)).toEqual(ROWS);
  });

  test('asks where names end, and what an unknown column is', async () => {
    const pasted =
      '1–2 Cold Hands They shake, and drop things.\n3 Stunned Every die goes.\n4+ Loss of a Name Nobody knows them.';
    await expect(saved(traumas, pasted)).rejects.toThrow(/Nothing in line 1 shows where its name ends/);
    expect((await preview(traumas, pasted, { names: 'capitals' })).value).toEqual(ROWS);
    const csv = 'Roll,Name,Outcome\n1+,Stunned,Every die goes.';
    expect(openIn(await preview(traumas, csv))).toMatchObject([{ id: 'column-2', why: /“Outcome”/ }]);
    expect((await preview(traumas, csv, { 'column-2': 'effect', missing: 'empty' })).value).toEqual([
      row(1, null, 'Stunned', 'Every die goes.'),
    ]);
  });

  test('has every fault named by its line, name and column', async () => {
    const csv = 'Roll,Trauma,Insight to avoid,Rule\n2-Jan,Cold,,\n3,,12,\n4+,Lost,,gone';
    expect((await preview(traumas, csv)).faults).toEqual([
      'Line 2 (“Cold”), From: “2-Jan” is not a whole number. A spreadsheet may have turned a range into a date.',
      'Line 3, Trauma: This is missing.',
      'Line 3, Insight to avoid: This must be at most 9.',
      expect.stringMatching(/^Line 4 \(“Lost”\), Rule: A rule is lose one/),
    ]);
    expect((await preview(traumas, 'Roll,Trauma\n2,Cold\n2-3,Numb\n5,Lost')).faults).toEqual([
      'Line 2 (“Cold”): No row covers a result of 1.',
      'Line 3 (“Numb”): Cold and Numb both cover a result of 2.',
      'Line 4 (“Lost”): No row covers a result of 4.',
      `Line 4 (“Lost”): No row covers a result above 5. Leave the last row's "To" empty.`,
    ]);
    await expect(saved(traumas, 'Roll,Trauma,Effect\n1+,Cold,They shake, and drop things.')).rejects.toThrow(
      /^Line 2: .*more cells/,
    );
  });

  test('of stress fallout is read from a numbered list', async () => {
    const text = fallouts.initial.map(({ number, title, text: does }) => `${number}. ${title}: ${does}`).join('\n');
    expect(await saved(fallouts, text)).toEqual(fallouts.initial);
  });
});

test('cards may have comments and trailing commas, and a fault keeps its line', async () => {
  const edited = `// Mine\n${JSON.stringify(cards.initial, null, 2)}`.replace(/\n(\s*[}\]])/g, ', /* "x" */\n$1');
  expect(await saved(cards, edited)).toEqual(cards.initial);
  await expect(saved(cards, '/* a\nb */ {"title": "http://x",\n "humans": {,,}}')).rejects.toThrow(/line 3, column 13/);
  await expect(saved(cards, '{"title": "x"} /* open')).rejects.toThrow(/line 1, column 16/);
});

test('any text gives rows or a fault in whole sentences', async () => {
  const pieces = [
    '1',
    '2',
    '3–4',
    '5+',
    '. ',
    ' ',
    '\n',
    '\n\n',
    '\t',
    ',',
    ';',
    '|',
    '"',
    '- ',
    '# ',
    'Roll',
    'Act',
    'Name',
    'Door',
    'opens.',
    'a-',
    ':',
    '[',
    '{',
    '}',
    ']',
    '//',
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }),
      fc.constantFrom(acts, traumas, cards),
      async (text, content) => {
        const { value, faults } = await preview(content, text.join(''));
        if (faults.length === 0) expect(content.schema.parse(value)).toEqual(value);
        for (const fault of faults) expect(fault).toMatch(/^(?!.*(?:undefined|Invalid|\.\.$)).*[.?]$/);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('a preview saves nothing, and its answers settle what a PUT refuses', async () => {
  const c = await emptyTable();
  const send = (method, path) =>
    c.request(method, path, '1\tDoor\tIt opens.\n2\tBell\tIt rings.', c.gmKey, { 'content-type': 'text/plain' });
  for (const path of ['/content/acts/preview', '/lists/preview']) {
    expect((await send('POST', `${path}?column=1`)).body.value).toEqual(['Door', 'Bell']);
    expect((await c.request('POST', path, 'A', null)).status).toBe(401);
  }
  expect((await send('PUT', '/content/acts')).body.error.code).toBe('ambiguous');
  expect((await c.api('GET', '/rules')).content[0].edited).toBe(false);
  expect((await send('PUT', '/content/acts?column=2')).body.content[0].value).toEqual(['It opens.', 'It rings.']);
});
