// Tells the findings that the base already had from the new ones.
import { hasTrait } from "../core/checks.js";
import { byPlace, lineReader } from "../core/fingerprint.js";
import { fromEvidence, type Outcome, type RawFinding } from "../core/outcome.js";
import type { Tree } from "../core/repository.js";
import { loadFailure } from "../core/rules.js";
import { blocks } from "../core/state.js";
import type { Change } from "./diff.js";
import type { TaskOutcome, TreeFactory } from "./tree-factory.js";

interface Side {
  tree: Tree;
  done: readonly TaskOutcome[];
}

/** Those of the newer side's findings that the base had. Each of the base's waives one, so a second copy is new. */
export function alreadyKnown(change: Change, base: Side, newer: Side): Set<RawFinding> {
  const renamed = new Map(change.files.map((file) => [file.before, file.path]));
  const keyed = ({ tree, done }: Side): { found: RawFinding; what: string }[] => {
    const textAt = lineReader(tree);
    return done.flatMap(({ check, outcome }) =>
      outcome.findings
        .filter(blocks)
        .sort(byPlace)
        .map((found) => ({
          found,
          what: JSON.stringify([check, found.rule, found.secret ?? found.subject ?? textAt(found) ?? found.message]),
        })),
    );
  };
  const left = new Map<string, Map<string | undefined, number>>();
  for (const { found, what } of keyed(base)) {
    const files = left.get(what) ?? new Map<string | undefined, number>();
    const file = renamed.get(found.path ?? "") ?? found.path;
    left.set(what, files.set(file, (files.get(file) ?? 0) + 1));
  }

  const known = new Set<RawFinding>();
  const changed = new Set<string | undefined>(change.files.map((file) => file.path));
  const candidates = keyed(newer);
  // First within each file, then for code that moved from one changed file to another.
  for (const mayMove of [false, true]) {
    for (const { found, what } of candidates.filter((each) => !known.has(each.found))) {
      const files = left.get(what);
      const moved =
        mayMove && changed.has(found.path)
          ? [...(files ?? [])].find(([file, n]) => n > 0 && changed.has(file))
          : undefined;
      const file = moved ? moved[0] : found.path;
      if (!files?.get(file)) continue;
      files.set(file, (files.get(file) ?? 0) - 1);
      known.add(found);
    }
  }
  return known;
}

/** For `fail-on: new`: the outcomes that change, with the base's findings as warnings. Failing tests always block. */
export async function waiveKnown(trees: TreeFactory, done: readonly TaskOutcome[]): Promise<Map<Outcome, Outcome>> {
  const failing = done.filter(({ check, outcome }) => hasTrait(check, "scans") && outcome.state === "failed");
  if (failing.length === 0) return new Map();
  const base = await trees.base();
  // A project may have moved, so one that the head lacks is run too.
  const isGone = (folder: string): boolean => !trees.head.planned.some((task) => task.folder === folder);
  const before = await base.run((task) =>
    failing.some(({ check, folder }) => check === task.check && (folder === task.folder || isGone(task.folder))),
  );
  const known = alreadyKnown(trees.change, { tree: base.repo, done: before }, { tree: trees.head.repo, done: failing });

  return new Map(
    failing.flatMap(({ outcome }): [Outcome, Outcome][] => {
      const isWaived = (found: RawFinding): boolean => known.has(found) && !loadFailure(found.rule, "isNeverWaived");
      if (!outcome.examined || !outcome.findings.some(isWaived)) return [];
      const findings = outcome.findings.map((found): RawFinding =>
        isWaived(found) ? { ...found, severity: "warning", preexisting: true } : found,
      );
      // What the tool left unchecked was outranked by its findings, and counts again without them.
      return [
        [
          outcome,
          outcome.otherwise && !findings.some(blocks) ? outcome.otherwise : fromEvidence(outcome.examined, findings),
        ],
      ];
    }),
  );
}
