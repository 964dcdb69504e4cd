import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";
import own from "./scripts/lint-rules.js";

export default defineConfig(
  { ignores: ["dist", "lib", "test/rules", "src/packs/java/assets/parsers"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern.length>100]", message: "Build a long pattern from named parts." },
      ],
    },
  },
  {
    files: ["src/{cache,census,change,ci,engine,init,projects,record,runtime,triage}/**/*.ts"],
    // It finds zero-check's own program, which is a Node package.
    ignores: ["src/init/hook-program.ts"],
    plugins: { own },
    rules: { "own/names-no-language": "error" },
  },
  { files: ["test/**/*.ts", "scripts/**/*.ts", "*.ts"], extends: [tseslint.configs.recommended] },
  { files: ["**/*.cjs"], languageOptions: { sourceType: "commonjs" } },
);
