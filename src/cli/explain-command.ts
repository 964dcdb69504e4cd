import { existsSync } from "node:fs";
import path from "node:path";
import type { FileGroup } from "../core/census.js";
import { CHECKS } from "../core/checks.js";
import { fromTool, isWithin } from "../core/paths.js";
import { count, listed, oneLine } from "../core/text.js";
import { keptLedger } from "../engine/ledger-file.js";
import { outputsOf } from "../engine/outputs.js";
import { plain } from "../report/terminal.js";
import { foldersAbove } from "../system/links.js";
import { realPath } from "../system/tree.js";
import { alsoARule, notARule, rulesFor, rulesText } from "./explain-rule.js";
import { asJson, type Flags } from "./options.js";

interface Fate {
  check: string;
  fate: "examined" | "left_out" | "not_examined";
  /** The tool, or why none examined it. */
  reason: string;
  remedy?: string;
  count: number;
}

/** The last run that took the path in is the one in the nearest folder above it, or else in the working folder. */
export function explainCommand(given: string, flags: Flags): number {
  const target = path.join(realPath(path.dirname(path.resolve(given))), path.basename(path.resolve(given)));
  const here = realPath(process.cwd());
  const folders = flags.output ? [here] : [...new Set([here, target, ...foldersAbove(target)])];
  const runs = folders.flatMap((folder) => {
    const ledger = keptLedger(outputsOf({ output: flags.output }, folder).output);
    const file = fromTool(folder, ".", target);
    return ledger && isWithin(file, ".") ? { ledger, file } : [];
  });
  const [run] = runs;
  const fates = CHECKS.flatMap((check) => (run?.ledger[check] ?? []).flatMap((each) => fateIn(each, check, run?.file)));
  // A path that is there, or was in the last run, is never taken for a rule.
  const isPath = existsSync(target) || fates.length > 0;
  const rules = rulesFor(given, flags.output);
  if (rules.length > 0 && !isPath) process.stdout.write(flags.format === "json" ? asJson({ rules }) : rulesText(rules));
  else if (flags.format === "json")
    process.stdout.write(asJson({ path: run?.file ?? given, has_run: !!run, checks: fates }));
  else if (!run) process.stdout.write("There is no finished run to explain. Run `zero-check` first.\n");
  else process.stdout.write(plain(textOf(run.file, target, Object.keys(run.ledger), fates)));
  process.stderr.write(isPath ? alsoARule(given, rules) : rules.length > 0 ? "" : notARule(given));
  return 0;
}

function fateIn({ fate, reason, remedy, paths }: FileGroup, check: string, file = ""): Fate[] {
  const { length } = paths.filter((each) => isWithin(each, file));
  const state = fate === "examined" ? fate : fate === "left-out" ? "left_out" : "not_examined";
  return length > 0 ? [{ check, fate: state, reason, remedy, count: length }] : [];
}

function textOf(file: string, target: string, checks: readonly string[], fates: readonly Fate[]): string {
  if (fates.length === 0) {
    const why = existsSync(target)
      ? `git ignores it, it is new, or it is not the kind of file that ${listed(checks, 9, "or") || "its checks"} would read`
      : "there is no such file";
    return `${oneLine(file)}: no tool examined it in the last run: ${why}.\n`;
  }
  const isOne = fates.every((each) => each.count === 1) && !existsSync(path.join(target, "/"));
  const rows = checks.flatMap((check) => {
    const own = fates.filter((each) => each.check === check);
    const said = own.map(({ fate, reason, remedy, count: files }) => {
      const what = fate === "examined" ? `examined by ${reason}` : `${fate.replace("_", " ")}: ${reason}`;
      return `${isOne ? "" : `${count(files, "files")} `}${what}${remedy ? `. ${remedy}` : ""}`;
    });
    return (said.length > 0 ? said : ["not the kind of file that it reads"]).map(
      (each) => `  ${check.padEnd(9)}${oneLine(each)}`,
    );
  });
  return `${[oneLine(file), ...rows].join("\n")}\n`;
}
