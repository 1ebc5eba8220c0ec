import type { Look } from '../../engine/screen/theme.ts';
import { mood } from '../draw/mood.ts';
import type { Art } from './art.ts';
import { CASE_FILE } from './case-file/index.ts';
import { GOTHIC } from './gothic/index.ts';
import { SECURITY_TAPE } from './security-tape/index.ts';
import { WOODCUT } from './woodcut/index.ts';

export const ART: Record<Look, Art> = {
  gothic: GOTHIC,
  'case-file': CASE_FILE,
  'security-tape': SECURITY_TAPE,
  woodcut: WOODCUT,
};

/** The art of the look in use. */
export const look = (): Art => ART[mood.look];
