// Asks uv about a package, by resolving it alone. Nothing is built.
import path from "node:path";
import { uvEnvironment } from "../../../programs/routes.js";
import type { Context, Run } from "../../../runtime/context.js";
import { isNetworkFailure } from "../../common/failures.js";
import { isRefusal, LOCKED_ELSEWHERE, noAnswer } from "../../common/no-answer.js";
import type { Registry } from "../../packages.js";
import { allRequirements } from "./all-requirements.js";
import { indexSettings, lockedIndex, pinnedSources } from "./indexes.js";
import { lookupFor } from "./lookup.js";
import { type PythonProject, rootOf } from "./project.js";
import { isPublicIndex } from "./pyproject.js";
import { siblingsOf, unpublishedIn } from "./siblings.js";
import { interpreter, uvNeed } from "./uv.js";

/** With "first-index", a name that one index has is not sent to the next. */
const RESOLVE = ["pip", "compile", "-", "--no-deps", "--no-build", "--no-cache", "--index-strategy=first-index"];
const NO_SUCH_VERSION = "==0.0.0.0.0.0.1";

export const pythonRegistry: Registry<PythonProject> = {
  async wanted(project, repo, ctx) {
    const [siblings, pins] = [siblingsOf(project, repo), pinnedSources(project, repo)];
    const all = await allRequirements(project, repo, ctx);
    // One list may give the address of what another only names.
    const elsewhere = new Set(all.flatMap(({ name, origin }) => (origin === "registry" ? [] : name)));
    return all.flatMap(({ name, path: file, line }) => {
      const source = pins.get(name);
      const isOwn = name === project.name || siblings.has(name);
      return isOwn || elsewhere.has(name) || source === false ? [] : { name, source, path: file, line };
    });
  },

  route: (_, project, repo) => indexSettings(project, repo),

  async ask({ name, source }, project, ctx, since) {
    if (isLockedElsewhere(name, project, ctx)) return LOCKED_ELSEWHERE;
    const lookup = await lookupFor(project, ctx, source);
    if (!lookup) return { kind: "unknown", why: `it was not asked, since no file here defines the index ${source}` };
    const [{ path: program }, python] = await Promise.all([ctx.program(uvNeed(project)), interpreter(project, ctx)]);
    const resolve = (requirement: string, ...more: string[]): Promise<Run> =>
      ctx.run({
        program,
        // A project's settings may name a file to write.
        args: [...RESOLVE, `--python=${python}`, `--output-file=${ctx.scratch("out.txt")}`, ...lookup.args, ...more],
        cwd: path.join(ctx.repo.root, rootOf(project).path),
        input: `${requirement}\n`,
        env: { ...uvEnvironment(ctx.settings.install), UV_HTTP_RETRIES: "0", ...lookup.env },
      });

    const { code, stderr } = await resolve(name + NO_SUCH_VERSION);
    // uv also says "not found" of an index that refused it, and adds a hint.
    if (code !== 0 && (isRefusal(stderr) || isNetworkFailure(stderr) || !/No solution found/.test(stderr)))
      return noAnswer("uv", stderr);
    if (unpublishedIn(stderr) === name) return { kind: "missing" };
    if (/not found in the (cache|provided)/.test(stderr))
      return { kind: "unknown", why: "the installer is set to work offline, or with no index" };

    const hasNone = (run: Run): boolean => /there are no versions of/.test(run.stderr);
    const old = await resolve(name, "--prerelease=allow", `--exclude-newer=${since.toISOString()}`);
    if (!hasNone(old) || /missing an upload date|no publish time/.test(old.stderr)) return { kind: "found" };
    const tomorrow = new Date(Date.now() + 24 * 3600 * 1000).toISOString();
    return {
      kind: "found",
      isYoung: !hasNone(await resolve(name, "--prerelease=allow", `--exclude-newer=${tomorrow}`)),
    };
  },
};

/** Whoever made the lock file may have had a private index in settings of their own. */
function isLockedElsewhere(name: string, project: PythonProject, ctx: Context): boolean {
  const index = lockedIndex(name, project, ctx.repo);
  if (index === undefined || isPublicIndex(index)) return false;
  const variables = Object.entries({ ...process.env, ...ctx.options.env }).filter(([key]) => key.startsWith("UV_"));
  const place = index.replace(/^\w+:\/\/|\/$/g, "");
  return ![...indexSettings(project, ctx.repo), ...variables.flat()].some((each) => each?.includes(place));
}
