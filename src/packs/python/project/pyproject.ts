import { z } from "zod";
import type { RawFinding } from "../../../core/outcome.js";
import type { Tree } from "../../../core/repository.js";
import { escapeRegExp, lineOf } from "../../../core/text.js";
import { manifestFault, readTomlManifest } from "../../../formats/manifest.js";
import type { DependencySet } from "./project.js";
import { normalise, parseRequirement } from "./requirement.js";
import { type DependencyTable, dependencyTable, translateRange, translateTable } from "./translate.js";

const strings = z.array(z.string());
const groups = z.record(z.string(), strings);
const sources = z.array(z.object({ name: z.string().optional(), url: z.string().optional() }));

const pyprojectSchema = z
  .object({
    "build-system": z.object({}),
    project: z
      .object({
        name: z.string(),
        "requires-python": z.string(),
        dynamic: strings,
        dependencies: strings,
        "optional-dependencies": groups,
      })
      .partial(),
    "dependency-groups": z.record(z.string(), z.array(z.union([z.string(), z.object({})]))),
    tool: z
      .object({
        uv: z
          .object({
            package: z.boolean(),
            "required-version": z.string(),
            "dev-dependencies": strings,
            sources: z.record(z.string(), z.unknown()),
            workspace: z.object({ members: strings, exclude: strings }).partial(),
          })
          .partial(),
        poetry: z
          .object({
            name: z.string(),
            "package-mode": z.boolean(),
            dependencies: dependencyTable,
            "dev-dependencies": dependencyTable,
            group: z.record(z.string(), z.object({ dependencies: dependencyTable.optional() })),
            extras: groups,
            source: sources,
          })
          .partial(),
        pdm: z.object({ distribution: z.boolean(), "dev-dependencies": groups, source: sources }).partial(),
        hatch: z
          .object({
            envs: z.record(z.string(), z.object({ dependencies: strings, "extra-dependencies": strings }).partial()),
          })
          .partial(),
      })
      .partial(),
  })
  .partial();

const pipfileSchema = z
  .object({ packages: dependencyTable, "dev-packages": dependencyTable, source: sources })
  .partial();

export interface Declared {
  sets: DependencySet[];
  faults: RawFinding[];
  indexes: string[];
}

export interface Pyproject extends Declared {
  /** False for a file that only configures tools. */
  describesProject: boolean;
  hasProjectTable?: boolean;
  name?: string;
  requiresPython?: string;
  /** Undefined when the file does not say. */
  installable?: boolean;
  dynamic?: boolean;
  uvRange?: string;
  workspace?: { members?: string[]; exclude?: string[] };
}

export function readPyproject(tree: Tree, path: string): Pyproject {
  const { value, fault } = readTomlManifest(tree, path, pyprojectSchema);
  if (fault) return { sets: [], faults: [fault], indexes: [], describesProject: true };
  const { project, tool: { uv, poetry, pdm, hatch } = {} } = value;
  const declared = new Declarations(tree, path, uv?.sources);

  declared.add("main", "main", project?.dependencies);
  for (const [name, list] of Object.entries(project?.["optional-dependencies"] ?? {}))
    declared.add("extra", name, list);
  for (const [name, list] of Object.entries(value["dependency-groups"] ?? {})) {
    declared.add(
      "group",
      name,
      list.filter((entry) => typeof entry === "string"),
    );
  }
  declared.add("translated", "dev", uv?.["dev-dependencies"]);
  for (const [name, list] of Object.entries(pdm?.["dev-dependencies"] ?? {})) declared.add("translated", name, list);
  for (const [name, env] of Object.entries(hatch?.envs ?? {})) {
    const list = [...(env.dependencies ?? []), ...(env["extra-dependencies"] ?? [])].filter(
      (text) => !text.includes("{"),
    );
    declared.add("translated", `hatch-${name === "default" ? "dev" : name}`, list);
  }
  declared.addTable("main", poetry?.dependencies, poetry?.extras);
  declared.addTable("dev", poetry?.["dev-dependencies"]);
  for (const [name, group] of Object.entries(poetry?.group ?? {})) declared.addTable(name, group.dependencies);

  const poetryPython = poetry?.dependencies?.python;
  const name = project?.name ?? poetry?.name;
  return {
    sets: declared.sets,
    faults: declared.faults,
    indexes: urlsOf([...(poetry?.source ?? []), ...(pdm?.source ?? [])]),
    describesProject: [project, poetry, value["build-system"], uv?.workspace].some(Boolean) || declared.sets.length > 0,
    hasProjectTable: project !== undefined,
    name: name && normalise(name),
    requiresPython:
      project?.["requires-python"] ??
      (typeof poetryPython === "string" ? translateRange(poetryPython) || undefined : undefined),
    installable:
      uv?.package ?? poetry?.["package-mode"] ?? pdm?.distribution ?? (value["build-system"] ? true : undefined),
    dynamic: !poetry && project?.dynamic?.some((field) => field.endsWith("dependencies")),
    uvRange: uv?.["required-version"]?.replace(/^(?=\d)/, "=="),
    workspace: uv?.workspace,
  };
}

export function readPipfile(tree: Tree, path: string): Declared {
  const { value, fault } = readTomlManifest(tree, path, pipfileSchema);
  if (fault) return { sets: [], faults: [fault], indexes: [] };
  const declared = new Declarations(tree, path);
  declared.addTable("main", value.packages);
  declared.addTable("dev", value["dev-packages"]);
  return { sets: declared.sets, faults: declared.faults, indexes: urlsOf(value.source ?? []) };
}

export const isPublicIndex = (url: string): boolean => /^https?:\/\/pypi\.(python\.)?org\//.test(url);

/** The default index needs no naming, and naming it would bypass the user's mirror. */
function urlsOf(list: z.infer<typeof sources>): string[] {
  return list.flatMap(({ url }) => (url && !isPublicIndex(url) ? [url] : []));
}

/** Collects one file's dependencies, each with its line. */
class Declarations {
  readonly sets: DependencySet[] = [];
  readonly faults: RawFinding[] = [];
  private readonly text: string;
  private readonly redirected: Set<string>;

  /** `uvSources` names the packages that come from elsewhere than their line says. */
  constructor(
    tree: Tree,
    private readonly path: string,
    private readonly uvSources: Record<string, unknown> = {},
  ) {
    this.text = tree.text(path) ?? "";
    this.redirected = new Set(
      Object.keys(this.uvSources)
        .filter((name) => !/"index"/.test(JSON.stringify(uvSources[name])))
        .map(normalise),
    );
  }

  add(kind: DependencySet["kind"], name: string, texts: readonly string[] = []): void {
    const lineFor = (text: string): RegExp => new RegExp(`["']${escapeRegExp(text.split(/["']/)[0] ?? "")}\\\\?["']`);
    this.push(
      kind,
      name,
      texts.map((text) => ({ text, line: lineOf(this.text, lineFor(text)) })),
    );
  }

  addTable(name: string, table: DependencyTable | undefined, extras: Record<string, string[]> = {}): void {
    const entries = translateTable(table).map((entry) => ({
      ...entry,
      line: lineOf(this.text, new RegExp(`^["']?${escapeRegExp(entry.name)}["']?\\s*=`, "m")),
    }));
    const inExtra = (names: string[]): typeof entries =>
      entries.filter((entry) => names.map(normalise).includes(normalise(entry.name)));
    this.push(
      "translated",
      name,
      entries.filter((entry) => !entry.optional),
    );
    this.push(
      "translated",
      "optional",
      entries.filter((entry) => entry.optional),
    );
    for (const [extra, names] of Object.entries(extras)) this.push("translated", extra, inExtra(names));
  }

  private push(kind: DependencySet["kind"], name: string, entries: readonly { text: string; line?: number }[]): void {
    const requirements = entries.flatMap(({ text, line }) => {
      const requirement = parseRequirement(text.replace("file:///${PROJECT_ROOT}", "."), this.path, line);
      if (!requirement) this.faults.push(manifestFault(this.path, "does not parse: this is not a requirement", line));
      if (requirement && this.redirected.has(requirement.name)) requirement.origin = "local";
      return requirement ?? [];
    });
    // A group may do nothing but include other groups.
    if (requirements.length > 0 || kind === "group") this.sets.push({ kind, name, file: this.path, requirements });
  }
}
