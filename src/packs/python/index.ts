import { compare, valid } from "@renovatebot/pep440";
import type { Pack } from "../pack.js";
import { pythonCi } from "./ci.js";
import { pythonCoverage } from "./coverage.js";
import { pythonEscapes } from "./escapes.js";
import { PYTHON_FILES } from "./files.js";
import { pythonFlow } from "./flow/model.js";
import { pythonGrammar } from "./grammar.js";
import { pythonIdioms } from "./idioms.js";
import { pythonLack } from "./lacks.js";
import { pythonMutation } from "./mutation.js";
import { pythonEcosystem } from "./project/index.js";
import { pythonSetup } from "./setup.js";
import { pythonSyntax } from "./syntax.js";
import { pythonTests } from "./tests.js";
import { black } from "./tools/black.js";
import { flake8 } from "./tools/flake8.js";
import { mypy } from "./tools/mypy.js";
import { pylint } from "./tools/pylint.js";
import { pyright } from "./tools/pyright.js";
import { pytest } from "./tools/pytest/index.js";
import { ruffFormat } from "./tools/ruff-format.js";
import { ruff } from "./tools/ruff/index.js";
import { ty } from "./tools/ty.js";

export const pythonPack: Pack = {
  ecosystem: pythonEcosystem,
  files: PYTHON_FILES,
  tools: [ruff, flake8, pylint, mypy, pyright, ty, ruffFormat, black, pytest],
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
  rules: { name: "python", files: /\.py$/, flow: pythonFlow },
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
