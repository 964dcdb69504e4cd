// Asks the module proxies about a module. A module's own host is never asked, since only the change names it.
import path from "node:path";
import picomatch from "picomatch";
import { z } from "zod";
import { join } from "../../../core/paths.js";
import { projectsOf } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import { parseJsonc } from "../../../formats/jsonc.js";
import { GO } from "../../../programs/program.js";
import type { Context } from "../../../runtime/context.js";
import { noAnswer } from "../../common/no-answer.js";
import type { Registry, RegistryAnswer } from "../../packages.js";
import { directives, type GoProject } from "./module.js";

const settingsSchema = z.object({ GOPROXY: z.string(), GONOPROXY: z.string(), GONOSUMDB: z.string() });
const moduleSchema = z
  .object({ Time: z.string(), Versions: z.array(z.string()), Error: z.object({ Err: z.string() }) })
  .partial();

const NOT_THERE = /: (404 Not Found|410 Gone)|reading file:.{0,500}no such file/;
/** A proxy also answers 404 when the module's host failed it. */
const HOST_FAILED = /timed out|deadline exceeded|i\/o timeout|connection (refused|reset)|: 5\d\d /;
const ALONE = { GOFLAGS: "-mod=mod", GOWORK: "off", GO111MODULE: "on", GOTOOLCHAIN: "local" };

const unknown = (why: string): RegistryAnswer => ({ kind: "unknown", why });

export const goRegistry: Registry<GoProject> = {
  wanted(project, repo) {
    const text = repo.text(project.goMod) ?? "";
    const all = lines(text);
    const replaced = [text, (project.goWork && repo.text(project.goWork)) ?? ""]
      .flatMap((each) => directives(each).all)
      .filter(({ verb }) => verb === "replace");
    const own = new Set(projectsOf<GoProject>(repo, "go").map(({ module }) => module));
    return directives(text).all.flatMap(({ verb, words, line }) => {
      if (verb !== "require" || /\/\/\s*indirect\b/.test(all[line - 1] ?? "")) return [];
      const target = replaced.findLast((each) => each.words[0] === words[0])?.words;
      // A folder is the one replacement that has no version.
      const [name = "", version] = target ? target.slice(target.indexOf("=>") + 1) : words;
      return version === undefined || own.has(name) ? [] : { name, version, path: project.goMod, line };
    });
  },

  // No file of a repository sets a proxy.
  route: () => [],

  stem: (name) => name.replace(/[/.]v\d+$/, ""),

  async ask({ name, version }, project, ctx) {
    const { GOPROXY, GONOPROXY, GONOSUMDB } = await proxySettings(project, ctx);
    if (matches(GONOPROXY, name))
      return unknown("it was not asked, since GOPRIVATE or GONOPROXY keeps the name from it");
    const listed = GOPROXY.split(/[,|]/).map((each) => each.trim());
    const end = listed.findIndex((each) => each === "direct" || each === "off");
    const proxies = end < 0 ? listed : listed.slice(0, end);
    if (proxies.length === 0) return unknown("GOPROXY names no proxy");

    const { path: program } = await ctx.program(GO);
    // With commas, only "not found" leads on to the next proxy.
    const env = { ...ALONE, GOPROXY: proxies.join(), GOSUMDB: "off", GOMODCACHE: ctx.scratch("modules") };
    const list = async (query: string, ...flags: string[]): Promise<z.infer<typeof moduleSchema>> => {
      const args = ["list", "-m", "-e", "-json", "-retracted", ...flags, "--", query];
      const run = await ctx.run({ program, args, cwd: path.dirname(env.GOMODCACHE), env, whole: ["stdout"] });
      return moduleSchema.safeParse(parseJsonc(run.stdout)).data ?? { Error: { Err: run.stderr } };
    };
    const isAbsent = (error = ""): boolean => NOT_THERE.test(error) && !HOST_FAILED.test(error);

    const exact = await list(`${name}@${version}`);
    const { Error: error } = isAbsent(exact.Error?.Err) ? await list(`${name}@latest`) : exact;
    if (!error) {
      // Without a tag, nothing tells which commit was the first.
      const [first] = (await list(name, "-versions")).Versions ?? [];
      const time = first && (await list(`${name}@${first}`)).Time;
      const earliest = time && Math.min(Date.parse(time), Date.parse(exact.Time ?? time));
      return { kind: "found", firstPublished: earliest ? new Date(earliest) : undefined };
    }
    if (!isAbsent(error.Err)) return noAnswer("go", error.Err);
    const sums = lines(ctx.repo.text(join(project.path, "go.sum")) ?? "");
    const looksPrivate = matches(GONOSUMDB, name) || sums.some((line) => line.startsWith(`${name} `));
    return listed[end] === "direct" && looksPrivate
      ? unknown("the proxy does not have it, and go would next ask the module's own host")
      : { kind: "missing" };
  },
};

function proxySettings(project: GoProject, ctx: Context): Promise<z.infer<typeof settingsSchema>> {
  return ctx.once(`go proxies ${project.path}`, async () => {
    const { path: program } = await ctx.program(GO);
    const args = ["env", "-json", ...Object.keys(settingsSchema.shape)];
    const { stdout } = await ctx.run({ program, args, cwd: path.dirname(ctx.scratch("go")), env: ALONE });
    return settingsSchema.safeParse(parseJsonc(stdout)).data ?? { GOPROXY: "off", GONOPROXY: "", GONOSUMDB: "" };
  });
}

/** Each pattern is matched with as many elements of the path as it has. */
function matches(patterns: string, module: string): boolean {
  return patterns
    .split(",")
    .map((pattern) => pattern.trim().replace(/\/$/, ""))
    .filter(Boolean)
    .some((pattern) =>
      picomatch.isMatch(module.split("/", pattern.split("/").length).join("/"), pattern, { dot: true }),
    );
}
