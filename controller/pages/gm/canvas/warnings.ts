import { listed } from '../../../../engine/text.ts';
import { areaOf, faceZoneOf, overlapOf, type Rect } from '../../../../wire/cameras.ts';
import { type Layout, PARTS, type Part } from '../../../../wire/show.ts';
import { cameraName } from '../cameras/seats.ts';
import { PART_NAMES } from '../show/part-names.ts';
import type { PreviewReport } from './preview-report.ts';

/** Less than this share of a face or a part is only brushed. */
const HIDDEN = 0.03;

const hides = (over: Rect, under: Rect): boolean => areaOf(overlapOf(over, under)) > HIDDEN * areaOf(under);

function warningOf(part: Part, { cameras, layout }: Layout, { parts, crowded }: PreviewReport): string | undefined {
  const [name, { box }] = [PART_NAMES[part], layout[part]];
  const faces = cameras.flatMap((camera, at) => (box && hides(box, faceZoneOf(camera)) ? cameraName(camera, at) : []));
  if (faces.length > 0) return `${name} hides the face in ${listed(faces)}. Drag it clear, or press Automatic.`;
  if (!crowded.includes(part)) return undefined;
  if (!box) {
    const folded = part === 'foes' ? ', even folded into “+3 more”' : '';
    return `There is no room for ${name}${folded}. Make a part smaller, switch one off, or leave a gap between the cameras.`;
  }
  const under = PARTS.filter((other) => other !== part && parts[other] && hides(box, parts[other]));
  return under.length > 0
    ? `${name} lies on ${listed(under.map((other) => PART_NAMES[other]))}. Drag it clear, or press Automatic.`
    : `${name} does not fit where it is, or lies on a nameplate. Move or enlarge its box, or press Automatic.`;
}

/** What viewers would stumble on in a layout, part by part. */
export function warningsOf(layout: Layout, report: PreviewReport): { part: Part; text: string }[] {
  return PARTS.flatMap((part) => {
    const text = layout.layout[part].place !== 'off' && warningOf(part, layout, report);
    return text ? { part, text } : [];
  });
}
