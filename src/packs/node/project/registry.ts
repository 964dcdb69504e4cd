// Asks npm about a package, whichever manager the project uses: it is always there, and runs no plugin of the project's.
import path from "node:path";
import validRange from "semver/ranges/valid.js";
import { z } from "zod";
import { join } from "../../../core/paths.js";
import { escapeRegExp, lineOf } from "../../../core/text.js";
import { parseJsonc } from "../../../formats/jsonc.js";
import type { Context } from "../../../runtime/context.js";
import { childEnvironment, type EnvChanges, without } from "../../../system/environment.js";
import { writeFile } from "../../../system/files.js";
import type { Command } from "../../../system/process.js";
import { LOCKED_ELSEWHERE, noAnswer } from "../../common/no-answer.js";
import type { Registry, RegistryAnswer, Wanted } from "../../packages.js";
import { managerName, npmProgram } from "./manager.js";
import { lineage, type NodeProject, nodeProjects, rootOf } from "./project.js";
import { addressesOf, routeOf, scopeOf } from "./registry-settings.js";

/** npm would take anything else for a path, an address or a repository. */
const NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
const ARCHIVE = /\.(tgz|tar(\.gz)?)$/;

const timesSchema = z.record(z.string(), z.unknown());
const failureSchema = z.object({ error: z.object({ code: z.string().optional(), summary: z.string().optional() }) });

export const nodeRegistry: Registry<NodeProject> = {
  wanted(project, repo) {
    const own = new Set(nodeProjects(repo).map(({ json }) => json.name));
    const text = repo.text(project.manifest) ?? "";
    // npm installs peers too.
    const peers = z.object({ peerDependencies: z.record(z.string(), z.string()) }).safeParse(parseJsonc(text)).data;
    const replaced = replacedIn(repo.text(rootOf(project).manifest));
    return Object.entries({ ...peers?.peerDependencies, ...project.declared }).flatMap(([key, range]) => {
      const name = registryName(key, range);
      const line = lineOf(text, new RegExp(`"${escapeRegExp(key)}"\\s*:\\s*"${escapeRegExp(range)}"`));
      return name === undefined || own.has(name) || replaced.has(key) ? [] : { name, path: project.manifest, line };
    });
  },

  route: ({ name }, project, repo) => routeOf(name, rootOf(project), repo),

  async ask(wanted, project, ctx) {
    const { name } = wanted;
    const npm = npmFor(name, rootOf(project), ctx);
    if (await isLockedElsewhere(wanted, rootOf(project), npm, ctx)) return LOCKED_ELSEWHERE;
    const limits = ["--fetch-retries=0", "--fetch-timeout=30000", "--offline=false", "--prefer-offline=false"];
    const fresh = [`--cache=${ctx.scratch("cache")}`, "--tag=latest", "--json"];
    // Without a tag, npm would take a name that it does not allow for a tag, and ask about another package.
    const args = ["view", ...npm.args, ...limits, ...fresh, "--", `${name}@latest`, "time"];
    const run = await ctx.run({ ...npm, args, whole: ["stdout"] });
    const [report] = [parseJsonc(run.stdout)].flat();
    if (run.code === 0) return found(report);
    const { code, summary } = failureSchema.safeParse(report).data?.error ?? {};
    if (code !== "E404") return noAnswer("npm", code ? `${code} ${summary}` : run.stderr);
    // A registry hides a private package from a stranger. An earlier step may have had the credentials.
    const isInstalled = lineage(project).some((each) => ctx.repo.exists(join(each.path, "node_modules", name)));
    return scopeOf(name) && isInstalled
      ? { kind: "unknown", why: "it does not show a package that is installed here, which may be private" }
      : { kind: "missing" };
  },
};

/** Undefined for a path, a repository, an address or a workspace. */
function registryName(key: string, range: string): string | undefined {
  const alias = range.startsWith("npm:") && validRange(range.slice(4)) === null;
  const name = alias ? range.slice(4).replace(/(?<=.)@.*/, "") : key;
  const isRange = validRange(range) !== null || /^(npm:|catalog:|[a-z][\w-]*$)/i.test(range);
  return isRange && NAME.test(name) && !ARCHIVE.test(name) ? name : undefined;
}

/** The packages that the workspace's root takes from elsewhere than their range says. */
function replacedIn(manifest = ""): Set<string> {
  const table = timesSchema.optional();
  const schema = z.object({ overrides: table, resolutions: table, pnpm: z.object({ overrides: table }).optional() });
  const { overrides, resolutions, pnpm } = schema.safeParse(parseJsonc(manifest)).data ?? {};
  const all = Object.entries({ ...overrides, ...resolutions, ...pnpm?.overrides });
  return new Set(all.flatMap(([name, to]) => (typeof to === "string" && /[:/]/.test(to) ? name : [])));
}

function found(report: unknown): RegistryAnswer {
  const times = Object.values(timesSchema.safeParse(report).data ?? {}).map((each) => Date.parse(String(each)));
  const first = times.reduce((least, each) => (each < least ? each : least), Infinity);
  return { kind: "found", firstPublished: first === Infinity ? undefined : new Date(first) };
}

/** npm, set up to go where the project's own manager would. */
function npmFor(name: string, root: NodeProject, ctx: Context): Command {
  const env = childEnvironment(ctx.options.env);
  const filled = (text: string | undefined): string | undefined =>
    text?.replace(/\$\{(\w+)(?::?-([^}]*))?\}|^\$(\w+)$/g, (_, braced?: string, fallback?: string, plain?: string) => {
      return env[braced ?? plain ?? ""] || (fallback ?? "");
    });
  const { own, general } = addressesOf(name, root, ctx.repo);
  const manager = managerName(root);
  const [byVariable, tokenByVariable] = {
    npm: [],
    pnpm: [env.pnpm_config_registry ?? env.PNPM_CONFIG_REGISTRY],
    yarn: [env.YARN_NPM_REGISTRY_SERVER ?? env.YARN_REGISTRY, env.YARN_NPM_AUTH_TOKEN],
    bun: [env.BUN_CONFIG_REGISTRY, env.BUN_CONFIG_TOKEN],
  }[manager];
  const chosen = own.url ? own : { url: byVariable ?? general.url, ident: own.ident ?? general.ident };
  const url = filled(chosen.url);
  const token = filled(own.token ?? (own.url ? undefined : (tokenByVariable ?? general.token)));
  const ident = filled(chosen.ident);
  const command = {
    program: npmProgram(),
    cwd: path.join(ctx.repo.root, root.path),
    args: ["--update-notifier=false", ...(url ? [`--${own.url ? `${scopeOf(name)}:` : ""}registry=${url}`] : [])],
  };
  if (!url || !(token || ident)) return command;
  // The secret stays out of the command line, and off the disk.
  const key = `${url.replace(/^\w+:/, "").replace(/\/?$/, "/")}:${token ? "_authToken" : "_auth"}`;
  const settings = writeFile(ctx.scratch("npmrc"), `${key}=\${ZERO_CHECK_REGISTRY_SECRET}\n`);
  const secret = token || (ident?.includes(":") ? Buffer.from(ident).toString("base64") : ident);
  return { ...command, env: { ...npmVariables({ globalconfig: settings }), ZERO_CHECK_REGISTRY_SECRET: secret } };
}

/** For the paths of its files, npm prefers an inherited variable to a flag, in whichever case it is written. */
function npmVariables(values: EnvChanges): EnvChanges {
  return {
    ...without(new RegExp(`^npm_config_(${Object.keys(values).join("|")})$`, "i")),
    ...Object.fromEntries(Object.entries(values).map(([key, value]) => [`npm_config_${key}`, value])),
  };
}

/** An install follows the lock file's addresses, so a private registry may be named there and nowhere else. */
async function isLockedElsewhere({ name }: Wanted, root: NodeProject, npm: Command, ctx: Context): Promise<boolean> {
  const lock = ctx.repo.text(root.lock?.path ?? "") ?? "";
  const locked = [...lock.matchAll(/https?:\/\/([^/\s"]+)(\/[^\s"]*)/g)].flatMap(([, host = "", rest = ""]) =>
    /\/-\/|\/download\//.test(rest) ? { host, rest: rest.replace(/%2f/gi, "/") } : [],
  );
  const scope = scopeOf(name);
  const hosts = locked
    .filter(({ rest }) => rest.includes(scope ? `/${scope}/` : `/${name}/-/`))
    .map(({ host }) => host);
  if (hosts.length === 0) return false;
  const get = (key: string, command: Command): Promise<string> =>
    ctx.once(`npm ${key} ${command.cwd} ${command.args.join(" ")}`, async () => {
      const { stdout } = await ctx.run({ ...command, args: ["config", "get", ...command.args, key] });
      return /\/\/(?:[^/@]*@)?([^/\s]+)/.exec(stdout)?.[1] ?? "";
    });
  const configured = (scope && (await get(`${scope}:registry`, npm))) || (await get("registry", npm));
  if (hosts.includes(configured)) return false;
  // npm and Yarn write their default registry's address even where a mirror is set up, and Yarn's is its own.
  const isYarns = root.lock?.manager === "yarn";
  const unscoped = locked.filter(({ rest }) => !rest.includes("/@")).map(({ host }) => host);
  const usual = isYarns ? unscoped : [await ctx.once("npm's default registry", () => get("registry", bareNpm(ctx)))];
  return !hosts.some((host) => usual.includes(host));
}

function bareNpm(ctx: Context): Command {
  const cwd = path.dirname(writeFile(ctx.scratch("package.json"), "{}"));
  const [userconfig, globalconfig] = [path.join(cwd, "user"), path.join(cwd, "global")];
  return { program: npmProgram(), cwd, args: [], env: npmVariables({ userconfig, globalconfig, registry: undefined }) };
}
