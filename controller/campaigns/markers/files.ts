import Papa from 'papaparse';
import { clean } from '../../../engine/text.ts';
import { MARKER_KINDS, type Marker, type Timeline, videoTime } from '../../../wire/markers.ts';
import { inSlices } from '../../slices.ts';
import { Frames } from './timecode.ts';

const COLOURS: Record<Marker['kind'], string> = {
  marker: 'Blue',
  moment: 'Purple',
  location: 'Green',
  handout: 'Yellow',
  cut: 'Red',
};

/** Without it, Excel reads a file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would work out as a formula, or turn into a number, a time or a date. */
const NOT_TEXT = /^[=+\-@＝＋－＠]|^\d[\d .,:/%e+-]*$/i;
/** Where lists are written with semicolons, Excel starts a cell at each, even within quotes. */
const FORMULA_WITHIN = /;(?=[ "]*[=+@]|"*-)/g;

const inVideo = (markers: Marker[], signal?: AbortSignal) =>
  inSlices(
    markers.filter(({ seconds }) => seconds >= 0),
    signal,
  );

/** One row a marker. Its timecodes count from the start of the video. */
export async function markersAsCsv(markers: Marker[], { fps }: Timeline, signal?: AbortSignal): Promise<string> {
  const frames = new Frames(fps);
  const timecodeAt = (seconds: number): string => frames.timecode(frames.at(seconds)) ?? '';
  const lines = ['Time,Seconds,Length,Timecode,End timecode,Kind,Name'];
  for await (const { kind, name, seconds, length } of inVideo(markers, signal)) {
    // A spreadsheet would take 2:03 for hours and minutes.
    const time = videoTime(seconds * 1000).padStart(7, '0:00:00');
    const text = clean(name).replace(NOT_TEXT, "'$&").replace(FORMULA_WITHIN, ";'");
    const end = length ? timecodeAt(seconds + length) : '';
    lines.push(Papa.unparse([[time, seconds, length, timecodeAt(seconds), end, MARKER_KINDS[kind], text]]));
  }
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}

/** In an EDL, a `|` would end the field. */
const inEdl = (text: string): string => clean(text).replaceAll('|', '¦');

function nameInEdl({ kind, name }: Marker): string {
  if (kind === 'marker' || kind === 'moment') return name || MARKER_KINDS.marker;
  return `${MARKER_KINDS[kind]}: ${name}`;
}

/** The EDL in which DaVinci Resolve exchanges a timeline's markers: an event of one frame for each, and a line about it. */
export async function markersAsEdl(
  markers: Marker[],
  { fps, hour }: Timeline,
  title: string,
  signal?: AbortSignal,
): Promise<string> {
  const frames = new Frames(fps);
  const zero = frames.atHour(hour);
  const blocks = [`TITLE: ${inEdl(title)}\r\nFCM: ${frames.isDropFrame ? 'DROP FRAME' : 'NON-DROP FRAME'}`];
  let frame = -1;
  for await (const marker of inVideo(markers, signal)) {
    // Resolve has room for one marker on a frame.
    frame = Math.max(frame + 1, frames.at(marker.seconds));
    const [start, end] = [frames.timecode(zero + frame), frames.timecode(zero + frame + 1)];
    if (!end) break;
    const duration = Math.max(1, frames.at(marker.seconds + marker.length) - frame);
    const event = `${String(blocks.length).padStart(3, '0')}  001      V     C        ${start} ${end} ${start} ${end}`;
    blocks.push(`${event}\r\n |C:ResolveColor${COLOURS[marker.kind]} |M:${inEdl(nameInEdl(marker))} |D:${duration}`);
  }
  return `${blocks.join('\r\n\r\n')}\r\n`;
}
