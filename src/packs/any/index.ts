// The tools that serve every language, and ask the packs about each.
import type { Tool } from "../tool.js";
import { custom } from "./tools/custom.js";
import { fixtures } from "./tools/fixtures.js";
import { gitleaks } from "./tools/gitleaks/index.js";
import { osvScanner } from "./tools/osv-scanner/index.js";
import { semgrep } from "./tools/semgrep/index.js";

export const ANY_LANGUAGE: readonly Tool[] = [gitleaks, semgrep, osvScanner, custom, fixtures];
