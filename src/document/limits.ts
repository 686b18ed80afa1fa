/** Input past these limits is refused at once. Each lies well above real use. */
export const LIMITS = {
  /** Bytes in one file. */
  fileBytes: 64 * 1024 * 1024,
  /** Brackets open at once in a syntax tree. */
  syntaxDepth: 1000,
  /** Tokens in one given syntax tree. */
  sentenceTokens: 20_000,
  /** Paths in the beam. */
  beam: 1000,
  /** Trees for one document. */
  trees: 1000,
} as const;
