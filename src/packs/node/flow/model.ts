// Express, Fastify, NestJS, Next.js, Koa and Hono.
import { folderOf, join, upFrom } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import type { FlowModel, SourceFiles } from "../../flow.js";
import { NodeLowering } from "./lower.js";
import { nodeSinks } from "./sinks.js";

const ENDINGS = ["ts", "js", "tsx", "jsx", "mjs", "cjs", "mts", "cts"];
const REQUEST = String.raw`^(request|context\.req(uest)?|(express|fastify|next[\w.]*)\.\w*Request|Request)`;
const HANDLER = anyOf([
  /@Resolver\b|\((_|_?parent|_?root)(: \w{1,40})?, (args|\{)/,
  /\b(req|request|ctx)\??\.(query|body|param|header|cookies|files?)/,
  /\b(req|request|ctx)\??\.(payload|json|text|formData|url|path|nextUrl)/,
  /\b(req|request)(: [\w.]{1,40})?, _?(res|reply)/,
  /: (Next|Fastify)?(Api)?Request\b|@Controller\b|\.(get|post)\(["'`]\//,
]);
/** Around the name of a function, a method, or a property that is given a function. */
const BEFORE_NAME = /(?:\bfunction |^[ \t]{1,12}(?:[a-z]{5,9} ){0,3}|\.)/;
const AFTER_NAME = /(?= ?\([^()\n]{0,200}\)[^\n;(]{0,80}\{$|\($| = (?:async|function|\())/;
/** Copies of such libraries are large, and make no secrets. */
const BROWSER_LIBRARY = /\bdefine\.amd\b|\bjQuery\b|^\/\*!/;

/** A bundler's output, whatever it is called: large, and in very long lines. semgrep still reads it. */
const isBundle = (text: string): boolean => text.length > 20_000 && text.length > 500 * text.split("\n").length;

function locate(module: string, from: string, files: SourceFiles): readonly string[] {
  const stem = module.replace(/\.[cm]?[jt]sx?$/, "");
  // Aliases are set in many tools' settings, and nearly always stand for a project's folder or its `src`.
  const aliased = /^([@~#]\/?|\$(?=lib)|(?=src\/))(.+)/.exec(stem)?.[2];
  const bases = stem.startsWith(".")
    ? [join(folderOf(from), stem)]
    : upFrom(folderOf(from)).flatMap((folder) =>
        aliased ? [join(folder, aliased), join(folder, "src", aliased)] : [],
      );
  const found = bases
    .flatMap((base) => [base, join(base, "index")])
    .flatMap((base) => ENDINGS.map((ending) => `${base}.${ending}`))
    .find((file) => files.has(file));
  return found ? [found] : [];
}

export const nodeFlow: FlowModel = {
  prefix: "js",
  isEntry: (text) =>
    !isBundle(text) && (HANDLER.test(text) || (text.includes("Math.random") && !BROWSER_LIBRARY.test(text))),
  defines: new RegExp(String.raw`${BEFORE_NAME.source}(\w{1,80})${AFTER_NAME.source}`, "gm"),
  lower: (tree) => new NodeLowering(tree).step(tree),
  locate,
  wrappers: /^(Promise|Array|Partial|Readonly|Required|readonly|typeof|undefined|null|string|any|unknown)$/,
  plainTypes: /^(number|boolean|bigint|Date)$/,
  sources: [
    {
      path: new RegExp(
        String.raw`${REQUEST}\.(query|queries|body|params?|headers?|cookies|files|payload|json|text|formData|parseBody|get)$`,
      ),
    },
    { path: /^(context\.(query|querystring|params|headers)|route\.params)$|\.nextUrl\.searchParams$/ },
    { path: /^request\.file\.originalname$/, isDoubtful: true },
    { path: /^request\?\.(query|body|params)$/, isDoubtful: true },
    // The request's own URL has a fixed host, and arrives encoded.
    {
      path: new RegExp(String.raw`${REQUEST}\.(url|originalUrl|path)$`),
      safeFor: ["url", "redirect", "page", "markup"],
    },
    { path: /(URL|parse)\(\)\.(searchParams|query)$/, isPart: true },
  ],
  sinks: nodeSinks,
  keys: new Map([["$where", "nosql"]]),
  library: {
    keeps: /^(toString|trim(Start|End)?|to(Lower|Upper)Case|normalize|valueOf|bind|filter|sort|reverse)$/,
    wraps: anyOf([
      /^(String|RegExp|(util\.)?promisify|Promise\.resolve)$/,
      /^(Object\.(freeze|values)|Array\.from|Buffer\.from)$/,
    ]),
    carries: anyOf([
      /^(decodeURI(Component)?|unescape|atob|JSON\.parse)$/,
      /^((url\.)?(URL|URLSearchParams)|(url|querystring|qs)\.parse)$/,
      /^path(\.posix)?\.(resolve|normalize)$|\.(join|concat)$/,
    ]),
    formats: { "%": /^util\.format$/ },
    adds: /^(push|unshift)$/,
    writes: /^$/,
    cleans: /^(length|size|indexOf|endsWith|pathname|tempFilePath|toFixed|md5)$/,
    verifies: /^(assert\.match|BigInt)$/,
    exits: /^(process\.exit|context\.throw|next\.navigation\.(notFound|redirect))$/,
    random: /^Math\.random$/,
  },
  renders: ({ paths, args: [name, variables] }) =>
    paths.some((path) => /^(response|res|context)(\.status\(\))?\.(render|view)$/.test(path)) && variables?.fields
      ? { template: name?.text, variables: variables.fields }
      : undefined,
};
