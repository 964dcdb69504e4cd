import path from "node:path";
import { LIMITS } from "../../../core/limits.js";
import { fromTool } from "../../../core/paths.js";
import { readText } from "../../../system/files.js";
import { asChecked, type Build } from "../project/build.js";
import type { Builder, Case } from "../project/builder.js";
import type { ClassFolder } from "../project/classes.js";
import { Events, eventsIfWhole } from "./events.js";
import { runGradle } from "./run.js";
import { testTasksOf } from "./written.js";

const STATUSES = { SUCCESS: "passed", FAILURE: "failed", SKIPPED: "skipped" } as const;

const placeIn = ({ ctx }: Build, absolute: string): string => fromTool(ctx.repo.root, ".", absolute);

const classesIn = (events: Events | undefined, build: Build): ClassFolder[] =>
  events
    ?.of("classes")
    .map(({ module, folder }) => ({ module: placeIn(build, module), folder: placeIn(build, folder) })) ?? [];

const ofPath = (pattern: string): string => pattern.replace(/\.(class|\*)$/, "").replace(/\/$/, "/**");

/** A filter's `*` spans packages. It may also name a method, and then fits no class. */
const ofName = (pattern: string): string[] => {
  const glob = pattern.replaceAll(".", "/").replace(/^(?=[*A-Z])/, "**/");
  return [glob, `${glob}/**`];
};

export const gradle: Builder = {
  goals: {
    // Only Gradle knows the names of the linters' tasks.
    lint: (project, tree) => ["check", ...testTasksOf(project, tree).flatMap((task) => ["-x", task])],
    tests: testTasksOf,
  },

  async test(build, { args, ...request }) {
    const run = await runGradle(
      build,
      { task: "zeroCheckTests", ...request },
      request.isProbe ? args : ["--continue", ...args],
    );
    const events = eventsIfWhole(run);
    const suites = (events?.of("suite") ?? []).map((each) => ({
      name: each.name,
      module: placeIn(build, each.module),
      sources: each.sources.map((folder) => placeIn(build, folder)),
      includes: [...each.includes.map(ofPath), ...each.includedNames.flatMap(ofName)],
      excludes: [...each.excludes.map(ofPath), ...each.excludedNames.flatMap(ofName)],
      isNarrowed: each.isNarrowed,
      tags: each.tags,
      isApart: each.isApart,
    }));
    const modules = events?.of("module").map(({ module }) => placeIn(build, module)) ?? [];
    return { run, suites, modules, classes: classesIn(events, build) };
  },

  readTests({ run, root }) {
    const events = new Events(run);
    const { stops } = events;
    const byKey = new Map<string, Case[]>();
    for (const { task, module, className, name, result, detail, mayRetry } of events.of("test")) {
      const own: Case = { module: fromTool(root, ".", module), className, name, status: STATUSES[result], detail };
      const key = JSON.stringify([task, className, name]);
      const earlier = byKey.get(key) ?? [];
      const wasRetried = mayRetry && own.status === "passed" && earlier.some(({ status }) => status === "failed");
      // The build may be set up to fail on a test that passed only the second time.
      if (wasRetried && !stops.some(({ step }) => step === task)) byKey.set(key, [{ ...own, wasRetried }]);
      else if (earlier.push(own) === 1) byKey.set(key, earlier);
    }
    const cut = events
      .of("cut")
      .map(({ task, className }) => ({ step: task, message: `The JVM ended in the middle of ${className}.` }));
    return { cases: [...byKey.values()].flat(), stops: [...stops, ...cut], isWhole: true };
  },

  async lint(build, args, called) {
    const run = await runGradle(build, { task: "zeroCheckLint", called }, ["--continue", ...args]);
    const events = eventsIfWhole(run);
    const linted = (events?.of("linted") ?? []).map(({ task, module, linter, isStrict, reports }) => ({
      linter,
      unit: task,
      module: module && placeIn(build, module),
      isStrict,
      reports: reports
        .flatMap((file) => readText(path.resolve(build.root, placeIn(build, file)), LIMITS.report) || [])
        .map((text) => asChecked(text, build)),
    }));
    return { run, linted, classes: classesIn(events, build) };
  },

  readLint: ({ run }) => new Events(run).stops,

  compilerOutput: (stops, { stdout, stderr }) =>
    stops.some(({ step = "" }) => /:(compile|kapt|ksp)\w*$/.test(step)) ? `${stdout}\n${stderr}` : "",

  async resolve(build) {
    const events = new Events(
      await runGradle(build, { task: "zeroCheckDependencies" }, [], "resolving the dependencies"),
    );
    const unresolved = [
      ...new Map(events.of("unresolved").map((each) => [`${each.name} ${each.isNeeded}`, each])).values(),
    ];
    return {
      packages: events.of("package").map((each) => ({ ...each, module: placeIn(build, each.module) })),
      missing: unresolved
        .filter(({ message }) => message.includes("Could not find"))
        .map((each) => ({ ...each, module: placeIn(build, each.module) })),
      stops: [
        ...events.stops,
        ...unresolved.filter(({ isNeeded, message }) => isNeeded || !message.includes("Could not find")),
      ],
    };
  },

  prefetch: async (build) =>
    new Events(await runGradle(build, { task: "zeroCheckDownload" }, [], "fetching the dependencies")).stops,

  fetch: (build, artifacts, folder) =>
    runGradle(
      build,
      { task: "zeroCheckFetch", artifacts, folder },
      ["--no-parallel"],
      "installing JaCoCo for the tests",
    ),
};
