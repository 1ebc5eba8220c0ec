import { grammarOf } from '../language/grammar.ts';
import type { Parts } from '../parts/part.ts';

/** Every spelling of these parts' keywords, folded, so that a game can keep users' own names clear of them. */
export const keywordsOf = (parts: Parts): string[] => [...grammarOf(parts).keywords.keys()];
