import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defaults } from "../../src/config/settings.js";
import { outcomeOf } from "../../src/core/outcome.js";
import { planTasks } from "../../src/engine/plan.js";
import { lockedDependencies } from "../../src/packs/node/project/lock.js";
import { staleByDeclarations } from "../../src/packs/python/project/lock.js";
import { rustEcosystem } from "../../src/packs/rust/project/index.js";
import { discover } from "../../src/projects/discover.js";
import { NODE, packageJson } from "../support/projects.js";
import { damaged, formatOf, garbage, JSON_TEXT, parsed, runs } from "./damage.js";
import { readsInLinearTime, stoppable } from "./growth.js";
import { PROJECTS, treeOf } from "./projects.js";

const SETTINGS = defaults();
const MUST_PARSE =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pyproject\.toml|Pipfile(\.lock)?|Cargo\.toml|(uv|poetry)\.lock)$/;

/** Discovers and plans, and reads the lock file as deps would. */
function makePlan(files: Record<string, string>) {
  const repo = discover(treeOf(files), SETTINGS);
  const tasks = planTasks(repo, SETTINGS);
  const top = repo.projects.find((project) => project.path === ".");
  let isFailed = tasks.some(({ settled }) => settled?.state === "failed");
  try {
    if (top?.lock && top.ecosystem === "node") lockedDependencies(top, top.lock, repo);
    if (top?.lock && top.ecosystem === "python") staleByDeclarations(top, top.lock);
  } catch (error) {
    isFailed = outcomeOf(error).state === "failed";
  }
  return { repo, tasks, top, isFailed };
}

const FILES = PROJECTS.flatMap(([rest, read]) =>
  Object.entries(read).map(([file, text]) => ({
    file,
    text,
    surveyWith: (other: string) => makePlan({ ...rest, ...read, [file]: other }),
  })),
);

describe.each(FILES)("$file", ({ file, text, surveyWith }) => {
  it("never loses its project to damage, and fails it when a manifest does not parse", () => {
    expect(surveyWith(text).isFailed).toBe(false);
    const property = fc.property(damaged(text, formatOf(file)), (other) => {
      const { top, isFailed } = surveyWith(other);
      const isBroken =
        MUST_PARSE.test(file) && parsed(formatOf(file) ?? JSON_TEXT, other.replace(/\r\n?/g, "\n")) === undefined;
      return top !== undefined && (isFailed || !isBroken);
    });
    fc.assert(property, runs(40));
  });

  it("is read in linear time", () => readsInLinearTime(text, surveyWith, 8, formatOf(file)));
});

it("lists the packages of a damaged Cargo.lock, or fails", async () => {
  const { text, surveyWith } = FILES.find(({ file }) => file === "Cargo.lock")!;
  const format = formatOf("Cargo.lock")!;
  const property = fc.asyncProperty(damaged(text, format), (other) => {
    const { repo, top } = surveyWith(other);
    // `once` stands for the fetch, which is Cargo's own work.
    return rustEcosystem.inventory(top, { repo, once: async () => ({}) }).then(
      () => parsed(format, repo.text("Cargo.lock")!) !== undefined,
      (error) => outcomeOf(error).state === "failed",
    );
  });
  await fc.assert(property, runs(40));
});

describe("a test script", () => {
  const taskOf = (scripts: object) =>
    makePlan({ ...NODE, "package.json": packageJson({ scripts }) }).tasks.find(({ check }) => check === "tests")!;
  const WORDS = "npm run|npm test|yarn|run-s|a|b|test|*|--|&&|;|(|)|cd|..|jest|node --test|c8|X=1|eslint|-r".split("|");
  const script = fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...WORDS), weight: 5 }, garbage), { maxLength: 12 })
    .map((words) => words.join(" "));

  it("is run or is inconclusive, whatever it says, where there are tests", () => {
    const property = fc.property(fc.record({ test: script, pretest: script, a: script, b: script }), (scripts) =>
      [undefined, "inconclusive"].includes(taskOf(scripts).settled?.state),
    );
    stoppable(() => fc.assert(property, runs(60)));
  });

  it("may call itself many times over", () => {
    const { job } = stoppable(() => taskOf({ test: `jest${" && npm test".repeat(30)}` }));
    expect(job.name).toBe("jest");
  });

  it("is read in linear time", () => {
    const test = `cd a && X="b \\" c" npm run a -- 'd' $(e) 2>&1 | (run-s a* ; pnpm -r test)`;
    readsInLinearTime(test, (other) => taskOf({ test: other, a: "jest" }), 8);
  });
});
