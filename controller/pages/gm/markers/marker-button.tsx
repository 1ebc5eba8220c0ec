export function MarkerButton() {
  return null;
}
