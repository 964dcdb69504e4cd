// Finds checks that ran on a project at the base and now skip, although its code is still there.
import { isWithin } from "../../../core/paths.js";
import { listed } from "../../../core/text.js";
import { packNamed, PACKS } from "../../../packs/registry.js";
import { isSource, isTestCode } from "../../../projects/roles.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, weakening } from "../../weakening.js";

export async function vanishedChecks(trees: TreeFactory, selected: (task: TaskRef) => boolean): Promise<Compared> {
  const base = await trees.base();
  const { head, change } = trees;
  const isTouched = ({ folder }: TaskRef): boolean =>
    change.files.some((file) => isWithin(file.before ?? file.path, folder) || !isSource(file.path));
  // A project that drops its last dependency leaves deps nothing to do, unless its code still imports that.
  const hidesImports = ({ folder }: TaskRef): boolean =>
    PACKS.some(({ ecosystem }) => ecosystem.usesUndeclared?.(folder, change.files, head.repo));
  // One that the project chose is followed in dropped-checkers.ts.
  const candidates = base.planned.filter(
    (task) => !task.optIn && selected(task) && isTouched(task) && (task.check !== "deps" || hidesImports(task)),
  );
  const atHead = await head.run((task) =>
    candidates.some(({ check, folder }) => check === task.check && isWithin(folder, task.folder)),
  );

  const codeLeftIn = ({ folder, ecosystem }: TaskRef): string[] => {
    const isOwn = (file: string): boolean => packNamed(ecosystem)?.files.source.test(file) ?? isSource(file);
    const own = base.repo.projects
      .filter((project) => project.path === folder)
      .flatMap((project) => base.repo.own(project));
    return (own.length > 0 ? own : base.repo.under(folder)).filter(
      (file) => isOwn(file) && !isTestCode(file) && head.repo.exists(file),
    );
  };
  const ecosystemsIn = (repo: TreeFactory["head"]["repo"], folder: string): string[] =>
    repo.projects.filter((each) => each.path === folder).map((each) => each.ecosystem);
  // The same tool goes on, in this folder or in a project that took it in. Or another took its place in this folder.
  const goesOn = (task: TaskRef): boolean =>
    atHead.some(({ check, folder, tool, outcome }) => {
      if (check !== task.check || outcome.state === "skipped" || !isWithin(task.folder, folder)) return false;
      const now = ecosystemsIn(head.repo, task.folder);
      const isMerged = now.length === 0 && tool === task.tool;
      return folder === task.folder
        ? tool === task.tool ||
            (ecosystemsIn(base.repo, folder).every((name) => now.includes(name)) && now.length === 1)
        : isMerged;
    });
  const suspects = candidates.filter((task) => !goesOn(task) && codeLeftIn(task).length > 0);
  const ran = (
    await base.run((task) =>
      suspects.some((each) => each.check === task.check && each.folder === task.folder && each.tool === task.tool),
    )
  ).filter(({ outcome }) => outcome.state === "passed" || outcome.state === "failed");
  return {
    findings: ran.map((task) => {
      const code = codeLeftIn(task);
      const lost = `${task.check} ran ${task.tool} on ${task.folder === "." ? "the project" : task.folder} at the base and now skips it, with ${listed(code, 2)} still there`;
      return weakening("check-skips", lost, { path: code[0] }, true);
    }),
  };
}
