import type { FileLines } from "../core/coverage.js";
import { lines } from "../core/text.js";

/** The lines of an LCOV report. `place` gives a file's path in the run, or nothing for one that is not wanted. */
export function readLcov(text: string, place: (file: string) => string | undefined): FileLines[] {
  const tally = new LineTally();
  let path: string | undefined;
  for (const line of lines(text)) {
    if (line.startsWith("SF:")) path = place(line.slice(3));
    const [, number, hits] = /^DA:(\d+),(\d+)/.exec(line) ?? [];
    if (path !== undefined && hits) tally.add(path, Number(number), hits !== "0");
  }
  return tally.files;
}

/** Adds up what several processes or blocks say of each line. It ran if any of them ran it. */
export class LineTally {
  /** The files of tests that ran each line. Undefined stands for a run that is known of none. */
  private readonly byFile = new Map<string, Map<number, Set<string | undefined>>>();

  add(path: string, line: number, didRun: boolean, testFile?: string): void {
    const own = this.byFile.get(path) ?? new Map<number, Set<string | undefined>>();
    const runs = own.get(line) ?? new Set();
    this.byFile.set(path, own.set(line, didRun ? runs.add(testFile) : runs));
  }

  get files(): FileLines[] {
    return [...this.byFile].map(([path, own]) => {
      const having = (didRun: boolean): number[] =>
        [...own].flatMap(([line, runs]) => (Boolean(runs.size) === didRun ? line : []));
      const named = [...own].flatMap(([line, [...runs]]) =>
        runs.length > 0 && runs.every((each) => each !== undefined) ? [[line, runs] as const] : [],
      );
      const testFiles = named.length > 0 ? Object.fromEntries(named) : undefined;
      return { path, ran: having(true), missed: having(false), testFiles };
    });
  }
}
