import { withoutDeclarations } from "../common/prune.js";
import { SEMVER } from "../common/semver.js";
import type { Pack } from "../pack.js";
import { goCi } from "./ci.js";
import { goCoverage } from "./coverage.js";
import { goEscapes } from "./escapes.js";
import { goFlow } from "./flow/model.js";
import { goGrammar } from "./grammar.js";
import { goIdioms } from "./idioms.js";
import { packageFolders, retargeting } from "./moves.js";
import { goMutation } from "./mutation.js";
import { goEcosystem } from "./project/index.js";
import { declaresTests } from "./project/tests.js";
import { goSetup } from "./setup.js";
import { goSyntax } from "./syntax.js";
import { goTest } from "./tools/go-test/index.js";
import { goVet } from "./tools/go-vet.js";
import { gofmt } from "./tools/gofmt.js";
import { golangciLint } from "./tools/golangci-lint.js";

const DECLARATIONS = { opening: /^(func|var|const|type)\b/, essential: /^func (init|TestMain)\(/ };

export const goPack: Pack = {
  ecosystem: goEcosystem,
  files: { source: /\.go$/, test: /_test\.go$/, manifest: /(^|\/)go\.(mod|work)$/, lock: /\.sum$/ },
  tools: [goVet, golangciLint, gofmt, goTest],
  advisories: {
    name: "Go",
    canary: { name: "golang.org/x/text", version: "0.3.0" },
    toolchain: ["stdlib", "toolchain"],
    ...SEMVER,
  },
  syntax: goSyntax,
  grammar: goGrammar,
  idioms: goIdioms,
  tests: {
    areDeclaredIn: declaresTests,
    unit: "folder",
    separator: "/",
    // No control is needed: set-up that fails stops the package before any test is reported.
    plant: (text, name, result) =>
      result === "fails" ? `${text}\nfunc Test_${name}(t *testing.T) { t.Fatal("planted") }\n` : undefined,
    prune: ({ text }, { lines }) => withoutDeclarations(text, lines, DECLARATIONS),
  },
  trees: { packagesIn: packageFolders, retarget: retargeting },
  rules: { name: "go", files: /\.go$/, flow: goFlow },
  ci: goCi,
  coverage: goCoverage,
  mutation: goMutation,
  escapes: goEscapes,
  setupSteps: goSetup,
};
