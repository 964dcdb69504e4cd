import type { RuleHelp } from "../rule-help.js";

const vet: RuleHelp = { docs: ["https://pkg.go.dev/cmd/vet"], command: (rule) => `go tool vet help ${rule}` };

/** Its rules are the names of its linters. */
const golangci: RuleHelp = {
  docs: ["https://golangci-lint.run/docs/linters/"],
  page: (rule) => (rule === "typecheck" ? undefined : `https://golangci-lint.run/docs/linters/configuration/#${rule}`),
  comment: (rule) => (rule === "typecheck" ? undefined : `//nolint:${rule}`),
};

export const RULE_HELP = { vet, golangci };
