// Why a file that declares tests had none of them run.
import picomatch from "picomatch";
import { type Explanation, leftOut, missed } from "../../../../core/census.js";
import type { TestRecord } from "../../../../core/outcome.js";
import { folderOf, isWithin, join, upFrom } from "../../../../core/paths.js";
import { capturesOf } from "../../../../core/patterns.js";
import type { Repository } from "../../../../core/repository.js";
import { placeName } from "../../../../core/text.js";
import type { Suite } from "../../project/builder.js";
import { codeOf } from "../../project/sources.js";
import { type TestOutput, WHY_NONE } from "./read.js";
import { dropsUntagged, tagFinder } from "./tags.js";

const USES = [/(?:\bextends|\bimplements|:) (\w{1,200})/g, /\b(\w{1,200})(?:\.|::)class\b/g];
const NOT_A_TEST = "A test method must not be private or static, or return a value.";
const MOST_GLOB = 300;

function matches(globs: readonly string[], classes: readonly string[]): boolean {
  const isMatch = picomatch(globs.filter((glob) => glob !== "" && glob.length < MOST_GLOB));
  return classes.some((name) => isMatch(name.replaceAll(".", "/")));
}

export function whyNotRun(
  { suites, modules, sources, tool, manifest }: TestOutput,
  tests: readonly TestRecord[],
  repo: Repository,
  args: readonly string[],
): (file: string) => Explanation | undefined {
  const reported = new Set(tests.flatMap(({ file }) => file ?? []));
  const classesOf = new Map(sources.map(({ file, classes }) => [file, classes]));
  const built = new Set(modules);
  const active = new Set([...reported].flatMap(upFrom));
  let used: Set<string> | undefined;
  let isTagged: ((file: string) => boolean) | undefined;

  return (file) => {
    const classes = classesOf.get(file) ?? [];
    used ??= new Set([...reported].flatMap((each) => capturesOf(USES, codeOf(repo.text(each) ?? ""))));
    if (classes.some((name) => used?.has(name.split(".").at(-1) ?? "")))
      return leftOut("a base class or a sample of tests that ran");
    if (args.some((word) => /^(-D(it\.)?test=|-pl$|--(projects|tests|exclude-task)\b|-x$)/.test(word)))
      return leftOut(`not selected by ${tool}-test's \`args\` in .zero-check.toml`);

    const hasBuildFile = (folder: string): boolean =>
      ["pom.xml", "build.gradle", "build.gradle.kts"].some((name) => repo.exists(join(folder, name)));
    const module = upFrom(folderOf(file)).find((folder) => built.has(folder) || hasBuildFile(folder)) ?? ".";
    if (!built.has(module)) {
      if (module.endsWith("buildSrc")) return leftOut("a test of the build's own logic");
      return tool === "maven"
        ? leftOut("in a module that only a profile builds")
        : missed(`${module} is no project of the Gradle build`, "Include it in the build's settings.");
    }
    const own = suites.filter((suite) => suite.sources.some((folder) => isWithin(file, folder)));
    const pom = (folder: string): string => repo.text(join(folder, "pom.xml")) ?? "";
    const hasFailsafe = [module, folderOf(manifest)].some((folder) => pom(folder).includes("maven-failsafe-plugin"));
    const isFiltered = ({ isNarrowed, tags = { included: [], excluded: [] } }: Suite): boolean => {
      // A filter does not explain a module in which nothing ran: its runner may be switched off.
      if (active.has(module) && (isNarrowed || dropsUntagged(tags))) return true;
      const hasFilter = isNarrowed || tags.included.length + tags.excluded.length > 0;
      return hasFilter && (isTagged ??= tagFinder(sources, repo))(file);
    };
    return (
      stated(own, classes, isFiltered) ??
      byName(own, classes, hasFailsafe) ??
      (own.length === 0
        ? missed("it is in no source folder of a test task", "Move it into one, such as src/test/java.")
        : active.has(module)
          ? missed("the test runner passes over it", `${NOT_A_TEST} ${WHY_NONE[tool]}`)
          : missed(`no test ran in ${placeName(module)}`, WHY_NONE[tool]))
    );
  };
}

const takes = ({ includes }: Suite, classes: readonly string[]): boolean =>
  includes.length === 0 || matches(includes, classes);

/** The project's own word, where every runner that could have the file has one. */
function stated(
  suites: readonly Suite[],
  classes: readonly string[],
  isFiltered: (suite: Suite) => boolean,
): Explanation | undefined {
  const reasons = suites
    .filter((suite) => !suite.isDefault || takes(suite, classes))
    .map((suite) => {
      if (suite.isApart) return `a test of ${suite.name}, which \`check\` does not run`;
      if (matches(suite.excludes, classes) || !takes(suite, classes))
        return `left out by the settings of ${suite.name}`;
      return isFiltered(suite) ? `not selected by the tags or filters of ${suite.name}` : undefined;
    });
  return reasons[0] && reasons.every(Boolean) ? leftOut(reasons[0]) : undefined;
}

function byName(suites: readonly Suite[], classes: readonly string[], hasFailsafe: boolean): Explanation | undefined {
  if (suites.length === 0 || suites.some((suite) => takes(suite, classes))) return undefined;
  if (!classes.some((name) => /(^|\.)IT\w{0,200}$|IT(Case)?$/.test(name)))
    return missed("Surefire does not take its name for a test's", "Rename it to end in Test.");
  return hasFailsafe
    ? leftOut("an integration test, and Failsafe runs only in a profile or when asked")
    : missed(
        "only Failsafe runs a class named IT, and the build does not have it",
        "Add maven-failsafe-plugin, with its goals.",
      );
}
