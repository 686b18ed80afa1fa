import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig({ ignores: ["dist"] }, js.configs.recommended, tseslint.configs.strict, {
  files: ["src/**/*.ts", "bench/**/*.ts", "scripts/**/*.ts", "page/**/*.ts"],
  rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
});
