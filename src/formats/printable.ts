/** C0 and C1 controls, and the bidirectional embeddings, overrides and isolates, which reorder what follows them. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const SPACING = /[\s\u0085]/;

/**
 * Text that is safe to show on one line of a terminal. Tabs and line breaks become spaces, and every other control
 * character U+FFFD, so that the length stays the same.
 */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => (SPACING.test(control) ? " " : "\uFFFD"));
}
