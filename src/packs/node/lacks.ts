// A package of the repository that is imported through its build, before anything has built it.
import type { Lack } from "../../core/lack.js";
import { below, folderOf } from "../../core/paths.js";
import { escapeRegExp, placeName } from "../../core/text.js";
import { type Failure, projectTable } from "../failure.js";
import { entriesOf } from "./project/build-order.js";
import { managerName } from "./project/manager.js";
import { nodeProjects, rootOf } from "./project/project.js";

const NOT_FOUND = /Cannot find (module|package)|Failed to (resolve|load)|Could not resolve|Unable to resolve/;
const BUILD_ALL = {
  npm: "npm run build --workspaces --if-present",
  pnpm: "pnpm --recursive run build",
  yarn: "yarn workspaces foreach --all --topological-dev run build",
  bun: "bun run --filter '*' build",
};

export function unbuiltIn({ message, repo, folder, settings }: Failure): Lack | undefined {
  if (!NOT_FOUND.test(message)) return undefined;
  const said = message.replaceAll("\\", "/");
  const unbuilt = nodeProjects(repo).find((each) => {
    const { name, scripts } = each.json;
    const absent = scripts?.build
      ? entriesOf(each)
          .map(folderOf)
          .filter((output) => !repo.exists(output))
      : [];
    const isNamed =
      name !== undefined &&
      ["'", '"', "node_modules/"].some((start) => ["'", '"', "/"].some((end) => said.includes(start + name + end)));
    return absent.some(
      (output) =>
        isNamed || (each.path === folder && new RegExp(`/${escapeRegExp(below(each.path, output))}[/'"]`).test(said)),
    );
  });
  if (!unbuilt) return undefined;
  const root = rootOf(unbuilt);
  const manager = managerName(root);
  const isOld = manager === "yarn" && !repo.exists(`${root.path}/.yarnrc.yml`);
  const command = root.json.scripts?.build
    ? `${manager} run build`
    : isOld
      ? "yarn workspaces run build"
      : BUILD_ALL[manager];
  return {
    cause: `${unbuilt.json.name ?? placeName(unbuilt.path)} has not been built`,
    remedy: `Have it built first, by this in .zero-check.toml:\n${projectTable({ folder: root.path, settings }, `setup = ${JSON.stringify(command)}`)}`,
    spoilsRest: message.includes("its corresponding type declarations"),
  };
}
