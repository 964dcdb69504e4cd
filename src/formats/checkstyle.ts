// Checkstyle's XML, which other linters write too. It names the clean files as well.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { RawFinding } from "../core/outcome.js";
import { BadReport } from "./report.js";

const childrenOf = (element: XmlElement, name: string): XmlElement[] =>
  element.children.filter((child) => child instanceof XmlElement).filter((child) => child.name === name);

/** `level` is a finding's severity in the linter's own word. */
export function readCheckstyle(text: string): { files: string[]; findings: (RawFinding & { level: string })[] } {
  let root: XmlElement | null;
  try {
    root = parseXml(text.slice(Math.max(0, text.indexOf("<?xml"))), { ignoreUndefinedEntities: true }).root;
  } catch {
    throw new BadReport("is not whole");
  }
  if (root?.name !== "checkstyle") throw new BadReport("is not Checkstyle's XML");
  const files = childrenOf(root, "file");
  return {
    files: files.map(({ attributes }) => attributes.name ?? ""),
    findings: files.flatMap((file) =>
      childrenOf(file, "error").map(({ attributes: { source = "", severity = "", message = "", line } }) => ({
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
