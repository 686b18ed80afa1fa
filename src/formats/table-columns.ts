/** Apart from the writer, so that naming the columns does not load it. */
export const TABLE_COLUMNS = [
  "document",
  "tree",
  "relation",
  "nuclearity",
  "left_first_edu",
  "left_last_edu",
  "right_first_edu",
  "right_last_edu",
  "left_text",
  "right_text",
  "cue",
  "confidence",
] as const;
