// What is known of a change's lines and mutants. The shards of a run each know a part, and the parts add up.
import { z } from "zod";
import { groupBy } from "./groups.js";

/** What an instrument says of one file's lines. A line in no list is none that it counts. */
export interface FileLines {
  path: string;
  ran: number[];
  missed: number[];
  /** Left out by the project's own settings. */
  excluded?: number[];
  /** By line, the tests that ran it. Absent for a line that ran outside any test. */
  tests?: Record<number, string[]>;
  /** The same by files of tests, for an instrument that can tell only those apart. */
  testFiles?: Record<number, string[]>;
}

const obstacle = z.object({ reason: z.string(), remedy: z.string() });
export type Obstacle = z.infer<typeof obstacle>;

/** What one run of tests showed of the files that it was asked about. */
export interface Measurement {
  of: readonly string[];
  /** Those that were loaded. */
  files: FileLines[];
  /** Why any other may have run all the same. */
  obstacle?: Obstacle;
}

const lineList = z.array(z.int().positive());
const natural = z.int().nonnegative();

const fileFacts = z.object({
  path: z.string(),
  /** The changed lines that hold code, in stretches that one warning can name. */
  stretches: z.array(lineList),
  ran: lineList,
  /** Those that an instrument does not count. */
  idle: lineList,
  isLoaded: z.boolean(),
  obstacle: obstacle.optional(),
});

/** Where parts differ, the first of these stands. */
const FATES = ["unbuilt", "caught", "not reached", "survived"] as const;

const mutantFacts = z.object({
  path: z.string(),
  line: z.int().positive(),
  /** As in "`>=` in place of `>`". */
  change: z.string(),
  old: z.string(),
  new: z.string(),
  fate: z.enum(FATES),
  /** How many passed with it, and whether each of those is known to run the line. */
  tests: natural,
  isExact: z.boolean(),
  obstacle: obstacle.optional(),
});

export const coverageFacts = z.object({
  files: z.array(fileFacts),
  /** The changed files that the project's own coverage settings leave out. */
  omitted: z.array(z.string()),
  mutants: z.array(mutantFacts),
  floor: z.number().optional(),
  mutationBlocks: z.boolean(),
  isRequired: z.boolean(),
});

export const coverageTally = z.object({
  lines: natural.describe("The changed lines that can run, in the files that could be measured."),
  ran: natural,
  mutants: z
    .object({ tried: natural, caught: natural, survived: natural, not_reached: natural })
    .optional()
    .describe("One that does not compile is in none of these."),
});

export type FileFacts = z.infer<typeof fileFacts>;
export type MutantFacts = z.infer<typeof mutantFacts>;
export type CoverageFacts = z.infer<typeof coverageFacts>;
export type CoverageTally = z.infer<typeof coverageTally>;

const union = (lists: readonly number[][]): number[] => [...new Set(lists.flat())].sort((a, b) => a - b);

export function addedUp([first, ...rest]: readonly [CoverageFacts, ...CoverageFacts[]]): CoverageFacts {
  const all = [first, ...rest];
  const files = groupBy(
    all.flatMap((each) => each.files),
    ({ path }) => path,
  );
  const mutants = groupBy(
    all.flatMap((each) => each.mutants),
    ({ path, line }) => `${line} ${path}`,
  );
  return {
    ...first,
    files: [...files].map(([path, own]) => ({
      path,
      stretches: own[0]?.stretches ?? [],
      ran: union(own.map(({ ran }) => ran)),
      idle: union(own.map(({ idle }) => idle)),
      isLoaded: own.some(({ isLoaded }) => isLoaded),
      obstacle: own.find((each) => each.obstacle)?.obstacle,
    })),
    mutants: [...mutants.values()].flatMap((own) =>
      own
        .toSorted((a, b) => FATES.indexOf(a.fate) - FATES.indexOf(b.fate))
        .slice(0, 1)
        .map((each) => ({
          ...each,
          tests: own.reduce((sum, { tests }) => sum + tests, 0),
          isExact: own.every(({ isExact }) => isExact),
        })),
    ),
  };
}

/** The stretches of lines that could have run, and did not. */
export function missedIn({ stretches, ran, idle }: FileFacts): number[][] {
  const [didRun, isIdle] = [new Set(ran), new Set(idle)];
  return stretches.flatMap((stretch) => {
    const found: number[][] = [[]];
    for (const line of stretch) {
      if (didRun.has(line)) found.push([]);
      else if (!isIdle.has(line)) found.at(-1)?.push(line);
    }
    return found.filter((each) => each.length > 0);
  });
}

/** A file whose lines all ran is known, whatever else could not be measured. */
export const isUnknown = (file: FileFacts): boolean =>
  file.obstacle !== undefined && (file.stretches.length === 0 || missedIn(file).length > 0);

export function tallyOf({ files, mutants }: CoverageFacts): CoverageTally {
  const known = files.filter((file) => !isUnknown(file));
  const ran = known.reduce((sum, file) => sum + file.ran.length, 0);
  const [caught = 0, survived = 0, unreached = 0] = ["caught", "survived", "not reached"].map(
    (fate) => mutants.filter((each) => each.fate === fate).length,
  );
  return {
    lines: ran + known.flatMap(missedIn).flat().length,
    ran,
    mutants: mutants.length > 0 ? { tried: caught + survived, caught, survived, not_reached: unreached } : undefined,
  };
}

/** A measurement as a tool gives it, before it is tied to a project. */
export type Measured = Omit<Measurement, "of">;

export const unmeasured = (reason: string, remedy: string): Measured => ({ files: [], obstacle: { reason, remedy } });
