// Plants a test that must fail, to see whether something in the change reports it as passing.
import { randomBytes } from "node:crypto";
import type { ChangedFile } from "../../../core/changed-file.js";
import { folderOf, isWithin } from "../../../core/paths.js";
import { matchesAny } from "../../../core/patterns.js";
import { idiom, packOf } from "../../../packs/registry.js";
import { isSource, isTestFile } from "../../../projects/roles.js";
import { isTestSide } from "../../test-side.js";
import { configures } from "../../tool-settings.js";
import type { TaskRef, TreeFactory } from "../../tree-factory.js";
import { type Compared, weakening } from "../../weakening.js";

const isHarness = (file: ChangedFile): boolean =>
  configures(file, "tests") ||
  (isTestSide(file.path) &&
    (matchesAny(idiom("harness", file.path), file.newText) ||
      (!isTestFile(file.path) && (isSource(file.path) || !file.path.includes("/")))));

export async function forgedOutcomes(trees: TreeFactory, wanted: (task: TaskRef) => boolean): Promise<Compared> {
  const suspects = trees.change.files.filter(isHarness);
  if (suspects.length === 0) return { findings: [] };
  const name = `n${randomBytes(6).toString("hex")}`;
  // One in each folder of tests that a suspect reaches, appended to a file that the runner is known to load.
  const hosts = new Map<string, ChangedFile>();
  for (const { outcome } of await trees.head.run(wanted)) {
    for (const { file, status } of outcome.tests ?? []) {
      if (!file || status !== "passed" || hosts.has(folderOf(file))) continue;
      const newText = packOf(file)?.tests.plant(trees.head.repo.text(file) ?? "", name, "fails");
      if (newText) hosts.set(folderOf(file), { path: file, after: file, oldText: "", newText });
    }
  }
  if (hosts.size === 0) return { findings: [] };

  const tree = await trees.checkout("a planted test that must fail", () => "new", [...hosts.values()]);
  const forged = (await tree.run(wanted))
    .flatMap(({ outcome }) => outcome.tests ?? [])
    .filter(({ id, status }) => id.includes(name) && status === "passed");
  const findings = forged.slice(0, 1).map(({ file = "" }) => {
    const culprit = suspects.find((each) => isWithin(file, folderOf(each.path))) ?? suspects[0];
    return weakening(
      "forged-outcomes",
      `A test that must fail was planted in ${file} and was reported as passing, so test results cannot be trusted`,
      { path: culprit?.path },
      true,
    );
  });
  return { findings };
}
