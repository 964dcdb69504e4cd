// What a repository's own CI says of how it is built and tested.
import { defaults, type ProjectSettings } from "../config/settings.js";
import { groupBy } from "../core/groups.js";
import { isWithin, upFrom } from "../core/paths.js";
import type { Repository } from "../core/repository.js";
import { allTools } from "../packs/all-tools.js";
import type { WorkflowStep } from "../packs/pack.js";
import { PACKS } from "../packs/registry.js";
import { type Command, commandsOf, leavesOf } from "./commands.js";
import { isSecret, isWithheld } from "./secrets.js";
import { type Service, servicesIn } from "./services.js";
import { usageOf } from "./usage.js";
import { type Job, jobsOf } from "./workflows.js";

/** These decide which programs run or how tools print, and say nothing of the project. */
const NOT_CARRIED =
  /(PATH|OPT(ION)?S|FLAGS|WRAPPER)$|COLOR|^(LD|DYLD|GIT|BASH|ZERO_CHECK)_|^(CI|CC|CXX|ENV|HOME|SHELL)$/;
const isCarried = (name: string): boolean =>
  !NOT_CARRIED.test(name) && !PACKS.some(({ ci }) => ci?.toolVariables.test(name));

export interface Lessons {
  /** By folder. */
  projects: Map<string, ProjectSettings>;
  services: [string, Service][];
  /** Commands that prepare the machine. */
  steps: WorkflowStep[];
  /** The variables and commands that were not copied, because they hold a secret. */
  secrets: string[];
  versions: (input: string) => string[];
}

/** The jobs that run the tests on a released compiler. */
function testJobsOf(repo: Repository): { job: Job; commands: Command[] }[] {
  return jobsOf(repo)
    .filter(
      (job) =>
        !job.steps.some(
          ({ uses = "", with: inputs }) => /@(nightly|miri)/.test(uses) || inputs.toolchain?.startsWith("nightly"),
        ),
    )
    .map((job) => ({ job, commands: commandsOf(job, repo).filter(({ folder }) => isWithin(folder, ".")) }))
    .filter(({ commands }) => commands.some(runsTests));
}

const runsTests = (command: Command): boolean => leavesOf(command).some(({ lesson }) => lesson?.role === "test");

export function lessonsOf(repo: Repository): Lessons {
  const jobs = testJobsOf(repo);
  const homeOf = ({ folder, ecosystem }: Command): string | undefined =>
    upFrom(folder).find((each) =>
      repo.projects.some((project) => project.path === each && project.ecosystem === (ecosystem ?? project.ecosystem)),
    );
  const projects = new Map<string, ProjectSettings>();
  const [secrets, steps] = [new Set<string>(), new Map<string, WorkflowStep>()];
  const isCopyable = ({ text, words, isConditional }: Command): boolean => {
    if (isSecret(text)) secrets.add(`the command ${words[0]}`);
    return !isConditional && !isWithheld(text) && !text.includes("$");
  };

  for (const { job, commands } of jobs) {
    for (const [name, value] of Object.values(job.services).flatMap((each) => Object.entries(each?.env ?? {})))
      if (isSecret(value, name)) secrets.add(name);
    for (const [name, service] of Object.entries(job.services))
      if (isSecret(service?.options ?? "")) secrets.add(`the options of ${name}`);
    const before = commands.slice(0, commands.findIndex(runsTests));
    for (const each of before.filter(({ lesson }) => lesson?.role === "machine").filter(isCopyable))
      steps.set(each.text, { run: each.text, ...(each.folder === "." ? {} : { "working-directory": each.folder }) });
    const leaves = commands.flatMap(leavesOf);
    for (const test of leaves.filter(({ lesson }) => lesson?.role === "test")) {
      const home = homeOf(test);
      if (home === undefined) continue;
      const variables = Object.entries(test.env);
      for (const [name, value] of variables) if (isSecret(value, name)) secrets.add(name);
      // The first job that tests a project is the one to follow.
      if (projects.has(home)) continue;
      const env = variables.filter(
        ([name, value]) => isCarried(name) && !isWithheld(value, name) && !value.includes("$"),
      );
      // A matrix's folders take turns, so one's build may come after another's tests.
      const ownTests = commands.findIndex((each) => leavesOf(each).includes(test));
      const setup = commands
        .slice(0, ownTests)
        .filter((each) => each.folder === home && prepares(each))
        .filter(isCopyable);
      const extras = leaves.flatMap((each) => (homeOf(each) === home ? (each.lesson?.extras ?? []) : []));
      projects.set(home, {
        env: Object.fromEntries(env),
        extras: [...new Set(extras)],
        setup: setup.map(({ text }) => text).join(" && "),
      });
    }
  }
  const all = jobs.flatMap(({ commands }) => commands.flatMap(leavesOf));
  for (const [home, settings] of projects) {
    const own = all.filter((each) => each.lesson?.role === "test" && homeOf(each) === home);
    projects.set(home, withoutEmpty({ ...settings, ...flagsOf(own) }));
  }
  for (const [home, { tools, args }] of checkersIn(repo)) {
    const settings = projects.get(home);
    projects.set(home, withoutEmpty({ ...settings, tools, args: { ...settings?.args, ...args } }));
  }
  return {
    projects: new Map([...projects].filter(([, settings]) => Object.keys(settings).length > 0)),
    services: servicesIn(jobs.map(({ job }) => job)),
    steps: [...steps.values()],
    secrets: [...secrets],
    versions: (input) =>
      jobs
        .flatMap(({ job }) => job.steps.flatMap((step) => job.valuesOf(step.with[input] ?? "")))
        .filter((each) => /^[\w.]+$/.test(each)),
  };
}

/** By folder, what only the workflows show of the checkers. It is to hold when they are deleted. */
function checkersIn(repo: Repository): Map<string, ProjectSettings> {
  const [found, workflows] = [new Map<string, ProjectSettings>(), new Set(jobsOf(repo).map(({ source }) => source))];
  for (const { name, plan } of allTools().map((tool) => ({
    name: tool.name,
    plan: tool.plan(repo, defaults(), () => usageOf(repo)),
  })))
    for (const [home, [job, ...more]] of groupBy(plan, ({ project }) => project?.path ?? ".")) {
      const { call, args: own = [] } = job?.replaces ?? {};
      const isCalled = call !== undefined && !job?.settled && workflows.has(call.source) && call.folder === home;
      if (!isCalled && !job?.isUnused) continue;
      // `args` would be added to each of several calls.
      const isCopied = isCalled && more.length === 0 && own.length > 0 && !isWithheld(own.join(" "));
      const { tools, args } = found.get(home) ?? {};
      found.set(home, {
        tools: { ...tools, [name]: isCalled },
        args: { ...args, ...(isCopied ? { [name]: [...own] } : {}) },
      });
    }
  return found;
}

/** A build, or a script of the repository's that neither installs nor checks. */
function prepares(command: Command): boolean {
  const roles = leavesOf(command).map(({ lesson }) => lesson?.role);
  const isScript = command.inner !== undefined && !/lint|check|f(or)?m(a)?t|type|test|audit/.test(command.text);
  return (
    command.lesson?.role === "build" ||
    (isScript && roles.length > 0 && roles.every((role) => role === undefined || role === "build"))
  );
}

/** All that the richest command adds, and only what every command leaves out. */
function flagsOf(tests: readonly Command[]): Pick<ProjectSettings, "args" | "build-tags"> {
  const richest = (lists: string[][]): string[] =>
    lists.find((each) => each.includes("--all-features")) ??
    lists.toSorted((a, b) => b.join().length - a.join().length)[0] ??
    [];
  const args = [...new Set(tests.flatMap(({ lesson }) => lesson?.tool ?? []))].map((tool): [string, string[]] => {
    const own = tests.flatMap(({ lesson }) => (lesson?.tool === tool ? lesson : []));
    const narrows = new Set(own.map((each) => each.narrows?.join("\0") ?? ""));
    return [
      tool,
      [...richest(own.map(({ adds = [] }) => adds)), ...(narrows.size === 1 ? (own[0]?.narrows ?? []) : [])],
    ];
  });
  // A tag that only some commands pass may switch other code off.
  const tags = tests.map(({ lesson }) => lesson?.tags ?? []);
  return {
    args: withoutEmpty(Object.fromEntries(args)),
    "build-tags": tags[0]?.filter((tag) => tags.every((each) => each.includes(tag))),
  };
}

const withoutEmpty = <T extends object>(table: T): T =>
  Object.fromEntries(
    Object.entries(table).filter(
      ([, value]: [string, object | string | undefined]) => Object.keys(value ?? "").length > 0,
    ),
  ) as T;
