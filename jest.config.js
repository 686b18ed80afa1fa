export default {
  roots: ["<rootDir>/test"],
  // These need Chromium, and have a configuration of their own.
  testPathIgnorePatterns: ["<rootDir>/test/browser/"],
  extensionsToTreatAsEsm: [".ts"],
  moduleNameMapper: { "^(\\.{1,2}/.*)\\.js$": "$1" },
  transform: {
    "\\.ts$": [
      "ts-jest",
      {
        useESM: true,
        tsconfig: { rootDir: ".", esModuleInterop: true, module: "esnext", moduleResolution: "bundler" },
      },
    ],
  },
  testEnvironment: "<rootDir>/test/environment.js",
  testTimeout: 60_000,
};
