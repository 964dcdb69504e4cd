import type { Settings } from "../../../config/settings.js";
import type { CheckName } from "../../../core/checks.js";
import { type Outcome, skipped } from "../../../core/outcome.js";
import type { Project } from "../../../core/repository.js";
import type { Toolchain } from "../../../programs/program.js";
import { standsIn } from "../../common/commands.js";
import { insideWorkspace } from "../../common/failures.js";

export type BuildTool = "maven" | "gradle";

/** One build with all its modules. */
export interface JavaProject extends Project {
  readonly ecosystem: "java";
  readonly tool: BuildTool;
  /** Its wrapper script, and the address that the script downloads. */
  readonly wrapper?: { file: string; url: string };
  /** The folder above the checked one whose build this is a module of. */
  readonly outer?: string;
}

const step = "actions/setup-java@v5";

export const JAVA: Toolchain = { name: "java", commands: ["java"], versionArgs: ["-version"], step };

export const BUILD_TOOLS: Record<BuildTool, Toolchain> = {
  maven: { name: "mvn", commands: ["mvn"], versionArgs: ["--version"], step: "stCarolas/setup-maven@v5" },
  gradle: { name: "gradle", commands: ["gradle"], versionArgs: ["--version"], step: "gradle/actions/setup-gradle@v5" },
};

export const TITLES: Record<BuildTool, string> = { maven: "Maven", gradle: "Gradle" };

/** How a command of the user's calls each. */
export const CALLS: Record<BuildTool, RegExp> = {
  maven: /(?<![\w.-])mvn[wd]?\b/,
  gradle: /(?<![\w.-])gradlew?(?![\w/-])/,
};

export const needsOf = ({ tool, wrapper }: JavaProject): Toolchain[] => (wrapper ? [JAVA] : [JAVA, BUILD_TOOLS[tool]]);

/** As a person types it in the project's folder. */
export function typed({ tool, wrapper }: Pick<JavaProject, "tool" | "wrapper">): string {
  const { name } = BUILD_TOOLS[tool];
  return wrapper ? `./${name}w` : name;
}

/** Why the check does not call the build itself, if it does not. */
export function notOurs({ outer, tool, path }: JavaProject, check: CheckName, settings: Settings): Outcome | undefined {
  // A script that calls the build tool shows that by the report it names.
  const commands = settings.commands.filter(({ report = "" }) => /surefire-reports|build\/test-results/.test(report));
  const command = standsIn(settings, path, check, CALLS[tool]) ?? standsIn({ ...settings, commands }, path, check, /^/);
  if (command) return skipped(`left to the command ${command.name} in .zero-check.toml`);
  return outer === undefined ? undefined : insideWorkspace(outer);
}
