import type { Pack } from "../pack.js";
import { javaAdvisories } from "./advisories.js";
import { javaCi } from "./ci.js";
import { javaCoverage } from "./coverage.js";
import { javaFiles } from "./files.js";
import { javaFlow } from "./flow/model.js";
import { javaGrammar } from "./grammar.js";
import { javaIdioms } from "./idioms.js";
import { javaLack } from "./lacks.js";
import { javaMutation } from "./mutation.js";
import { javaEcosystem } from "./project/index.js";
import { javaSetup } from "./setup.js";
import { javaSyntax } from "./syntax.js";
import { javaTests } from "./tests.js";
import { javaLint } from "./tools/java-lint.js";
import { javaTest } from "./tools/java-test/index.js";

export const javaPack: Pack = {
  ecosystem: javaEcosystem,
  files: javaFiles,
  tools: [javaLint, javaTest],
  advisories: javaAdvisories,
  syntax: javaSyntax,
  grammar: javaGrammar,
  idioms: javaIdioms,
  tests: javaTests,
  rules: { name: "java", files: /\.java$/, flow: javaFlow },
  lackIn: javaLack,
  ci: javaCi,
  coverage: javaCoverage,
  mutation: javaMutation,
  setupSteps: javaSetup,
};
