/** A screen around the show, which takes the whole picture. */
export interface FullScreen {
  kind: 'starting' | 'credits';
}
