import { grammarOf } from '../language/grammar.ts';
import type { Parts } from '../parts/part.ts';

/** Every spelling of these parts' keywords, folded. A name that users make up could not be typed if it were one of them. */
export const keywordsOf = (parts: Parts): string[] => [...grammarOf(parts).keywords.keys()];
