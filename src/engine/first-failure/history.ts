// What the hook saw of each task before. It decides only what runs first, never what passes.
import type { CacheFile } from "../../cache/cache-file.js";
import type { TestRecord } from "../../core/outcome.js";
import type { TaskRun } from "../perform.js";

const KEY = "history";
const MOST_TASKS = 10_000;
/** More would not fit on a command line. */
const MOST_TESTS = 20;

export interface Past {
  passedAt?: number;
  failed?: { at: number; tests: TestRecord[]; isPartial?: boolean };
  /** The files of tests in its last whole run. */
  files?: string[];
  /** Files whose tests failed alone, and then passed with the others on the same code. */
  misleading?: string[];
}

export class History {
  private readonly tasks: Map<string, Past>;

  constructor(private readonly cacheFile: CacheFile | undefined) {
    this.tasks = new Map(cacheFile?.get<[string, Past][]>(KEY));
  }

  of(label: string): Past {
    return this.tasks.get(label) ?? {};
  }

  /** `began` is when the run did, and `isEditedSince` tells whether the change has moved on since a time. */
  note(label: string, { outcome, isPartial }: TaskRun, began: number, isEditedSince: (time: number) => boolean): void {
    const past = this.of(label);
    const { state, tests = [] } = outcome;
    const files = isPartial ? past.files : filesOf(tests);
    if (state === "failed") {
      const failing = tests.filter(({ status }) => status === "failed").slice(0, MOST_TESTS);
      this.tasks.set(label, { ...past, files, failed: { at: began, tests: failing, isPartial } });
    } else if (state === "passed") {
      const misled = past.failed?.isPartial && !isEditedSince(past.failed.at) ? filesOf(past.failed.tests) : [];
      this.tasks.set(label, { passedAt: began, files, misleading: [...(past.misleading ?? []), ...misled] });
    }
  }

  save(): void {
    this.cacheFile?.set(KEY, [...this.tasks].slice(-MOST_TASKS));
  }
}

export const filesOf = (tests: readonly TestRecord[]): string[] => [
  ...new Set(tests.flatMap(({ file }) => file ?? [])),
];
