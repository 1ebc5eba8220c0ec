/** What `amend` or `undo SEQ` would change. */
export interface AmendmentPreview {
  /** Each entry that would read otherwise. `now` is null for the one that would be taken back. */
  entries: { seq: number; was: string; now: string | null }[];
  /** How the table would stand otherwise: "Wren: doom 1 → 0". */
  table: string[];
  warning?: string;
}
