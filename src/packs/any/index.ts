// The tools that serve every language, and ask the packs about each.
import type { Tool } from "../tool.js";
import { actionlint } from "./tools/actionlint.js";
import { custom } from "./tools/custom.js";
import { fixtures } from "./tools/fixtures.js";
import { gitleaks } from "./tools/gitleaks/index.js";
import { hadolint } from "./tools/hadolint.js";
import { osvScanner } from "./tools/osv-scanner/index.js";
import { semgrep } from "./tools/semgrep/index.js";
import { shellcheck } from "./tools/shellcheck.js";
import { zizmor } from "./tools/zizmor.js";

export const ANY_LANGUAGE: readonly Tool[] = [
  gitleaks,
  shellcheck,
  actionlint,
  hadolint,
  semgrep,
  zizmor,
  osvScanner,
  custom,
  fixtures,
];
