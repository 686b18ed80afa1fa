export default {
  roots: ["<rootDir>/test"],
  // These need Chromium, and have a configuration of their own.
  testPathIgnorePatterns: ["<rootDir>/test/browser/"],
  extensionsToTreatAsEsm: [".ts"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.ts$": ["ts-jest", { useESM: true, tsconfig: { rootDir: ".", module: "esnext", moduleResolution: "bundler" } }],
  },
  testTimeout: 60_000,
};
