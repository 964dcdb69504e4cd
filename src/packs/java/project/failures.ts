// Whose fault it is that a build stopped, where no test, linter or compiler has a finding to show for it.
import { failed, inconclusive, type Outcome } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { clip, lines, oneLine } from "../../../core/text.js";
import { manifestFault } from "../../../formats/manifest.js";
import { notInstalled } from "../../common/failures.js";
import type { ToolOutput } from "../../tool.js";
import type { Build } from "./build.js";
import type { Stop } from "./builder.js";
import { type BuildTool, JAVA, TITLES } from "./project.js";

/** What a reader knows of the build. */
export interface BuildFacts extends Pick<ToolOutput, "root" | "folder" | "version">, Pick<Build, "substitute"> {
  tool: BuildTool;
  manifest: string;
}

export const factsOf = ({ ctx, project, version, substitute }: Build): BuildFacts => ({
  root: ctx.repo.root,
  folder: project.path,
  tool: project.tool,
  manifest: project.manifests[0] ?? project.path,
  version,
  substitute,
});

const NEWER_JAVA = [
  /release version (\d+) not supported|invalid (?:target|source) release:? (?:1\.)?(\d+)/,
  /(?:Java installation|matching toolchains)[^]{0,300}?languageVersion=(\d+)/,
  /(?:requires at least JVM runtime version|requires JVM) (\d+)/,
  /compatible with (?:JVM runtime version|Java) (\d+)/,
  /(?:JDK|Java)[^]{0,300}?not in the allowed range \[(?:1\.)?(\d+)/,
  /matching toolchain[^]{0,300}?version[=:] ?'?\[?(?:1\.)?(\d+)/,
];
/** Class files are numbered from 45, for Java 1. */
const CLASS_VERSION = /class file (?:has wrong )?version (\d\d)\.0/;
const OLDER_JAVA = /(?:Source|Target) option (?:1\.)?([5-7]) is no longer supported/;
const OTHER_JAVA = /Unsupported class file major version|No compiler is provided|JAVA_HOME|invalid flag: --release/;
const OTHER_MAVEN = /requires Maven version|RequireMavenVersion|Detected Maven Version/;
const UNREACHABLE = anyOf([
  /Could not transfer (artifact|metadata)|Could not (GET|HEAD) '|offline mode|UnknownHostException/,
  // Gradle says this of a plugin whose registry did not answer, too.
  /was not found in any of the following sources/,
]);
const ABSENT = anyOf([
  /Could not find artifact|Failure to find|was not found in (https?|file):/,
  /Could not find [\w.-]{1,200}:[\w.-]{1,200}:|Could not find any (version|matches)/,
]);
const BAD_POM = /Malformed POM|Non-parseable POM|problems were encountered while processing the POMs|cyclic reference/;
const BAD_SCRIPT =
  /Could not compile (build|settings) file|Script compilation error|Invalid (TOML )?catalog definition/;
const SCRIPT_PLACE = /(?:file|Script) '([^'\n]{1,1000})' line: (\d+)/;

const brief = (message: string): string => clip(lines(message).slice(0, 20).join("\n"), 1800);

function javaFor(message: string): string | undefined {
  const named = anyOf(NEWER_JAVA).exec(message)?.slice(1).find(Boolean);
  // A compiler from a plugin, such as an old Error Prone, cannot read this JDK's own classes.
  const known = /bad class file: \/modules\/[^]{0,300}?should be (\d\d)/.exec(message)?.[1];
  if (known) return String([21, 17, 11].find((release) => release <= Number(known) - 44) ?? 8);
  const major = CLASS_VERSION.exec(message)?.[1];
  const old = OLDER_JAVA.exec(message)?.[1];
  return named ?? (major ? String(Number(major) - 44) : old && { 5: "8", 6: "11", 7: "17" }[old]);
}

function ofMachine({ message }: Stop, { tool, folder, substitute }: BuildFacts): Outcome | undefined {
  const [java, output] = [javaFor(message), brief(message)];
  const lacking = (reason: string, remedy: string): Outcome =>
    inconclusive(reason, [remedy, substitute].filter(Boolean).join("\n"), { output });
  if (java !== undefined || OTHER_JAVA.test(message)) {
    const version = java === undefined ? "the project's `java-version`" : `\`java-version: ${java}\``;
    return lacking(
      `the build needs ${java === undefined ? "another JDK" : `JDK ${java}`}`,
      `Install it, and set JAVA_HOME to it. In a workflow, add the step \`uses: ${JAVA.step}\` with ${version} before zero-check.`,
    );
  }
  if (OTHER_MAVEN.test(message))
    return lacking(
      `the build needs another ${TITLES[tool]}`,
      "Put the version that the output names on PATH, or commit a wrapper for it.",
    );
  if (!UNREACHABLE.test(message)) return undefined;
  const remedy = "Check that the registry in the output can be reached, and that this machine has its credentials.";
  return lacking(notInstalled(folder, "").reason, remedy);
}

export const isOfMachine = (stop: Stop, facts: BuildFacts): boolean => ofMachine(stop, facts) !== undefined;

function ofAuthor({ message }: Stop, { root, folder, manifest, substitute }: BuildFacts): Outcome | undefined {
  if (ABSENT.test(message))
    return failed("its dependencies cannot be resolved", {
      rule: "unresolvable-dependencies",
      message: `${brief(message)}\nCorrect its name or version. If it is private, give this machine its registry and credentials.`,
      path: manifest,
    });
  // A script may be right for the release that the project asks for.
  if (!(BAD_POM.test(message) || (BAD_SCRIPT.test(message) && !substitute))) return undefined;
  const [, script, scriptLine] = SCRIPT_PLACE.exec(message) ?? [];
  const pom = /\(([^()\n]{1,1000}pom\.xml)\) has \d+ error/.exec(message)?.[1];
  const line = Number(scriptLine ?? /\[ERROR\].{0,1000}?line (\d+), column/.exec(`[ERROR] ${oneLine(message)}`)?.[1]);
  const file = (script ?? pom) ? fromTool(root, folder, script ?? pom ?? "") : manifest;
  return failed(`${file} does not load`, manifestFault(file, `does not load: ${brief(message)}`, line || undefined));
}

/** Undefined when nothing stopped. Later failures often follow from the first, so that one is told. */
export function stoppedBy([first]: readonly Stop[], facts: BuildFacts): Outcome | undefined {
  if (!first) return undefined;
  const title = TITLES[facts.tool];
  const remedy = `Run the task's command yourself, and fix what ${title} names. If that is a program or a service, provide it in a step before zero-check.`;
  return (
    ofMachine(first, facts) ??
    ofAuthor(first, facts) ??
    inconclusive(
      first.step ? `${title} failed in ${first.step}` : `${title} could not set the build up`,
      [facts.substitute, remedy].filter(Boolean).join("\n"),
      { output: brief(first.message), blamesMachine: true },
    )
  );
}
