// A snapshot or a range may be other code tomorrow, with no change to any file.
import type { XmlElement } from "@rgrove/parse-xml";
import { groupBy } from "../../../core/groups.js";
import { folderOf, join } from "../../../core/paths.js";
import { capturesOf } from "../../../core/patterns.js";
import type { Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { elementsAt, rootIfAny, textAt } from "../../../formats/xml.js";
import type { Context } from "../../../runtime/context.js";
import { declaredBy } from "./declared.js";
import type { JavaProject } from "./project.js";

const CHANGING = /SNAPSHOT|^[[\](]|\+$|^(latest\.\w+|LATEST|RELEASE)$/;
const PROPERTY = /\$\{([\w.-]{1,100})\}/g;
const QUOTED = /["']([^"']{1,300})["']/g;
const COMMENT = /^\s*(#|\/\/|\/?\*)/;
const OWN_VERSION = /^\s*(project\.)?(version|VERSION_NAME)\b/;

/** Whatever names an artifact counts: a parent, a BOM, a plugin or a dependency, in any profile. */
function versionsInPoms({ manifests }: JavaProject, tree: Tree): string[] {
  const roots = manifests.flatMap((file) => rootIfAny(tree.text(file)) ?? []);
  const inherited = (root: XmlElement, name: string): string =>
    textAt(root, name) ?? textAt(root, `parent/${name}`) ?? "";
  const modules = groupBy(roots, (root) => textAt(root, "artifactId"));
  const isOwn = (artifact: XmlElement): boolean => {
    const group = textAt(artifact, "groupId") ?? "";
    const namesakes = modules.get(textAt(artifact, "artifactId")) ?? [];
    return namesakes.some((root) => group.includes("${") || group === inherited(root, "groupId"));
  };
  const properties = groupBy(
    roots.flatMap((root) => [
      ...["properties/*", "profiles/profile/properties/*"].flatMap((path) => elementsAt(root, path)),
      { name: "project.version", text: inherited(root, "version") },
      { name: "project.parent.version", text: textAt(root, "parent/version") ?? "" },
    ]),
    ({ name }) => name,
  );

  const versions = new Set<string>();
  const elements = new Set(roots.flatMap((root) => elementsAt(root, "*")));
  for (const each of elements) {
    if (textAt(each, "artifactId") && !isOwn(each)) versions.add(textAt(each, "version") ?? "");
    for (const child of elementsAt(each, "*")) elements.add(child);
  }
  for (const version of versions)
    for (const name of capturesOf([PROPERTY], version))
      for (const { text } of properties.get(name) ?? []) versions.add(text.trim());
  return [...versions];
}

function versionsInScripts(project: JavaProject, tree: Tree): string[] {
  const properties = new Set(project.manifests.map((file) => join(folderOf(file), "gradle.properties")));
  const written = [...project.manifests, ...properties].flatMap((file) => {
    const own = lines(tree.text(file) ?? "").filter((line) => !COMMENT.test(line));
    if (file.endsWith(".toml")) return own.flatMap((line) => capturesOf([QUOTED], line)).map(lastPart);
    // A version may reach a dependency or a plugin through any variable.
    return own.flatMap((line) => (OWN_VERSION.test(line) ? [] : (/\w-SNAPSHOT|\d\.\+/.exec(line) ?? [])));
  });
  return [...written, ...declaredBy(project, tree).flatMap(({ version }) => version ?? [])];
}

const lastPart = (text: string): string => text.split(":").at(-1) ?? "";

export function noteChangingVersions(project: JavaProject, { reads, repo }: Context): void {
  const versionsIn = project.tool === "maven" ? versionsInPoms : versionsInScripts;
  if (reads && versionsIn(project, repo).some((version) => CHANGING.test(version))) reads.unknowable();
}
