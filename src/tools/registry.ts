import { biome } from "./biome.js";
import { cargoTest } from "./cargo-test.js";
import { clippy } from "./clippy.js";
import { custom } from "./custom.js";
import { eslint } from "./eslint.js";
import { fixtures } from "./fixtures.js";
import { gitleaks } from "./gitleaks/index.js";
import { goTest } from "./go-test.js";
import { goVet } from "./go-vet.js";
import { golangciLint } from "./golangci-lint.js";
import { osvScanner } from "./osv-scanner.js";
import { oxlint } from "./oxlint.js";
import { pytest } from "./pytest.js";
import { ruff } from "./ruff.js";
import { semgrep } from "./semgrep.js";
import { testScript } from "./test-script.js";
import type { Tool } from "./tool.js";
import { tsc } from "./tsc.js";

export const TOOLS: readonly Tool[] = [
  gitleaks,
  ruff,
  goVet,
  golangciLint,
  eslint,
  biome,
  oxlint,
  tsc,
  clippy,
  semgrep,
  osvScanner,
  pytest,
  goTest,
  testScript,
  cargoTest,
  custom,
  fixtures,
];
