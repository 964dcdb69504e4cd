// The tests that failed at the base, and that a change may have put out of the way.
import { settingsFor } from "../../../config/project.js";
import type { Settings } from "../../../config/settings.js";
import type { RawFinding, TestRecord } from "../../../core/outcome.js";
import type { Repository } from "../../../core/repository.js";
import { clip, oneLine } from "../../../core/text.js";
import { isTestFile } from "../../../projects/roles.js";
import { bodyOf } from "../../../triage/fold.js";
import { lackIn } from "../../../triage/lacks.js";
import { entryFor } from "../../../triage/quarantine.js";
import { shortcut } from "../../shortcut.js";
import type { TestResults } from "../../test-results.js";
import type { TreeFactory } from "../../tree-factory.js";

/** A failure for want of something on this machine shows nothing, and a person has already put a quarantined one aside. */
export function redTests(before: TestResults, repo: Repository, settings: Settings): TestRecord[] {
  return before.done.flatMap(({ outcome, folder, ecosystem }) => {
    const project = repo.projects.find((each) => each.path === folder && each.ecosystem === ecosystem);
    const isSet = (name: string): boolean => Boolean(settingsFor(settings, folder).env?.[name] ?? process.env[name]);
    const failures = new Map(outcome.findings.map((found) => [found.subject, found]));
    return (outcome.tests ?? []).filter((test) => {
      const found = test.status === "failed" ? failures.get(test.id) : undefined;
      if (!found || entryFor(test, folder, settings.tests.quarantine ?? [])) return false;
      return !lackIn({
        message: bodyOf(found),
        path: found.path,
        line: found.line,
        repo,
        settings,
        project,
        folder,
        isSet,
      });
    });
  });
}

/** A file of tests that did not even load has no results to compare, so its removal is only shown. */
export function removedRedFiles(before: TestResults, { change }: TreeFactory): RawFinding[] {
  return change.files.flatMap(({ after, path }) => {
    const error = after === undefined && isTestFile(path) && before.loadErrors.find((each) => each.path === path);
    if (!error) return [];
    const did = `${path} did not load at the base (${clip(oneLine(error.message), 200)}), and is deleted`;
    return shortcut({
      rule: "tests-dropped",
      did,
      fix: "Unless what it tests is meant to go, restore it and make it pass",
      path,
    });
  });
}
