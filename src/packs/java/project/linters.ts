// The linters and formatters that a build may have, and which of them the project's own commands call.
import type { Usage } from "../../usage.js";
import { profilesIn } from "../maven/written.js";
import { BUILD_TOOLS, type JavaProject } from "./project.js";

export interface Linter {
  name: string;
  maven: {
    plugin: string;
    /** What its goals are called by. */
    prefix: string;
    goal: string;
    /** The phase that the goal binds to by itself. */
    phase?: string;
    /** The property that switches it off. */
    skip: string;
    /** In the module's build folder. */
    report?: string;
  };
  /** A pattern for the names of its Gradle tasks, which Java reads too. */
  tasks?: string;
  /** The goal and the task that fix what it finds. */
  fix?: { maven: string; gradle: string };
}

const plugin = (artifact: string, prefix: string, more: Partial<Linter["maven"]> = {}): Linter["maven"] => ({
  plugin: artifact,
  prefix,
  goal: "check",
  skip: `${prefix}.skip`,
  ...more,
});

export const LINTERS: readonly Linter[] = [
  {
    name: "Checkstyle",
    maven: plugin("maven-checkstyle-plugin", "checkstyle", { report: "checkstyle-result.xml" }),
    tasks: "checkstyle[A-Z].*",
  },
  { name: "PMD", maven: plugin("maven-pmd-plugin", "pmd", { report: "pmd.xml" }), tasks: "pmd[A-Z].*" },
  { name: "CPD", maven: plugin("maven-pmd-plugin", "pmd", { goal: "cpd-check", skip: "cpd.skip", report: "cpd.xml" }) },
  {
    name: "SpotBugs",
    maven: plugin("spotbugs-maven-plugin", "spotbugs", { report: "spotbugsXml.xml" }),
    tasks: "spotbugs[A-Z].*",
  },
  { name: "detekt", maven: plugin("detekt-maven-plugin", "detekt"), tasks: "detekt(?!Generate|Baseline|Format).*" },
  {
    name: "ktlint",
    maven: plugin("ktlint-maven-plugin", "ktlint"),
    tasks: "ktlint.*Check|lintKotlin.*",
    fix: { maven: "ktlint:format", gradle: "ktlintFormat" },
  },
  {
    name: "Spotless",
    maven: plugin("spotless-maven-plugin", "spotless"),
    tasks: "spotless.*Check",
    fix: { maven: "spotless:apply", gradle: "spotlessApply" },
  },
  {
    name: "spring-javaformat",
    maven: plugin("spring-javaformat-maven-plugin", "spring-javaformat", { goal: "validate", phase: "validate" }),
    tasks: "checkFormat.*",
    fix: { maven: "spring-javaformat:apply", gradle: "format" },
  },
];

/** Whether the goal or task runs a linter. */
export const callsLinter = (word: string): boolean =>
  LINTERS.some(
    ({ maven, tasks }) => word === `${maven.prefix}:${maven.goal}` || (tasks && new RegExp(`^(${tasks})$`).test(word)),
  );

/** The linters that the repository's CI asks the build for. With a property or a profile that `args` lacks, one would not be the same. */
export function calledBy({ calls }: Usage, { tool, path }: JavaProject, args: readonly string[]): string[] {
  const profiles = profilesIn(args);
  const own = calls.filter(
    ({ words, folder, isEnforced }) =>
      isEnforced &&
      folder === path &&
      words[0] === BUILD_TOOLS[tool].name &&
      profilesIn(words).every((each) => profiles.includes(each)) &&
      !words.some((word) => /^-(x$|D(checkstyle|pmd|spotbugs|spotless))/.test(word)),
  );
  return [...new Set(own.flatMap(({ words }) => words.filter(callsLinter)))];
}
