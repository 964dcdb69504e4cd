// Poetry's and Pipenv's dependency tables, as lines of a requirements file.
import { z } from "zod";

const detailed = z.object({
  version: z.string().optional(),
  extras: z.array(z.string()).optional(),
  markers: z.string().optional(),
  python: z.string().optional(),
  platform: z.string().optional(),
  sys_platform: z.string().optional(),
  optional: z.boolean().optional(),
  path: z.string().optional(),
  url: z.string().optional(),
  file: z.string().optional(),
  git: z.string().optional(),
  rev: z.string().optional(),
  ref: z.string().optional(),
  tag: z.string().optional(),
  branch: z.string().optional(),
  subdirectory: z.string().optional(),
});

export const dependencyTable = z.record(z.string(), z.union([z.string(), detailed, z.array(detailed)]));
export type DependencyTable = z.infer<typeof dependencyTable>;

export interface Translated {
  name: string;
  text: string;
  optional: boolean;
}

export function translateTable(table: DependencyTable = {}): Translated[] {
  return Object.entries(table)
    .filter(([name]) => name !== "python")
    .flatMap(([name, value]) =>
      (typeof value === "string" ? [{ version: value }] : [value].flat()).map((entry: z.infer<typeof detailed>) => ({
        name,
        text: requirementLine(name, entry),
        optional: entry.optional ?? false,
      })),
    );
}

function requirementLine(name: string, entry: z.infer<typeof detailed>): string {
  const extras = entry.extras?.length ? `[${entry.extras.join(",")}]` : "";
  const file = entry.path ?? entry.file ?? entry.url;
  if (file && !/^https?:/.test(file)) {
    const local = /^[./]/.test(file) ? file : `./${file}`;
    return /\.(whl|zip|tar\.gz)$/.test(file) ? local : `-e ${local}${extras}`;
  }
  const revision = entry.rev ?? entry.ref ?? entry.tag ?? entry.branch;
  const git = entry.git?.replace(/^git\+/, "").replace(/^(\w+@[^:/]+):/, "ssh://$1/");
  const url = git
    ? `git+${git}${revision ? `@${revision}` : ""}${entry.subdirectory ? `#subdirectory=${entry.subdirectory}` : ""}`
    : file;
  const markers = [
    entry.markers && `(${entry.markers})`,
    entry.platform && `sys_platform == "${entry.platform}"`,
    entry.sys_platform && `sys_platform ${entry.sys_platform}`,
    ...translateRange(entry.python ?? "")
      .split(",")
      .map((clause) => clause.replace(/^([<>=!~]+)(.+)/, 'python_version $1 "$2"')),
  ].filter(Boolean);
  const condition = markers.length > 0 ? ` ; ${markers.join(" and ")}` : "";
  return `${name}${extras}${url ? ` @ ${url}` : translateRange(entry.version ?? "")}${condition}`;
}

/** Poetry's carets and tildes as PEP 440, which has no "or": of alternatives, only the lowest bound is kept. */
export function translateRange(range: string): string {
  const [first = "", ...alternatives] = range.split(/\|\|?/);
  const clauses = (first.match(/(?:[<>=!~^]{1,3}\s*)?v?\d[\w.*+!-]*/g) ?? []).flatMap((clause) => {
    const [, operator = "", version = ""] = /^([<>=!~^]*)\s*v?(.*)/.exec(clause) ?? [];
    if (operator !== "^" && operator !== "~")
      return [(operator === "" || operator === "=" ? "==" : operator) + version];
    const parts = (/^[\d.]*\d/.exec(version)?.[0] ?? "0").split(".").map(Number);
    const nonZero = parts.findIndex((part) => part > 0);
    const raised = operator === "~" ? Math.min(1, parts.length - 1) : nonZero < 0 ? parts.length - 1 : nonZero;
    return [`>=${version.replace(/\.\*$/, "")}`, `<${[...parts.slice(0, raised), (parts[raised] ?? 0) + 1].join(".")}`];
  });
  return (alternatives.length > 0 ? clauses.filter((clause) => clause.startsWith(">")) : clauses).join(",");
}
