/** Who plays a character, and how they look. A foe's art is its `portrait`. */
export interface CastMember {
  /** The performer's name. */
  player?: string;
  pronouns?: string;
  /** A media id. */
  portrait?: string;
  /** Shown at the character's death. Until then only their seat and the GM are sent them. */
  lastWords?: string;
}

/** By the id of a character or a foe, or `gm`. */
export type Cast = Record<string, CastMember>;
