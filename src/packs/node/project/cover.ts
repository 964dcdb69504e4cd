// Has each runner of a test script measure the changed files, and gathers what they leave.
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { plantsFaults } from "../../../config/coverage-settings.js";
import type { Measured } from "../../../core/coverage.js";
import { LIMITS } from "../../../core/limits.js";
import { folderOf, fromTool, isWithin, nameOf } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { LineTally, readLcov } from "../../../formats/lcov.js";
import type { Context } from "../../../runtime/context.js";
import type { EnvChanges } from "../../../system/environment.js";
import { packAsset, readText, writeFile } from "../../../system/files.js";
import { nodeTests } from "../tests.js";
import { CoverageReader } from "./cover-reports.js";
import type { NodeProject } from "./project.js";
import type { Runner } from "./runner-table.js";
import type { TestScript } from "./runners.js";

export interface NodeInstrument {
  env: EnvChanges;
  argumentsFor(runner: Runner): string[];
  /** `reports` are the runners' own. */
  read(reports: readonly string[]): Measured;
}

const SETTINGS = /(^|\/)((jest|vitest|vite)[\w.-]*\.\w+|package\.json)$/;
const COLLECTS = /\bcollectCoverage["']?\s*[:,](?!\s*false)/;
const ENABLES = /\bcoverage["']?\s*:\s*\{[\s\S]{0,2000}?\benabled["']?\s*[:,](?!\s*false)/;
/** These run the code in V8 contexts of their own, after changing it. */
const TRANSFORMS = ["jest", "vitest"];
const MOST_NAMED = 100;

/** A runner that measures already is left as it is, so that its own floors keep their say. */
function measuresItself(script: TestScript, project: NodeProject, repo: Repository): boolean {
  if (
    script.calls.some(({ words }) =>
      words.some((word) => /^--(coverage(\.enabled)?|collectCoverage)(=true)?$/.test(word)),
    )
  )
    return true;
  const above = repo.files.filter((file) => SETTINGS.test(file) && isWithin(project.path, folderOf(file)));
  return [...above, ...repo.own(project).filter((file) => SETTINGS.test(file))].some((file) => {
    const text = repo.text(file) ?? "";
    return COLLECTS.test(text) || ENABLES.test(text);
  });
}

export function nodeInstrument(
  project: NodeProject,
  script: TestScript,
  measured: readonly string[],
  ctx: Context,
): NodeInstrument {
  const { repo } = ctx;
  const [home, folder, started] = [path.join(repo.root, project.path), ctx.scratch("lines"), Date.now()];
  mkdirSync(folder);
  const names = script.calls.map(({ runner }) => runner.name);
  const transforms = names.some((name) => TRANSFORMS.includes(name));
  const isOwn = transforms && measuresItself(script, project, repo);
  const named = measured.map((file) => `--collectCoverageFrom=**/${nameOf(file).replace(/[^\w.-]/g, "?")}`);
  // Vite refuses a file outside the project, unless its path makes it a package's.
  const provider = path.join(ctx.scratch("node_modules"), "coverage.mjs");
  writeFile(provider, readText(packAsset("node", "vitest-coverage.mjs")) ?? "");
  const lcov = (name: string): string => path.join(folder, name);
  const flags: Partial<Record<string, string[]>> = {
    jest: [
      "--coverage",
      "--coverageReporters=none",
      "--coverageThreshold={}",
      ...(named.length > MOST_NAMED ? [] : named),
    ],
    vitest: [
      ...["--coverage.enabled", "--coverage.provider=custom", `--coverage.reportsDirectory=${lcov("vitest")}`],
      `--coverage.customProviderModule=${provider}`,
    ],
    bun: ["--coverage", "--coverage-reporter=lcov", `--coverage-dir=${lcov("bun")}`],
    deno: [`--coverage=${lcov("deno")}`],
  };
  const order = { reports: folder, files: measured.map((file) => path.join(repo.root, file)) };
  return {
    env: {
      ZERO_CHECK_VITEST: writeFile(ctx.scratch("order.json"), JSON.stringify(order)),
      ...(names.length > 0 && names.every((name) => flags[name]) ? {} : { NODE_V8_COVERAGE: folder }),
    },
    argumentsFor: ({ name }) => (isOwn && TRANSFORMS.includes(name) ? [] : (flags[name] ?? [])),

    read(reports) {
      const [tally, text] = [new LineTally(), (file: string): string => readText(file, LIMITS.report) ?? ""];
      const testFiles = plantsFaults(ctx.settings)
        ? repo.own(project).filter((file) => nodeTests.areDeclaredIn(file, repo))
        : [];
      const reader = new CoverageReader(repo, new Set(measured), new Set(testFiles), tally);
      const dumps = jsonIn(folder);
      for (const file of dumps) reader.addV8(text(file));
      const ofNyc = jsonIn(path.join(home, ".nyc_output")).filter((file) => statSync(file).mtimeMs >= started - 1000);
      const maps = [...reports, ...ofNyc.map(text)].filter((each) => reader.addIstanbul(each));
      const others = ["bun", "deno"].map((name) => text(path.join(lcov(name), "lcov.info"))).filter(Boolean);
      const place = (file: string): string | undefined =>
        measured.find((each) => each === fromTool(repo.root, project.path, file));
      for (const { path: file, ran, missed } of others.flatMap((each) => readLcov(each, place)))
        for (const [lines, didRun] of [
          [ran, true],
          [missed, false],
        ] as const)
          for (const line of lines) tally.add(file, line, didRun);

      const browser = names.find((name) => name === "playwright" || name === "cypress");
      const reason =
        (browser && `${browser} runs the code in a browser`) ??
        (dumps.length + maps.length + others.length === 0 ? "the test runner reported no coverage" : undefined) ??
        (reader.unmapped && maps.length === 0
          ? `the tests run ${reader.unmapped} in a form that has no source map`
          : undefined);
      const remedy = browser
        ? "Add unit tests for it."
        : "Turn on source maps in the build, and coverage in the runner.";
      const files = tally.files.map((each) => (reader.isIsolated ? each : { ...each, testFiles: undefined }));
      return { files, obstacle: reason === undefined ? undefined : { reason, remedy } };
    },
  };
}

const jsonIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) =>
    name.endsWith(".json") ? path.join(folder, name) : [],
  );
