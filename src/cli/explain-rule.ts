// The part of `explain` that is about rules.
import { existsSync } from "node:fs";
import { oneLine, shellLine } from "../core/text.js";
import { keptRules } from "../engine/ledger-file.js";
import { outputsOf } from "../engine/outputs.js";
import { indent, plain } from "../report/terminal.js";
import { type Explained, nearestRule, rulesNamed } from "../rules/lookup.js";
import { foldersAbove } from "../system/links.js";
import type { Flags } from "./options.js";

/** The last run is the one in the working folder, or in the nearest above it. */
export function rulesFor(given: string, output: Flags["output"]): Explained[] {
  const files = [process.cwd(), ...foldersAbove(process.cwd())].map((folder) => outputsOf({ output }, folder).output);
  return rulesNamed(given, keptRules(files.find((file) => existsSync(file))));
}

function textOf({ rule, example, meaning, fix, if_wrong: ifWrong, url }: Explained): string {
  const parts = [
    oneLine(rule),
    example && indent(example, 4),
    `What it means: ${meaning}`,
    `What to do: ${fix}`,
    `Is the finding wrong? ${ifWrong}`,
    url && `More: ${url}`,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

export const rulesText = (rules: readonly Explained[]): string => plain(rules.map(textOf).join("\n\n"));

export function alsoARule(given: string, [first]: readonly Explained[]): string {
  const name = first?.rule.includes("/") ? first.rule : `zero-check/${given}`;
  return first && name !== given ? plain(`For the rule of this name: zero-check explain ${shellLine([name])}\n`) : "";
}

/** Nothing for what looks like a file's name. */
export function notARule(given: string): string {
  if (/\.\w{1,9}$/.test(given)) return "";
  const near = nearestRule(given);
  return near
    ? `No rule has this name either. Did you mean \`zero-check explain ${near}\`?\n`
    : "If it is another tool's rule, put the tool before it: zero-check explain TOOL/RULE\n";
}
