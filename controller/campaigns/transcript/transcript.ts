import type { Paragraph, RootContent } from 'mdast';
import { beatFor, EVERYONE, GM, type Told } from '../../../engine/play/audience.ts';
import type { Beat } from '../../../engine/screen/beats.ts';
import { dotted, listed } from '../../../engine/text.ts';
import { videoTime } from '../../../wire/markers.ts';
import type { GameSession } from '../../../wire/recap.ts';
import { type CastRecord, GM_ID } from '../../store/records/cast-and-theme.ts';
import type { Campaign } from '../campaign.ts';
import { Party } from '../recap/party.ts';
import { publicEntriesIn } from '../recap/sessions.ts';
import { standingIn } from '../standing.ts';
import { blocksOf, type Line } from './beats.ts';
import { bold, heading, list, paragraph, quote, written } from './markdown.ts';

interface Wanted {
  session: GameSession;
  /** No entry after this one is in it. */
  upTo: number;
  secrets: boolean;
}

const WARNING = quote(
  paragraph(
    bold('This is the GM’s copy, with secrets.'),
    ' Each line that holds one is marked, and what it quotes is secret too.',
  ),
);

const performer = (name: string, { player, pronouns }: Partial<CastRecord> = {}): Paragraph =>
  paragraph(bold(name), pronouns && ` (${pronouns})`, player && `, played by ${player}`);

function castOf(party: Party, records: readonly CastRecord[]): RootContent[] {
  const gm = records.find(({ id }) => id === GM_ID);
  const cast = [
    ...(gm?.player ? [paragraph(bold('The GM'), `: ${gm.player}`, gm.pronouns && ` (${gm.pronouns})`)] : []),
    ...party.members.map((member) =>
      performer(
        member.name,
        records.findLast(({ id }) => party.withId(id) === member),
      ),
    ),
  ];
  return cast.length ? [heading(2, 'Cast'), list(cast)] : [];
}

/** The title says that the game session begins, and "The GM does something in secret" is of no use to a reader. */
const tellsNothing = ({ kind, moment }: Beat): boolean =>
  moment === 'session-start' || (kind === 'note' && moment === 'secret');

function lineOf(told: Told, secrets: boolean, party: Party): Line[] {
  const beat = beatFor(told, secrets ? GM : EVERYONE);
  if (!beat || tellsNothing(beat)) return [];
  if (!secrets || !told.only) return [{ beat }];
  if (beatFor(told, EVERYONE)) return [{ beat, secret: 'Partly secret' }];
  const insiders = told.only.flatMap((id) => party.withId(id)?.name ?? []);
  return [{ beat, secret: insiders.length ? `Secret, known to ${listed(insiders)}` : 'Secret' }];
}

/** A game session in Markdown, piece by piece. The log is read twice, since the cast and the length come first. */
export async function* transcriptOf(
  campaign: Campaign,
  { session, upTo, secrets }: Wanted,
  signal: AbortSignal,
): AsyncGenerator<string> {
  const { log, record, table } = campaign;
  const range = { ...session, upTo };
  const timeOf = (at: number): string => videoTime(Math.max(0, at - session.startedAt));
  const party = new Party(table.game);
  let end = session.startedAt;
  for await (const entry of publicEntriesIn(log, range, signal)) {
    party.add(entry);
    end = entry.at;
  }

  const day = new Date(session.startedAt).toLocaleDateString('en-GB', { dateStyle: 'long' });
  yield written([
    heading(1, `${record.theme.title ?? record.name}: ${session.title}`),
    paragraph(dotted(table.game.title, day, `${timeOf(end)} long`)),
    ...(secrets ? [WARNING] : []),
    ...castOf(party, record.cast),
  ]);

  let hasBegun = false;
  for await (const { seq, at, told } of standingIn(log, range, signal)) {
    if (campaign.isTakenDown(seq)) continue;
    const blocks = blocksOf(
      told.flatMap((each) => lineOf(each, secrets, party)),
      timeOf(at),
    );
    if (!blocks.length) continue;
    if (!hasBegun && blocks[0]?.type !== 'heading') blocks.unshift(heading(2, 'Opening'));
    hasBegun = true;
    yield written(blocks);
  }
}
