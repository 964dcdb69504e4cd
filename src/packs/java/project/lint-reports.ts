// What the linters found: from their XML reports, else from what they printed.
import type { XmlElement } from "@rgrove/parse-xml";
import { groupBy } from "../../../core/groups.js";
import type { RawFinding } from "../../../core/outcome.js";
import { nameOf } from "../../../core/paths.js";
import { lines, oneLine } from "../../../core/text.js";
import { elementsAt, reportRoot, textAt } from "../../../formats/xml.js";
import { pathIn } from "./compile-errors.js";

/** Gives a file's path in the run, from any way in which a linter writes it. Undefined for one that is not listed. */
export type Placer = (printed: string | undefined) => string | undefined;

/** Gives a placer for each module, since linters write paths from the module or its source folder, and modules share those. */
export function placers(files: readonly string[], root: string, folder: string): (module?: string) => Placer {
  const [known, byName] = [new Set(files), groupBy(files, nameOf)];
  return (module = folder) =>
    (printed) => {
      if (!printed) return undefined;
      const exact = [module, folder].map((from) => pathIn(printed, root, from));
      const tail = `/${printed.replaceAll("\\", "/")}`;
      // A longer path is that of a module within this one.
      const alike = (byName.get(nameOf(tail)) ?? [])
        .filter((each) => each.endsWith(tail))
        .sort((a, b) => a.length - b.length);
      return exact.find((file) => known.has(file)) ?? alike.find((each) => each.startsWith(`${module}/`)) ?? alike[0];
    };
}

type Reader = (root: XmlElement, place: Placer) => RawFinding[];

const lineIn = (written: string | undefined): number | undefined =>
  /^[1-9]\d{0,8}$/.test(written ?? "") ? Number(written) : undefined;

/** By the name of the report's first element. detekt and ktlint write Checkstyle's format. */
const READERS: Record<string, Reader> = {
  checkstyle: (root, place) =>
    elementsAt(root, "file").flatMap((file) =>
      elementsAt(file, "error")
        .filter(({ attributes }) => attributes.severity !== "ignore")
        .map(({ attributes: { source = "", severity, message = "", line } }) => ({
          rule:
            source
              .split(".")
              .at(-1)
              ?.replace(/Check$/, "") || "checkstyle",
          severity: severity === "error" ? "error" : "warning",
          message,
          path: place(file.attributes.name),
          line: lineIn(line),
        })),
    ),
  pmd: (root, place) =>
    elementsAt(root, "file").flatMap((file) =>
      elementsAt(file, "violation").map(({ attributes: { rule = "pmd", beginline, externalInfoUrl }, text }) => ({
        rule,
        severity: "error",
        message: oneLine(text),
        path: place(file.attributes.name),
        line: lineIn(beginline),
        url: externalInfoUrl?.startsWith("https://") ? externalInfoUrl : undefined,
      })),
    ),
  "pmd-cpd": (root, place) =>
    elementsAt(root, "duplication").map((each) => {
      const [first, second] = elementsAt(each, "file").map(({ attributes }) => attributes);
      return {
        rule: "duplicate-code",
        severity: "error",
        message: `${each.attributes.lines} lines are also at ${place(second?.path) ?? second?.path}:${second?.line}`,
        path: place(first?.path),
        line: lineIn(first?.line),
      };
    }),
  BugCollection: (root, place) =>
    elementsAt(root, "BugInstance").map((bug) => {
      const [source] = ["SourceLine", "Method/SourceLine", "Class/SourceLine"].flatMap((at) => elementsAt(bug, at));
      const { type = "spotbugs" } = bug.attributes;
      return {
        rule: type,
        severity: "error",
        message: textAt(bug, "LongMessage") ?? type,
        path: place(source?.attributes.sourcepath),
        line: lineIn(source?.attributes.start),
      };
    }),
};

export function readLintReport(text: string, place: Placer): RawFinding[] {
  const root = reportRoot(text);
  return Object.hasOwn(READERS, root.name) ? (READERS[root.name]?.(root, place) ?? []) : [];
}

const PRINTED = /^(?:\[\w{1,9}\] )?(\S.{0,1000}?\.kts?):(\d{1,9}):\d{1,9}:? (.+)/;
const RULE = /[[(]([\w:-]{1,100})[\])]$/;

/** detekt ends a line with its rule in brackets, and ktlint does not. */
export const printedBy = (linter: string, output: string, place: Placer): RawFinding[] =>
  lines(output).flatMap((text): RawFinding[] => {
    const [, file, line, said = ""] = PRINTED.exec(text.trim()) ?? [];
    const path = place(file);
    if (!path || file?.startsWith("file:") || linter !== (said.endsWith("]") ? "detekt" : "ktlint")) return [];
    const [rule = linter, message] = [RULE.exec(said)?.[1], said.replace(RULE, "").trim()];
    return [{ rule, severity: "error", message, path, line: lineIn(line) }];
  });
