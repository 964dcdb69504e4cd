import { nameOf } from "../../core/paths.js";
import { anyOf } from "../../core/patterns.js";
import { projectsOf, type Tree } from "../../core/repository.js";
import { shellLine } from "../../core/text.js";
import type { CiReader, Lesson } from "../ci.js";
import { addedToCheck, isNamedForTests, testTasksOf } from "./gradle/written.js";
import { pluginsOf, profilesIn } from "./maven/written.js";
import { callsLinter, LINTERS } from "./project/linters.js";
import type { BuildTool, JavaProject } from "./project/project.js";

const PROGRAMS = new Map<string, BuildTool>([
  ["mvn", "maven"],
  ["gradle", "gradle"],
]);
const TESTS = /^(test|package|verify|install|(post-)?integration-test|(\S{0,200}:)?(test|check|build))$/;
const ONLY_BUILDS = /^(clean|validate|compile|test-compile|assemble|classes|dependency:[\w-]+)$/;
const WITH_VALUE = anyOf([
  /^-([xfsptbPTDI]|pl|rf|gs)$/,
  /^--(file|settings|projects|activate-profiles|define|threads|toolchains)$/,
  /^--(tests|exclude-task|project-dir|max-workers|console|warning-mode|init-script)$/,
]);
/** The goals that lead to all of a build's checks, and the part of them that our tasks stand for. */
const WHOLE: Record<BuildTool, { goal: RegExp; ours: string }> = {
  maven: { goal: /^(verify|install)$/, ours: "post-integration-test" },
  gradle: { goal: /^(\S{0,200}:)?(check|build)$/, ours: "test" },
};
/** With no phase in the POM, only its name suggests that a goal binds to `verify`. */
const VERIFIES = /check|^(verify|cmp|analyze-only)$/i;
/** These only write something out. */
const NO_CHECK = /[rR]eport|^(sign|jar|jar-no-fork)$/;

const isGoal = (word: string, at: number, all: readonly string[]): boolean =>
  !word.startsWith("-") && !WITH_VALUE.test(all[at - 1] ?? "");

const isBuild = (goal: string, tool: BuildTool): boolean =>
  TESTS.test(goal) && !callsLinter(goal) && (tool === "gradle" || !goal.includes(":"));

/** What the build's files add to `verify` or `check`, and no task of ours runs. */
function furtherChecks(project: JavaProject | undefined, args: readonly string[], repo: Tree): string[] {
  if (!project) return [];
  if (project.tool === "gradle")
    return addedToCheck(project, repo).filter(
      (task) => !isNamedForTests(task) && !callsLinter(task) && !NO_CHECK.test(task) && !args.includes(task),
    );
  return pluginsOf(project, repo, args)
    .goals.filter(({ goal, phase }) => (phase ? phase === "verify" : VERIFIES.test(goal)) && !NO_CHECK.test(goal))
    .filter(({ plugin }) => plugin !== "maven-failsafe-plugin")
    .filter(({ plugin, goal }) => !LINTERS.some(({ maven }) => maven.plugin === plugin && maven.goal === goal))
    .map(({ typed }) => typed);
}

export const javaCi: CiReader = {
  toolVariables: /^(JAVA|JDK|MAVEN|MVNW|GRADLE)_/,

  // A wrapper is a shell script, whose own lines say nothing of the project.
  unwrap([program = "", ...rest]) {
    const name = /^(mvn|gradle)w$/.exec(nameOf(program))?.[1];
    return name ? { words: [name, ...rest] } : undefined;
  },

  // One call may do more than our tasks. The rest becomes a command of its own, which `plan` then lists.
  expand([program = "", ...rest], { folder, repo }) {
    const tool = PROGRAMS.get(program);
    if (!tool) return undefined;
    const goals = rest.filter(isGoal);
    const isOurs = (goal: string): boolean => isBuild(goal, tool) || callsLinter(goal);
    if (!goals.some(isOurs)) return undefined;
    const { goal: whole, ours } = WHOLE[tool];
    const project = projectsOf<JavaProject>(repo, "java").find((each) => each.path === folder && each.tool === tool);
    const suites = project?.tool === "gradle" ? testTasksOf(project, repo) : [];
    const named = goals.filter(
      (goal) => !isOurs(goal) && !suites.includes(goal) && !ONLY_BUILDS.test(goal) && !goal.includes("$"),
    );
    const bound = goals.some((goal) => whole.test(goal)) ? furtherChecks(project, rest, repo) : [];
    const others = [...new Set([...named, ...bound])].filter((goal) => !isOurs(goal));
    if (others.length === 0) return undefined;
    const kept = rest.flatMap((word, at) => {
      if (!isGoal(word, at, rest)) return word;
      return named.includes(word) ? [] : whole.test(word) ? ours : word;
    });
    const profiles = tool === "maven" ? profilesIn(rest) : [];
    return [kept, [...profiles, ...others]].map((words) => ({ text: shellLine([program, ...words]) }));
  },

  learn([program = "", ...rest]): Lesson | undefined {
    const tool = PROGRAMS.get(program);
    if (!tool) return undefined;
    const goals = rest.filter(isGoal);
    const skipsTests = / (-D(skipTests|maven\.test\.skip)(=true)?|-x test) /.test(` ${rest.join(" ")} `);
    const builds = goals.filter((goal) => isBuild(goal, tool));
    // Gradle's -P sets a property, which may be a secret.
    const adds = tool === "maven" ? profilesIn(rest).filter((flag) => /^-P[!\w.-]+$/.test(flag)) : [];
    const profiles = adds.length > 0 ? { adds } : {};
    if (builds.length > 0 && !skipsTests) return { role: "test", tool: `${tool}-test`, ...profiles };
    // A profile may bind a linter.
    if (goals.some(callsLinter) || (builds.length > 0 && adds.length > 0))
      return { role: "lint", tool: `${tool}-lint`, ...profiles };
    return goals.every((goal) => builds.includes(goal) || ONLY_BUILDS.test(goal)) ? { role: "install" } : undefined;
  },
};
