// The dependencies that a build's files write out. The build tool has the last word on what is used.
import { folderOf, nameOf } from "../../../core/paths.js";
import type { Tree } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { elementsAt, rootIfAny, textAt } from "../../../formats/xml.js";
import type { Wanted } from "../../packages.js";
import type { JavaProject } from "./project.js";

const COORDINATES = /["']([\w.-]{1,200}:[\w.-]{1,200})(?::([^"'\s]{1,100}))?["']/;
const IN_PARTS = /group ?[=:] ?["']([\w.-]{1,200})["'], ?name ?[=:] ?["']([\w.-]{1,200})/;
const DECLARES = /^\s*(\w{0,40}([iI]mplementation|[aA]pi|Only|Processor)|kapt|ksp)\b/;

function inPoms({ manifests }: JavaProject, tree: Tree): Wanted[] {
  const poms = manifests.map((path) => ({ path, text: tree.text(path) ?? "", root: rootIfAny(tree.text(path)) }));
  const modules = new Set(poms.map(({ root }) => textAt(root, "artifactId")));
  const properties = new Map(
    poms.flatMap(({ root }) => elementsAt(root, "properties/*")).map(({ name, text }) => [name, text.trim()]),
  );
  const filled = (text: string | undefined): string | undefined =>
    text?.replace(/\$\{([\w.-]{1,100})\}/g, (whole, name: string) => properties.get(name) ?? whole);
  return poms.flatMap(({ path, text, root }) => {
    const places = new Map(
      lines(text).flatMap((line, at) =>
        [...line.matchAll(/<artifactId>([^<]+)/g)].map(([, id]) => [id, at + 1] as const),
      ),
    );
    return elementsAt(root, "dependencies/dependency").flatMap((each) => {
      const artifact = textAt(each, "artifactId");
      const name = `${filled(textAt(each, "groupId"))}:${filled(artifact)}`;
      const isOwn = modules.has(artifact) || name.includes("${") || textAt(each, "scope") === "system";
      return isOwn ? [] : { name, version: filled(textAt(each, "version")), path, line: places.get(artifact) };
    });
  });
}

const inScripts = ({ manifests }: JavaProject, tree: Tree): Wanted[] =>
  manifests
    .filter((path) => nameOf(folderOf(path)) !== "buildSrc")
    .flatMap((path) =>
      lines(tree.text(path) ?? "").flatMap((text, at) => {
        if (!(path.endsWith(".toml") ? /^[\w.-]+ *=/ : DECLARES).test(text) || text.includes("project(")) return [];
        const [, whole, version] = COORDINATES.exec(text) ?? [];
        const name = whole ?? IN_PARTS.exec(text)?.slice(1).join(":");
        return name ? { name, version, path, line: at + 1 } : [];
      }),
    );

export const declaredBy = (project: JavaProject, tree: Tree): Wanted[] =>
  project.tool === "maven" ? inPoms(project, tree) : inScripts(project, tree);
