// What the POMs say as they are written, for planning, which does not start Maven. A parent from elsewhere is not seen.
import type { XmlElement } from "@rgrove/parse-xml";
import type { Tree } from "../../../core/repository.js";
import { elementsAt, rootIfAny, textAt, textsAt } from "../../../formats/xml.js";
import type { JavaProject } from "../project/project.js";

export interface BoundGoal {
  plugin: string;
  goal: string;
  phase?: string;
  /** As a person calls it, with its execution's settings. */
  typed: string;
}

/** The profiles that a command line names, each as an option of its own. */
export const profilesIn = (args: readonly string[]): string[] =>
  args.flatMap((word, at) => {
    const isValue = /^(-P|--activate-profiles)$/.test(args[at - 1] ?? "");
    const list = isValue ? word : /^(?:-P|--activate-profiles=)(.+)/.exec(word)?.[1];
    return list?.split(",").map((name) => `-P${name.trim()}`) ?? [];
  });

/** The POM, and its profiles that are on whatever the machine. */
function activeParts(root: XmlElement | undefined, asked: readonly string[]): XmlElement[] {
  const profiles = elementsAt(root, "profiles/profile");
  const named = profiles.filter((each) => asked.includes(`-P${textAt(each, "id")}`));
  const usual = profiles.filter((each) => textAt(each, "activation/activeByDefault") === "true");
  return root ? [root, ...(named.length > 0 ? named : usual)] : [];
}

export function pluginsOf(
  { manifests }: JavaProject,
  tree: Tree,
  args: readonly string[],
): { names: string[]; goals: BoundGoal[] } {
  const parts = manifests.map((file) => activeParts(rootIfAny(tree.text(file)), profilesIn(args)));
  const under = (section: string, own = parts.flat()): XmlElement[] =>
    own.flatMap((part) => elementsAt(part, `${section}/plugins/plugin`));
  const nameOf = (plugin: XmlElement): string => textAt(plugin, "artifactId") ?? "";
  const names = under("build").map(nameOf);
  const atTop = ["build", "build/pluginManagement"].flatMap((section) => under(section, parts[0])).map(nameOf);

  const goals = [...under("build"), ...under("build/pluginManagement")].flatMap((each) => {
    const [plugin, group] = [nameOf(each), textAt(each, "groupId")];
    // Maven knows another maker's prefix only from the top POM.
    const prefix =
      group && !atTop.includes(plugin) ? `${group}:${plugin}` : plugin.replace(/^maven-|(-maven)?-plugin$/g, "");
    return (names.includes(plugin) ? elementsAt(each, "executions/execution") : []).flatMap((execution) => {
      const id = elementsAt(execution, "configuration").length > 0 ? `@${textAt(execution, "id") ?? "default"}` : "";
      const phase = textAt(execution, "phase");
      return textsAt(execution, "goals/goal").map((goal) => ({ plugin, goal, phase, typed: `${prefix}:${goal}${id}` }));
    });
  });
  return { names, goals: goals.filter(({ phase }) => phase !== "none") };
}
