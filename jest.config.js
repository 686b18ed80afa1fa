export default {
  roots: ["<rootDir>/test"],
  extensionsToTreatAsEsm: [".ts"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.ts$": ["ts-jest", { useESM: true, tsconfig: { rootDir: ".", module: "esnext", moduleResolution: "bundler" } }],
  },
  testTimeout: 60_000,
};
