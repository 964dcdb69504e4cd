// Finds the imports that a change adds, and has the packs resolve them.
import type { ChangedFile } from "../../core/changed-file.js";
import { outcomeOf, type RawFinding } from "../../core/outcome.js";
import { below, folderOf, isInTestFolder } from "../../core/paths.js";
import type { Project, Repository } from "../../core/repository.js";
import { lines } from "../../core/text.js";
import type { Import, Imports, Unresolved } from "../../packs/packages.js";
import { packFor, packOf } from "../../packs/registry.js";
import type { SourceText } from "../../packs/syntax.js";
import { whatItIs } from "../../projects/not-ours.js";
import { isTestFile } from "../../projects/roles.js";
import type { ChangeContext } from "../checks/check.js";
import { shortcut } from "../shortcut.js";
import type { TreeFactory } from "../tree-factory.js";
import type { Compared } from "../weakening.js";

/** Code that is read or copied, and not run where it lies. */
const SAMPLES = /(^|\/)(docs?|docs_src|_*examples?|samples?|demos?|snippets|templates?|_*fixtures?_*)\//;
/** Code that is often run by hand, with whatever its author has installed. */
const BY_HAND = /^(scripts?|tools?|bench\w*|contrib|misc|notebooks|playground|\.[^/]+)\//;

export async function unresolvedImports(
  { change, head: { repo } }: TreeFactory,
  context: ChangeContext,
): Promise<Compared> {
  const kindOf = whatItIs(repo);
  const sources = change.files.filter((file) => packOf(file.path) !== undefined);
  const all = repo.projects.map(async (project) => {
    const pack = packFor(project);
    const { imports } = pack.ecosystem;
    const changed = sources.filter((file) => packOf(file.path) === pack);
    if (imports === "none" || changed.length === 0 || project.listOnly || project.faults.length > 0) return [];
    const own = new Set(repo.own(project));
    const files = changed.filter(
      ({ path }) => own.has(path) && !SAMPLES.test(below(project.path, path)) && kindOf(path) === undefined,
    );
    if (files.length === 0) return [];
    const search = new ImportSearch(imports, project, repo, context);
    return search.findings(files, changed).catch((error: unknown) => [notChecked(project, outcomeOf(error).reason)]);
  });
  return { findings: (await Promise.all(all)).flat() };
}

class ImportSearch {
  private readonly session: ReturnType<ChangeContext["projectContext"]>;

  constructor(
    private readonly imports: Imports<Project>,
    private readonly project: Project,
    private readonly repo: Repository,
    context: ChangeContext,
  ) {
    this.session = context.projectContext(project.path);
  }

  /** `changed` holds every changed file of the language, since code moves between projects. */
  async findings(files: readonly ChangedFile[], changed: readonly ChangedFile[]): Promise<RawFinding[]> {
    const before = files.flatMap(oldSide);
    const after = files.map(({ path, newText }) => ({ path, text: newText }));
    const all = await this.imports.read([...before, ...after], this.project, this.session.ctx);
    const [old, now] = [all.slice(0, before.length), all.slice(before.length)].map((side) =>
      side.flatMap((each) => each ?? []),
    ) as [Import[], Import[]];
    const known = new Set(old.map(({ name }) => name));
    // Mending a file that did not parse makes none of its imports new.
    const unread = before.filter((_, at) => all[at] === undefined);
    const added = now.filter(
      ({ name, written, isGuarded }) =>
        !isGuarded && !known.has(name) && !unread.some(({ text }) => text.includes(written)),
    );
    const missing = await this.unresolved(added);
    if (missing.length === 0) return [];

    const elsewhere = await this.importedByBase(missing, changed);
    const fresh = missing.filter((each) => !elsewhere.has(each.isOwn ? each.name : (each.package ?? each.name)));
    // Where a file's old imports lead nowhere either, it runs in an environment that the manifests do not describe.
    const beside = old.filter(({ path, isGuarded }) => !isGuarded && fresh.some((each) => each.path === path));
    const alsoMissing = (await this.unresolved(beside)).filter(({ isOwn, doubt }) => !isOwn && doubt === undefined);
    const firsts = fresh.filter(
      (each) => fresh.find(({ name, path }) => name === each.name && path === each.path) === each,
    );
    return firsts.map((each) => {
      const other = each.isOwn ? undefined : alsoMissing.find(({ path }) => path === each.path);
      const byPlace = doubtByPlace(below(this.project.path, each.path));
      const doubt =
        each.doubt ?? (other ? `the file's older import of \`${other.written}\` does not resolve either` : byPlace);
      return findingOf({ ...each, doubt }, this.repo);
    });
  }

  private async unresolved(all: readonly Import[]): Promise<Unresolved[]> {
    const { project, session } = this;
    return all.length === 0 ? [] : this.imports.unresolved(all, project, session.ctx, () => session.setUp());
  }

  private async importedByBase(missing: readonly Import[], changed: readonly ChangedFile[]): Promise<Set<string>> {
    const words = missing.map(({ written }) => written.match(/\w+/)?.[0] ?? "");
    const touched = new Set(changed.map(({ path }) => path));
    const pack = packFor(this.project);
    const kept = this.repo
      .own(this.project)
      .filter((path) => packOf(path) === pack && !touched.has(path))
      .map((path) => ({ path, text: this.repo.text(path) ?? "" }));
    const likely = [...kept, ...changed.flatMap(oldSide)].filter(({ text }) =>
      words.some((word) => text.includes(word)),
    );
    const all = likely.length === 0 ? [] : await this.imports.read(likely, this.project, this.session.ctx);
    return new Set(all.flatMap((found) => found ?? []).flatMap((each) => [each.name, each.package ?? each.name]));
  }
}

function doubtByPlace(file: string): string | undefined {
  if (BY_HAND.test(file)) return "the file may be run by hand";
  return isInTestFolder(folderOf(file)) && !isTestFile(file) ? "the file may be a test's data" : undefined;
}

const oldSide = ({ before, oldText }: ChangedFile): SourceText[] => (before ? [{ path: before, text: oldText }] : []);

function findingOf({ written, path, line, isOwn, doubt }: Unresolved, repo: Repository): RawFinding {
  const what = isOwn ? "the project has no such module" : "no manifest declares it and nothing provides it";
  return shortcut({
    rule: "import-unresolved",
    did: doubt
      ? `The new import of \`${written}\` could not be resolved. That proves nothing, since ${doubt}`
      : `The new import of \`${written}\` resolves to nothing: ${what}`,
    fix: isOwn
      ? "Correct the name, or add the module"
      : "Declare the package that provides it, if there is one, or write the code without it",
    isProven: doubt === undefined,
    path,
    line,
    new: lines(repo.text(path) ?? "")[line - 1],
  });
}

function notChecked({ path, manifests }: Project, reason: string): RawFinding {
  const subject = `The new imports in ${path} could not be resolved: ${reason}`;
  const message = `${subject}. Check by hand that a manifest declares each.`;
  return { rule: "imports-not-checked", severity: "warning", message, path: manifests[0], subject };
}
