import { isInTestFolder } from "../../core/paths.js";
import { withoutDeclarations } from "../common/prune.js";
import { SEMVER } from "../common/semver.js";
import type { Pack } from "../pack.js";
import { rustCi } from "./ci.js";
import { rustCoverage } from "./coverage.js";
import { rustEscapes } from "./escapes.js";
import { rustFlow } from "./flow/model.js";
import { rustGrammar } from "./grammar.js";
import { rustIdioms } from "./idioms.js";
import { inlineTests, inlineTestsStart } from "./inline-tests.js";
import { rustMutation } from "./mutation.js";
import { rustEcosystem } from "./project/index.js";
import { testsIn } from "./project/modules.js";
import { rustSetup } from "./setup.js";
import { rustSyntax } from "./syntax.js";
import { cargoTest } from "./tools/cargo-test.js";
import { clippy } from "./tools/clippy.js";
import { rustfmt } from "./tools/rustfmt.js";

const DECLARATIONS = { opening: /^(const|type)\b|^\s*(pub )?(async )?fn /, import: /^\s*use .*;/ };

export const rustPack: Pack = {
  ecosystem: rustEcosystem,
  files: {
    source: /\.rs$/,
    test: /(^|\/)tests\/[^/]+\.rs$/,
    manifest: /(^|\/)Cargo\.toml$/,
    lock: /(^|\/)Cargo\.lock$/,
  },
  tools: [clippy, rustfmt, cargoTest],
  advisories: { name: "crates.io", canary: { name: "smallvec", version: "0.6.9" }, ...SEMVER },
  syntax: rustSyntax,
  grammar: rustGrammar,
  idioms: rustIdioms,
  tests: {
    areDeclaredIn: (file, tree) => testsIn(tree.text(file) ?? "").length > 0,
    unit: "file",
    separator: " > ",
    // Each test runs by itself in Cargo's own harness, so no shared set-up can fail or pass them all.
    plant: () => undefined,
    prune({ path, text }, { lines }) {
      const from = isInTestFolder(path) ? 0 : inlineTestsStart(text);
      return withoutDeclarations(
        text,
        lines.filter((line) => line > from),
        DECLARATIONS,
      );
    },
    inline: inlineTests,
  },
  ci: rustCi,
  coverage: rustCoverage,
  mutation: rustMutation,
  escapes: rustEscapes,
  rules: { name: "rust", files: /\.rs$/, flow: rustFlow },
  setupSteps: rustSetup,
};
