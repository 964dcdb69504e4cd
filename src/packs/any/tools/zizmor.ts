import { z } from "zod";
import { capturesOf } from "../../../core/patterns.js";
import { readJson } from "../../../formats/report.js";
import { settingsIn } from "../../common/checkers/choice.js";
import { fileLinter } from "../../common/checkers/file-linter.js";
import { endOf } from "../../common/checkers/reading.js";
import { configFiles, markers } from "../../tool.js";
import { RULE_HELP } from "../rule-help.js";
import { INJECTED, isStrangersText, isWorkflow } from "../workflow-files.js";

const localSchema = z.object({ verbatim_path: z.string().optional(), given_path: z.string().optional() });
const fragmentSchema = z.object({ Subfeature: z.object({ fragment: z.record(z.string(), z.string()) }) });
const locationSchema = z.object({
  symbolic: z.object({
    key: z.object({ Local: localSchema }),
    annotation: z.string(),
    kind: z.string(),
    feature_kind: z.unknown(),
  }),
  concrete: z.object({ location: z.object({ start_point: z.object({ row: z.int() }) }) }),
});
const reportSchema = z.array(
  z.object({
    ident: z.string(),
    desc: z.string(),
    url: z.string(),
    determinations: z.object({ severity: z.string() }),
    locations: z.array(locationSchema),
  }),
);

const INJECTION = "template-injection";
const NO_VALID_INPUT = "no inputs collected";

export const zizmor = fileLinter({
  name: "zizmor",
  check: "sast",
  config: configFiles("zizmor.{yml,yaml}"),
  ruleHelp: RULE_HELP.zizmor,
  suppression: markers(/\bzizmor: ?ignore\b/g),
  call: /(uses: zizmorcore\/)?zizmor(-action|@[\w.]+)?\b/,
  // With SARIF it exits 0 whatever it finds.
  advising: /sarif|zizmor-action/,
  dropped: [/^(--fix|--offline|-o|-q|--quiet|-v|--no-exit-codes)$/, /^(--format|--color|--gh-token)$/],
  settingsAt: settingsIn(".github/zizmor.yml", ".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml"),
  reads: /(^|\/)zizmor\.ya?ml$/,
  variables: /^(GH_TOKEN|GITHUB_TOKEN|ZIZMOR_\w+|RUST_LOG)$/,
  isFor: (file, repo) =>
    isWorkflow(file) || (/(^|\/)action\.ya?ml$/.test(file) && /\bcomposite\b/.test(repo.text(file) ?? "")),

  failsOnAny: true,
  reporting: ["--offline", "--no-progress", "--format=json"],
  noise: /^ INFO zizmor:/,
  canary: {
    name: "a.yml",
    text: INJECTED.replace("    needs: none\n", ""),
    args: (file) => ["--offline", file],
    caught: /\[[a-z-]+\]: /,
  },
  hasNothing: (report) => report.includes(NO_VALID_INPUT),

  parse: (report) => ({
    files: capturesOf([/ completed (.+)/g], report.split(/^\[/m)[0] ?? ""),
    findings: readJson(reportSchema, report.slice(endOf(report, /^\[(\]?$)/m).index)).map(
      ({ ident, desc, url, determinations, locations }) => {
        const { symbolic, concrete } = locations.find((each) => each.symbolic.kind === "Primary") ?? locations[0] ?? {};
        const [expression] = Object.values(
          fragmentSchema.safeParse(symbolic?.feature_kind).data?.Subfeature.fragment ?? {},
        );
        const plain = expression?.replace(/\\s[*+]|\\/g, "");
        const injected = `\`${plain}\` is pasted into the script, so whoever writes it can run commands. Pass it through \`env:\`, and quote the variable.`;
        return {
          rule: ident,
          severity: determinations.severity === "High" ? "error" : "warning",
          message: ident === INJECTION && plain ? injected : `${desc}: ${symbolic?.annotation}`,
          path: symbolic?.key.Local.verbatim_path ?? symbolic?.key.Local.given_path,
          line: concrete && concrete.location.start_point.row + 1,
          url,
        };
      },
    ),
  }),

  // zizmor rates an expression that can only give true or false lower.
  unchosen: ({ rule, message, severity }) => (rule === INJECTION && isStrangersText(message) ? severity : undefined),
});
