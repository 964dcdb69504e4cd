import { anyOf } from "../../../core/patterns.js";
import { at, every, flattened, isBuilt, isMarkup, isStatement, only, programIn } from "../../common/sinks.js";
import type { Argument, Sink } from "../../flow.js";

const DATABASE = String.raw`(^|\.)(\w*(db|database|pool|conn|connection|sql|sequelize|knex|datasource|queryrunner)|con|pg|tx|trx)`;
const RESPONSE = String.raw`^(response|res|express\.Response)(\.(status|set|header|type)\(\))*`;
const FILES = String.raw`^(fs|fs-extra)(\.promises)?`;

/** The first argument, or that field of it. */
const firstOr =
  (...keys: string[]): Sink["takes"] =>
  ({ args: [first] }) =>
    first?.fields ? keys.map((key) => first.fields?.get(key)) : [first];
const isSet = (options: Argument | undefined, key: string): boolean =>
  (options?.fields?.get(key)?.word ?? "false") !== "false";

export const nodeSinks: Sink[] = [
  {
    flaw: "sql",
    callee: new RegExp(String.raw`${DATABASE}(\(\))?\.(query|execute|prepare|raw|unsafe|exec)$`, "i"),
    takes: firstOr("text", "sql"),
  },
  {
    flaw: "sql",
    callee: /\.(query|execute|prepare|raw|exec|get|all|run|each|one|oneOrNone|many|manyOrNone|any|none)$/,
    takes: only(isStatement, firstOr("text", "sql")),
  },
  {
    flaw: "sql",
    callee: /\.((where|orWhere|having|orderBy|groupBy|join)Raw|\$(query|execute)RawUnsafe)$|equelize\.literal$/,
  },
  {
    flaw: "sql",
    callee: /createQueryBuilder\(\)[\w.()]{0,160}\.(where|andWhere|orWhere|having)$/,
    takes: only(isBuilt),
  },

  { flaw: "command", callee: /^(child_process\.exec(Sync)?|shelljs\.exec|execa\.(execaC|c)ommand(Sync)?)$/ },
  {
    flaw: "command",
    callee: /^(child_process\.(spawn|execFile|fork)(Sync)?|execa(\.execa)?)$/,
    takes({ args }) {
      const words = flattened(args.slice(0, 2));
      return args.some((each) => isSet(each, "shell")) ? words : programIn(words);
    },
  },
  { flaw: "code", callee: /^(eval|vm\.(Script|runIn\w*Context)|mathjs\.eval)$/ },
  { flaw: "code", callee: /^Function$/, takes: at(-1) },
  {
    flaw: "template",
    callee: anyOf([
      /^(ejs|pug|jade|[hH]andlebars|[mM]ustache|dot)\.(render|compile|template)$/,
      /^(nunjucks[\w.()]{0,160}\.renderString|(_|lodash)\.template)$/,
    ]),
  },
  { flaw: "xpath", callee: /^xpath\.(select1?|evaluate|parse)$/ },
  {
    flaw: "deserialization",
    callee: /^(node-serialize\.unserialize|(serialize-to-js|funcster)\.(deepD|d)eserialize)$/,
  },

  {
    flaw: "path",
    callee: new RegExp(
      String.raw`${FILES}\.((read|write|append)File|create(Read|Write)Stream|unlink|readdir|rm|rmdir|open|remove)(Sync)?$`,
    ),
  },
  { flaw: "path", callee: new RegExp(String.raw`${FILES}\.(rename|copyFile|cp|move)(Sync)?$`), takes: every },
  {
    flaw: "path",
    callee: new RegExp(String.raw`${RESPONSE}\.(sendFile|download)$`),
    // With a root, Express refuses paths that leave it.
    takes: ({ args }) => (args.some(({ fields }) => fields?.has("root")) ? [] : [args[0]]),
  },
  // Among a template's variables, `layout` and `settings` choose files.
  { flaw: "path", callee: new RegExp(String.raw`${RESPONSE}\.render$`), takes: at(1), isDoubtful: true },
  { flaw: "path", callee: /^request\.files\.[\w.]*mv$/ },

  {
    flaw: "url",
    callee: anyOf([
      /^(fetch|node-fetch|undici\.fetch)$/,
      /^(axios|got|ky|needle|superagent|https?)(\.(get|post|put|patch|delete|head|request))?$/,
    ]),
    takes: firstOr("url", "host", "hostname"),
  },
  { flaw: "url", callee: /HttpService\.(get|post|put|patch|delete)$|\bpage\.goto$/ },
  { flaw: "redirect", callee: new RegExp(String.raw`(${RESPONSE}|^context)\.redirect$`), takes: at(-1) },

  { flaw: "page", callee: new RegExp(String.raw`${RESPONSE}\.send$|^context\.html$`), takes: only(isBuilt) },
  { flaw: "page", callee: new RegExp(String.raw`${RESPONSE}\.(end|write)$`), takes: only(isMarkup) },
  {
    flaw: "page",
    callee: new RegExp(String.raw`${RESPONSE}\.send$`),
    takes: only((value) => /\.(query|params|body)\.\w+$/.test(value?.path ?? "")),
    isDoubtful: true,
  },
  { flaw: "markup", callee: /^[hH]andlebars\.SafeString$/ },
];
