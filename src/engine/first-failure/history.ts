// What the hook saw of each task before. It decides only what runs first, never what passes.
import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import type { CacheFile } from "../../cache/cache-file.js";
import type { TestRecord } from "../../core/outcome.js";
import type { Redact } from "../../core/redact.js";
import { MOST_SELECTED } from "../flaky.js";
import type { TaskRun } from "../perform.js";

const KEY = "history";
const MOST_TASKS = 10_000;

export interface Past {
  passedAt?: number;
  /** `edits` tells one state of the change from another. */
  failed?: { edits: string; tests: TestRecord[]; isPartial?: boolean };
  /** The files of tests in its last whole run. */
  files?: string[];
  /** Files whose tests failed alone and then passed with the others, with no sign that they were fixed in between. */
  misleading?: string[];
}

export class History {
  private readonly began = Date.now();
  private readonly tasks: Map<string, Past>;

  constructor(
    private readonly cacheFile: CacheFile | undefined,
    private readonly edits: string,
  ) {
    this.tasks = new Map(cacheFile?.get<[string, Past][]>(KEY));
  }

  of(label: string): Past {
    return this.tasks.get(label) ?? {};
  }

  /** `triesAlone` says that tests which still failed alone would have ended this run. */
  note(label: string, { outcome, isPartial }: TaskRun, triesAlone: boolean): void {
    const past = this.of(label);
    const { state, tests = [] } = outcome;
    const files = isPartial ? past.files : filesOf(tests);
    if (state === "failed") {
      const failing = tests.filter(({ status }) => status === "failed").slice(0, MOST_SELECTED);
      const confirmed = new Set(isPartial ? [] : filesOf(failing));
      const misleading = past.misleading?.filter((file) => !confirmed.has(file));
      this.tasks.set(label, { ...past, files, misleading, failed: { edits: this.edits, tests: failing, isPartial } });
    } else if (state === "passed") {
      const isMended = triesAlone && past.failed?.edits !== this.edits;
      const misled = past.failed?.isPartial && !isMended ? filesOf(past.failed.tests) : [];
      this.tasks.set(label, { passedAt: this.began, files, misleading: [...(past.misleading ?? []), ...misled] });
    }
  }

  /** A test's name may hold a secret, which is never stored. */
  save(redact: Redact): void {
    for (const { failed } of this.tasks.values())
      if (failed) failed.tests = failed.tests.filter(({ id }) => redact(id) === id);
    this.cacheFile?.set(KEY, [...this.tasks].slice(-MOST_TASKS));
  }
}

export const filesOf = (tests: readonly TestRecord[]): string[] => [
  ...new Set(tests.flatMap(({ file }) => file ?? [])),
];

export interface Edit {
  file: string;
  /** When it was last written or removed. */
  at: number;
}

export const editsIn = (root: string, files: readonly string[]): Edit[] =>
  files.map((file) => ({ file, at: writtenAt(path.join(root, file)) }));

/** A removal shows in its folder's time. */
const writtenAt = (file: string): number =>
  existsSync(file) ? lstatSync(file).ctimeMs : writtenAt(path.dirname(file));
