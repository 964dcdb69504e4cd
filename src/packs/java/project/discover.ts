// Groups POMs and Gradle scripts into builds, without running either tool.
import { XmlError } from "@rgrove/parse-xml";
import type { Settings } from "../../../config/settings.js";
import { messageOf } from "../../../core/errors.js";
import { groupBy } from "../../../core/groups.js";
import type { RawFinding } from "../../../core/outcome.js";
import { folderOf, join, nameOf, upFrom } from "../../../core/paths.js";
import { foldersAboveRoot, type Note, type Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { manifestFault, unreadableFault } from "../../../formats/manifest.js";
import { rootIfAny, rootOf, textsAt } from "../../../formats/xml.js";
import { standsIn } from "../../common/commands.js";
import { DATA, javaFiles } from "../files.js";
import { type BuildTool, CALLS, type JavaProject, typed } from "./project.js";

const SETTINGS = ["settings.gradle", "settings.gradle.kts"];
const WRAPPERS: Record<BuildTool, [script: string, properties: string]> = {
  maven: [process.platform === "win32" ? "mvnw.cmd" : "mvnw", ".mvn/wrapper/maven-wrapper.properties"],
  gradle: [process.platform === "win32" ? "gradlew.bat" : "gradlew", "gradle/wrapper/gradle-wrapper.properties"],
};
const ANDROID = /com\.android\.(application|library|tools\.build)|dev\.flutter\.|com\.facebook\.react/;

const isPom = (file: string): boolean => nameOf(file) === "pom.xml";
export const marksBuild = (file: string): boolean => /(^|\/)(pom\.xml|(build|settings)\.gradle(\.kts)?)$/.test(file);

/** The folders that the POM names, in any profile, from its own folder. */
function modulesIn(tree: Tree, folder: string): string[] {
  const root = rootIfAny(tree.text(join(folder, "pom.xml")));
  return ["modules/*", "subprojects/*", "profiles/profile/modules/*"]
    .flatMap((path) => textsAt(root, path))
    .map((name) => join(name.endsWith(".xml") ? folderOf(name) : name));
}

/** Settings are a program, so this finds only the names that are written out. */
function includedIn(tree: Tree, folder: string): string[] {
  const text = SETTINGS.map((name) => tree.text(join(folder, name)) ?? "").join("\n");
  const names = /\binclude\b/.test(text) ? (text.match(/(?<=["']):?[\w-][\w:./-]{0,200}(?=["'])/g) ?? []) : [];
  return names.map((name) => name.replace(/^:/, "").replaceAll(":", "/"));
}

export const buildMembers = (tree: Tree, folder: string): string[] => [
  ...modulesIn(tree, folder),
  ...includedIn(tree, folder),
];

function faultsOf(tree: Tree, pom: string): RawFinding[] {
  const text = tree.text(pom);
  if (text === undefined) return [unreadableFault(pom)];
  try {
    return rootOf(text)?.name === "project" ? [] : [manifestFault(pom, "has no <project> element", 1)];
  } catch (error) {
    const line = error instanceof XmlError ? error.line : undefined;
    return [manifestFault(pom, `does not parse: ${lines(messageOf(error))[0]}`, line)];
  }
}

function wrapperOf(tree: Tree, folder: string, tool: BuildTool): JavaProject["wrapper"] {
  const [script, properties] = WRAPPERS[tool];
  const home = [...upFrom(folder), ...foldersAboveRoot(tree)].find((each) => tree.exists(join(each, script)));
  const text = home === undefined ? undefined : tree.text(join(home, properties));
  const url = /^[ \t]*distributionUrl[ \t]*[=:](.+)/m.exec(text ?? "")?.[1];
  return home && url ? { file: join(home, script), url: url.trim().replaceAll("\\", "") } : undefined;
}

function mavenBuilds(tree: Tree, poms: readonly string[]): JavaProject[] {
  const known = new Set(poms);
  const modules = new Map(
    poms.map((pom) => [pom, modulesIn(tree, folderOf(pom)).map((name) => join(folderOf(pom), name, "pom.xml"))]),
  );
  const named = new Set([...modules].flatMap(([pom, own]) => own.filter((each) => each !== pom)));
  const taken = new Set<string>();
  // Those that no other names come first. What is then left names itself in a circle, which Maven reports.
  return [...poms.filter((pom) => !named.has(pom)), ...poms].flatMap((pom): JavaProject[] => {
    if (taken.has(pom)) return [];
    const own = new Set([pom]);
    for (const each of own) for (const module of modules.get(each) ?? []) if (known.has(module)) own.add(module);
    for (const each of own) taken.add(each);
    const path = folderOf(pom);
    const outer = foldersAboveRoot(tree).find((above) =>
      modulesIn(tree, above).some((name) => join(tree.prefix, above, name) === join(tree.prefix, path)),
    );
    const faults = [...own].flatMap((each) => faultsOf(tree, each));
    const wrapper = wrapperOf(tree, path, "maven");
    return [{ ecosystem: "java", tool: "maven", path, manifests: [...own], faults, wrapper, outer }];
  });
}

function gradleBuilds(tree: Tree, scripts: readonly string[]): JavaProject[] {
  const hasSettings = (folder: string): boolean =>
    nameOf(folder) !== "buildSrc" && SETTINGS.some((name) => tree.exists(join(folder, name)));
  const homes = new Set(scripts.map(folderOf).filter(hasSettings));
  const homeOf = (file: string): string | undefined => upFrom(folderOf(file)).find((each) => homes.has(each));
  const alone = scripts.filter((file) => homeOf(file) === undefined).map(folderOf);
  for (const folder of alone) if (nameOf(folder) !== "buildSrc") homes.add(folder);
  const files = tree.files.filter(
    (file) => (javaFiles.manifest.test(file) || javaFiles.lock.test(file)) && !isPom(file) && !DATA.test(file),
  );
  return [...groupBy(files, homeOf)].flatMap(([path, own]): JavaProject[] => {
    if (path === undefined) return [];
    const isMain = (file: string): number => Number(folderOf(file) === path && nameOf(file).startsWith("build."));
    const manifests = own.toSorted((a, b) => isMain(b) - isMain(a));
    const outer = hasSettings(path) ? undefined : foldersAboveRoot(tree).find(hasSettings);
    const wrapper = wrapperOf(tree, path, "gradle");
    return [{ ecosystem: "java", tool: "gradle", path, manifests, faults: [], wrapper, outer }];
  });
}

const androidEntry = (build: JavaProject): string =>
  [
    "To run its tests, install a JDK and the Android SDK in a step before zero-check, and add this to .zero-check.toml:",
    "[[commands]]",
    'name = "android"',
    'check = "tests"',
    `project = ${JSON.stringify(build.path)}`,
    `run = "${typed(build)} --no-daemon --rerun-tasks testDebugUnitTest"`,
    'report = "**/test-results/**/TEST-*.xml"',
  ].join("\n");

/** Of two builds of the same code, the one in use is the one that a workflow calls, else the one with a wrapper. */
function useOf({ tool, wrapper }: JavaProject, tree: Tree): number {
  const workflows = [".github", ".gitea", ".forgejo"].flatMap((folder) => tree.under(`${folder}/workflows`));
  const isCalled = workflows.some((file) =>
    lines(tree.text(file) ?? "").some(
      (line) => CALLS[tool].test(line) && /\s(test|verify|package|install|build|check)\b/.test(line),
    ),
  );
  return 2 * Number(isCalled) + Number(wrapper !== undefined);
}

export function discoverJava(
  tree: Tree,
  manifests: readonly string[],
  settings: Settings,
): { projects: JavaProject[]; passedOver: Note[]; unchecked: Note[] } {
  const passedOver = manifests.filter((file) => DATA.test(file)).map((path) => ({ path, reason: "a test fixture" }));
  const own = groupBy(
    manifests.filter((file) => !DATA.test(file)),
    isPom,
  );
  const scripts = own.get(false);
  const all = [...mavenBuilds(tree, own.get(true) ?? []), ...(scripts ? gradleBuilds(tree, scripts) : [])];
  const [projects, unchecked] = [[] as JavaProject[], [] as Note[]];
  const setAside = ({ manifests: files }: JavaProject, reason: string): void =>
    void passedOver.push(...files.map((path) => ({ path, reason })));

  for (const [folder, [first, second]] of groupBy(all, ({ path }) => path)) {
    if (!first) continue;
    const [used, unused] = second && useOf(second, tree) > useOf(first, tree) ? [second, first] : [first, second];
    if (unused) setAside(unused, `the folder is built from ${nameOf(used.manifests[0] ?? "")}`);
    const isAndroid = used.tool === "gradle" && used.manifests.some((file) => ANDROID.test(tree.text(file) ?? ""));
    const isCovered = (["tests", "lint"] as const).some((check) => standsIn(settings, folder, check, CALLS.gradle));
    if (!isAndroid) projects.push(used);
    else if (isCovered) setAside(used, "an Android build, left to its command in .zero-check.toml");
    else {
      const [path = folder, ...rest] = used.manifests;
      const reason = "Android projects need a custom command in .zero-check.toml";
      unchecked.push({ path, reason, remedy: androidEntry(used) });
      setAside({ ...used, manifests: rest }, `part of the Android build ${path}, which is unchecked`);
    }
  }
  return { projects, passedOver, unchecked };
}
