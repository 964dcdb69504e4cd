import { anyOf } from "../../../core/patterns.js";
import {
  at,
  every,
  flattened,
  isBuilt,
  isMarkup,
  isStatement,
  only,
  pageSinks,
  programIn,
  receiver,
} from "../../common/sinks.js";
import type { Sink } from "../../flow.js";

const DATABASE = /(^|[._])(c|cu|cur|curs|cursor|con|conn|cnx|connection|connect|db|database|engine|session|pool|tx)/;
const VERB = /\.(get|post|put|patch|delete|head|options)$/;
const CLIENT = /^(requests|httpx|aiohttp)(\.\w*(Session|Client)\(\))?/;
const statement = at(0, "sql", "query", "statement");

export const pythonSinks: Sink[] = [
  {
    flaw: "sql",
    callee: new RegExp(String.raw`${DATABASE.source}\d*(\(\))?\.(execute(many)?|fetch_(all|one))$`, "i"),
    takes: statement,
  },
  { flaw: "sql", callee: /\.(execute(many)?|fetch\w*|exec|query|raw|sql)$/, takes: only(isStatement, statement) },
  {
    flaw: "sql",
    callee: /\.(executescript|exec_driver_sql|execute_sql|fetchrow|fetchval|objects\.raw|RawSQL)$/,
    takes: statement,
  },
  { flaw: "sql", callee: /^(sqlalchemy[\w.]*|sqlmodel|db)\.text$|^pandas\.read_sql(_query)?$/, takes: statement },
  { flaw: "sql", callee: /\.extra$/, takes: ({ named }) => flattened([named.get("where"), named.get("order_by")]) },

  {
    flaw: "command",
    callee: anyOf([
      /^(os\.(system|popen)|subprocess\.get(status)?output|asyncio\.create_subprocess_shell)$/,
      /\.exec_command$/,
    ]),
  },
  {
    flaw: "command",
    callee: /^(asyncio\.create_subprocess_exec|os\.exec[lv]p?)$/,
    takes: ({ args }) => programIn(args),
  },
  {
    flaw: "command",
    callee: /^subprocess\.(run|call|check_call|check_output|Popen)$/,
    takes({ args, named }) {
      const command = args[0] ?? named.get("args");
      if (command?.fields) return programIn(flattened([command]));
      // Without a shell, a text that was split still names its own program unless it began with a fixed one.
      return named.get("shell")?.word === "true" || !isBuilt(command) ? [command] : [];
    },
  },
  { flaw: "code", callee: /^(eval|exec|runpy\.run_path|PIL\.ImageMath\.eval)$/ },
  {
    flaw: "template",
    callee: anyOf([
      /^flask\.render_template_string$/,
      /^(jinja2|(django|mako|tornado)\.template)\.Template$/,
      /(jinja|env)[\w.()]{0,160}\.from_string$/,
    ]),
    takes: at(0, "source"),
  },
  { flaw: "xpath", callee: /\.xpath$|^lxml\.etree\.XPath$/ },
  {
    flaw: "deserialization",
    callee: anyOf([
      /^(_?c?[pP]ickle|dill|cloudpickle|marshal|joblib)\.(loads?|Unpickler)$/,
      /^(jsonpickle\.decode|pandas\.read_pickle)$/,
    ]),
  },

  {
    flaw: "path",
    callee: /^((io|codecs|aiofiles)\.)?open$|^os\.(remove|unlink|listdir|rmdir|open)$|^shutil\.rmtree$/,
    takes: at(0, "file"),
  },
  { flaw: "path", callee: /^(os\.(rename|replace)|shutil\.(copy\w?|copyfile|move))$/, takes: every },
  {
    flaw: "path",
    callee: /^flask\.send_from_directory$|^(fastapi|starlette|aiohttp)[\w.]*\.FileResponse$/,
    takes: at(0, "path"),
  },
  { flaw: "path", callee: /^flask\.send_file$/, takes: only((file) => !/IO\(\)|files/.test(file?.path ?? "")) },
  { flaw: "path", callee: /\.((read|write)_(text|bytes)|unlink)$/, takes: receiver },
  { flaw: "path", callee: /request\.files\.[\w.()]{0,160}save$/ },

  { flaw: "url", callee: new RegExp(CLIENT.source + VERB.source), takes: at(0, "url") },
  { flaw: "url", callee: new RegExp(String.raw`${CLIENT.source}\.(request|stream)$`), takes: at(1, "url") },
  {
    flaw: "url",
    callee: /^urllib(\.request|2)?\.(urlopen|urlretrieve|Request)$|AsyncHTTPClient\(\)\.fetch$/,
    takes: at(0, "url"),
  },
  {
    flaw: "redirect",
    callee: /^(flask|django|fastapi|starlette)[\w.]*\.(redirect|HttpResponseRedirect|RedirectResponse)$/,
    takes: at(0, "url"),
  },

  { flaw: "markup", callee: /^(django[\w.]*\.mark_safe|(markupsafe|flask|jinja2)\.Markup)$/ },
  { flaw: "page", callee: /^(fastapi|starlette)[\w.]*\.HTMLResponse$/, takes: at(0, "content") },
  { flaw: "page", callee: /^(aiohttp\.web\.Response|self\.write)$/, takes: only(isMarkup, at(0, "text", "body")) },
  ...pageSinks(
    /^(django[\w.]*\.HttpResponse(BadRequest|NotFound|Forbidden)?|flask\.(make_response|Response))$/,
    at(0, "content"),
  ),
];
