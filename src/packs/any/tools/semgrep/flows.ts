// semgrep follows data within one function. This follows it through the rest, under semgrep's own ways of waiving a finding.
import path from "node:path";
import { isTestCode } from "../../../../projects/roles.js";
import type { Context } from "../../../../runtime/context.js";
import { isLink } from "../../../../system/links.js";
import type { Pack } from "../../../pack.js";
import { PACKS } from "../../../registry.js";
import type { FlowFinding } from "../../flow/findings.js";
import { TEMPLATE } from "../../flow/templates.js";
import { scannedIn } from "./read.js";
import { fromHome } from "./scope.js";
import { placeKey, waiversIn } from "./waivers.js";

type Rules = NonNullable<Pack["rules"]>;

export const isFollowed = (file: string, packs: readonly Rules[]): boolean =>
  packs.some(({ files, flow }) => flow && (files.test(file) || TEMPLATE.test(file) || flow.settings?.test(file)));

export async function flowsIn(followed: readonly string[], ctx: Context): Promise<FlowFinding[]> {
  if (followed.length === 0) return [];
  const { repo } = ctx;
  const { follow } = await import("../../flow/index.js");
  const homes = new Set(repo.projects.map((project) => project.path));
  const files = followed.filter((file) => !isTestCode(fromHome(file, homes)) && !isLink(path.join(repo.root, file)));
  const found: FlowFinding[][] = [];
  for (const { rules, grammar } of PACKS) {
    const model = rules?.flow;
    if (!rules || !model) continue;
    const language = {
      model,
      files: files.filter((file) => rules.files.test(file)),
      others: files.filter((file) => TEMPLATE.test(file) || model.settings?.test(file)),
    };
    found.push(await follow({ ...language, parse: (texts) => grammar.parse(texts, ctx) }, repo));
  }
  const waiversAt = waiversIn(repo);
  // A template may serve two languages.
  const all = new Map(found.flat().map((each) => [placeKey(each), each]));
  return [...all.values()].filter((each) => !waiversAt(each).includes(true));
}

/** Less the files and rules that the user's arguments keep from semgrep. */
export function withinArguments(flows: readonly FlowFinding[], args: readonly string[], report: string): FlowFinding[] {
  const scanned = scannedIn(report);
  const words = args.flatMap((each) => each.split("="));
  const excluded = words.filter((_, at) => words[at - 1] === "--exclude-rule");
  return flows.filter(({ rule, path: file = "" }) => !excluded.includes(rule) && (scanned?.has(file) ?? true));
}
