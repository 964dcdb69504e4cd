// The modules and their plugins, with parents, profiles and properties applied, as Maven itself gives them.
import path from "node:path";
import type { XmlElement } from "@rgrove/parse-xml";
import { digest } from "../../../core/fingerprint.js";
import { halt } from "../../../core/outcome.js";
import { folderOf, fromTool, join } from "../../../core/paths.js";
import { elementsAt, reportRoot, rootIfAny, textAt } from "../../../formats/xml.js";
import { MAVEN_PLUGINS } from "../../../programs/pins.js";
import { readText } from "../../../system/files.js";
import { asChecked, type Build } from "../project/build.js";
import type { ClassFolder } from "../project/classes.js";
import { factsOf, stoppedBy } from "../project/failures.js";
import { failuresIn, runMaven } from "./run.js";

export interface Module {
  name: string;
  /** These paths are from the checked folder. */
  folder: string;
  target: string;
  testSources: string;
  classes: ClassFolder[];
  pom: XmlElement;
  /** A path in its POM, made one from the checked folder. */
  place(written: string): string;
}

/** One goal as one module runs it. */
export interface Execution {
  id: string;
  phase?: string;
  /** The elements of a setting, the execution's own first. */
  setting(path: string): XmlElement[];
}

const WITH_VALUE = /^(-(P|D|s|gs|t|pl)|--(settings|global-settings|toolchains|projects|activate-profiles|define))$/;
/** Stands for the checked folder, so that a tree with the same POMs can use the answer. */
const ROOT = "/zero-check-root";

async function effectivePom(build: Build, args: readonly string[]): Promise<string> {
  const { ctx, project } = build;
  const flags = args.filter((word, at) => word.startsWith("-") || WITH_VALUE.test(args[at - 1] ?? ""));
  const inputs = [...project.manifests, join(project.path, ".mvn/maven.config")];
  const key = `effective POM ${digest(
    flags,
    inputs,
    inputs.map((file) => ctx.repo.text(file)),
  )}`;
  return ctx.once(key, async () => {
    // A parent outside the project may differ from tree to tree.
    const isWhole = project.path === "." && ctx.repo.prefix === ".";
    const [known] = (isWhole && ctx.built.get(key)) || [];
    if (known) return known;
    const output = ctx.scratch("effective-pom.xml");
    const goal = `${MAVEN_PLUGINS.help}:effective-pom`;
    const run = await runMaven(build, { args: [goal, `-Doutput=${output}`, ...flags] }, "reading the POMs");
    const outcome = stoppedBy(failuresIn(run), factsOf(build));
    if (outcome) halt(outcome);
    const text = asChecked(readText(output) ?? "", build).replaceAll(ctx.repo.root, ROOT);
    ctx.built.set(key, [text]);
    return text;
  });
}

export async function modulesOf(build: Build, args: readonly string[]): Promise<Module[]> {
  const { repo } = build.ctx;
  const root = reportRoot(await effectivePom(build, args));
  const folders = new Map(
    build.project.manifests.map((file) => [textAt(rootIfAny(repo.text(file)), "artifactId"), folderOf(file)]),
  );
  return (root.name === "project" ? [root] : elementsAt(root, "project")).map((pom) => {
    const from = (home: string, written: string): string =>
      fromTool(
        repo.root,
        home,
        written.replace(ROOT, () => repo.root),
      );
    const name = textAt(pom, "artifactId") ?? "";
    const target = from(build.project.path, textAt(pom, "build/directory") ?? "target");
    const folder =
      path.posix.basename(target) === "target" ? folderOf(target) : (folders.get(name) ?? folderOf(target));
    const place = (written: string): string => from(folder, written);
    const classes = [
      textAt(pom, "build/outputDirectory") ?? "target/classes",
      textAt(pom, "build/testOutputDirectory") ?? "target/test-classes",
    ].map((each) => ({ module: folder, folder: place(each) }));
    const testSources = place(textAt(pom, "build/testSourceDirectory") ?? "src/test/java");
    return { name, folder, target, testSources, classes, pom, place };
  });
}

export const pluginIn = ({ pom }: Module, name: string, section = "build"): XmlElement | undefined =>
  elementsAt(pom, `${section}/plugins/plugin`).find((each) => textAt(each, "artifactId") === name);

export const executionIn = (plugin: XmlElement | undefined, own?: XmlElement): Execution => ({
  id: own ? (textAt(own, "id") ?? "default") : "default-cli",
  phase: textAt(own, "phase"),
  setting: (name) =>
    [own, plugin].map((each) => elementsAt(each, `configuration/${name}`)).find(({ length }) => length > 0) ?? [],
});

export const executionsOf = (plugin: XmlElement | undefined, goal: string): Execution[] =>
  elementsAt(plugin, "executions/execution")
    .filter((each) => elementsAt(each, "goals/goal").some(({ text }) => text.trim() === goal))
    .map((each) => executionIn(plugin, each))
    .filter(({ phase }) => phase !== "none");

/** A setting's text, else that of the property which stands for it. */
export const valueOf = (module: Module, execution: Execution, name: string, property = name): string | undefined =>
  execution.setting(name)[0]?.text.trim() || textAt(module.pom, `properties/${property}`);
