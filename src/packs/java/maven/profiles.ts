// A profile of the tests may bind a linter or add a module, so lint uses it too.
import type { XmlElement } from "@rgrove/parse-xml";
import type { Tree } from "../../../core/repository.js";
import { elementsAt, rootIfAny, textAt, textsAt } from "../../../formats/xml.js";
import { LINTERS } from "../project/linters.js";
import type { JavaProject } from "../project/project.js";
import { pluginsOf, profilesIn } from "./written.js";

const isLinter = (plugin: string | undefined): boolean => LINTERS.some(({ maven }) => maven.plugin === plugin);

const skipsLinter = (profile: XmlElement): boolean =>
  [
    ...elementsAt(profile, "properties/*")
      .filter(
        ({ name }) =>
          /skip/i.test(name) && LINTERS.some(({ maven }) => name.includes(maven.prefix) || name === maven.skip),
      )
      .map(({ text }) => text.trim()),
    ...elementsAt(profile, "build/plugins/plugin")
      .filter((plugin) => isLinter(textAt(plugin, "artifactId")))
      .flatMap((plugin) => textsAt(plugin, "configuration/skip")),
  ].includes("true");

/** Less those that would cost a linter, by skipping it or by displacing the default profile that has it. */
export function profilesForLint(project: JavaProject, tree: Tree, ofTests: readonly string[]): string[] {
  const lintersWith = (args: string[]): string[] =>
    pluginsOf(project, tree, args).goals.flatMap(({ plugin, goal }) => (isLinter(plugin) ? `${plugin}:${goal}` : []));
  return profilesIn(ofTests).filter((flag) => {
    const declared = project.manifests
      .flatMap((file) => elementsAt(rootIfAny(tree.text(file)), "profiles/profile"))
      .filter((each) => flag === `-P${textAt(each, "id")}`);
    const kept = lintersWith([flag]);
    return !declared.some(skipsLinter) && lintersWith([]).every((each) => kept.includes(each));
  });
}
