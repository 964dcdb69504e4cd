import { SEMVER } from "../common/semver.js";
import type { Pack } from "../pack.js";
import { nodeCi } from "./ci.js";
import { nodeCoverage } from "./coverage.js";
import { nodeEscapes } from "./escapes.js";
import { NODE_FILES } from "./files.js";
import { nodeFlow } from "./flow/model.js";
import { nodeGrammar } from "./grammar.js";
import { nodeIdioms } from "./idioms.js";
import { unbuiltIn } from "./lacks.js";
import { nodeMutation } from "./mutation.js";
import { nodeEcosystem } from "./project/index.js";
import { nodeSetup } from "./setup.js";
import { nodeSyntax } from "./syntax.js";
import { nodeTests } from "./tests.js";
import { astroCheck } from "./tools/astro-check.js";
import { biome } from "./tools/biome.js";
import { eslint } from "./tools/eslint.js";
import { oxlint } from "./tools/oxlint.js";
import { prettier } from "./tools/prettier.js";
import { svelteCheck } from "./tools/svelte-check.js";
import { testScript } from "./tools/test-script/index.js";
import { tsc } from "./tools/tsc.js";
import { nodeTrees } from "./trees.js";

export const nodePack: Pack = {
  ecosystem: nodeEcosystem,
  files: NODE_FILES,
  tools: [eslint, biome, oxlint, tsc, svelteCheck, astroCheck, prettier, testScript],
  advisories: { name: "npm", canary: { name: "minimist", version: "0.0.8" }, ...SEMVER },
  syntax: nodeSyntax,
  grammar: nodeGrammar,
  idioms: nodeIdioms,
  tests: nodeTests,
  trees: nodeTrees,
  rules: { name: "javascript", files: nodeSyntax.reads, flow: nodeFlow },
  lackIn: unbuiltIn,
  launcher: "npx",
  ci: nodeCi,
  coverage: nodeCoverage,
  mutation: nodeMutation,
  escapes: nodeEscapes,
  setupSteps: nodeSetup,
};
