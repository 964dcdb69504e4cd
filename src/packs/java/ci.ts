import { nameOf } from "../../core/paths.js";
import type { CiReader, Lesson } from "../ci.js";
import { callsLinter } from "./project/linters.js";
import type { BuildTool } from "./project/project.js";

const PROGRAMS: Partial<Record<string, BuildTool>> = { mvn: "maven", gradle: "gradle" };
const TESTS = /^(test|package|verify|install|integration-test|(\S{0,200}:)?(test|check|build))$/;
const ONLY_BUILDS = /^(clean|validate|compile|test-compile|assemble|classes|dependency:[\w-]+)$/;

export const javaCi: CiReader = {
  toolVariables: /^(JAVA|JDK|MAVEN|MVNW|GRADLE)_/,

  // A wrapper is a shell script, whose own lines say nothing of the project.
  unwrap([program = "", ...rest]) {
    const name = /^(mvn|gradle)w$/.exec(nameOf(program))?.[1];
    return name ? { words: [name, ...rest] } : undefined;
  },

  learn([program = "", ...rest]): Lesson | undefined {
    const tool = Object.hasOwn(PROGRAMS, program) ? PROGRAMS[program] : undefined;
    if (!tool) return undefined;
    const goals = rest.filter(
      (word, at) => !word.startsWith("-") && !/^(-[xfsPT]|-pl|--file|--settings)$/.test(rest[at - 1] ?? ""),
    );
    const skipsTests = / (-D(skipTests|maven\.test\.skip)(=true)?|-x test) /.test(` ${rest.join(" ")} `);
    const builds = goals.filter(
      (goal) => TESTS.test(goal) && !callsLinter(goal) && (tool === "gradle" || !goal.includes(":")),
    );
    if (builds.length > 0 && !skipsTests) return { role: "test", tool: `${tool}-test` };
    if (goals.some(callsLinter)) return { role: "lint", tool: `${tool}-lint` };
    return goals.every((goal) => builds.includes(goal) || ONLY_BUILDS.test(goal)) ? { role: "install" } : undefined;
  },
};
