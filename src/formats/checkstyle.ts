// Checkstyle's XML, which other linters write too. It names the clean files as well.
import type { RawFinding } from "../core/outcome.js";
import { BadReport } from "./report.js";
import { elementsAt, rootIfAny } from "./xml.js";

/** `level` is a finding's severity in the linter's own word. */
export function readCheckstyle(text: string): { files: string[]; findings: (RawFinding & { level: string })[] } {
  const root = rootIfAny(text.slice(Math.max(0, text.indexOf("<?xml"))));
  if (!root) throw new BadReport("is not whole");
  if (root.name !== "checkstyle") throw new BadReport("is not Checkstyle's XML");
  const files = elementsAt(root, "file");
  return {
    files: files.map(({ attributes }) => attributes.name ?? ""),
    findings: files.flatMap((file) =>
      elementsAt(file, "error").map(({ attributes: { source = "", severity = "", message = "", line } }) => ({
        rule: source.split(".").at(-1) || "invalid-syntax",
        severity: "error" as const,
        level: severity,
        message,
        path: file.attributes.name,
        line: Number(line) || undefined,
      })),
    ),
  };
}
