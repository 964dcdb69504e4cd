import { compare, valid } from "@renovatebot/pep440";
import type { Pack } from "../pack.js";
import { pythonCi } from "./ci.js";
import { pythonCoverage } from "./coverage.js";
import { pythonEscapes } from "./escapes.js";
import { PYTHON_FILES } from "./files.js";
import { pythonGrammar } from "./grammar.js";
import { pythonIdioms } from "./idioms.js";
import { pythonLack } from "./lacks.js";
import { pythonMutation } from "./mutation.js";
import { pythonEcosystem } from "./project/index.js";
import { pythonSetup } from "./setup.js";
import { pythonSyntax } from "./syntax.js";
import { pythonTests } from "./tests.js";
import { pytest } from "./tools/pytest/index.js";
import { ruff } from "./tools/ruff/index.js";

export const pythonPack: Pack = {
  ecosystem: pythonEcosystem,
  files: PYTHON_FILES,
  tools: [ruff, pytest],
  advisories: {
    name: "PyPI",
    canary: { name: "jinja2", version: "2.10" },
    isVersion: (text) => valid(text) !== null,
    compare,
  },
  syntax: pythonSyntax,
  grammar: pythonGrammar,
  idioms: pythonIdioms,
  tests: pythonTests,
  trees: { searchPaths: ["PYTHONPATH"] },
  rules: { name: "python", files: /\.py$/ },
  lackIn: pythonLack,
  ci: pythonCi,
  coverage: pythonCoverage,
  mutation: pythonMutation,
  escapes: pythonEscapes,
  setupSteps: pythonSetup,
  init: {
    tool: "pytest",
    drafts: async (top, repo) => (await import("./init/drafts.js")).pytestDrafts(top, repo),
    template: async () => (await import("./init/boundary.js")).TEMPLATE_BLOCK,
  },
};
