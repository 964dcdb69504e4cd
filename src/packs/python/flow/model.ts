// Django, Flask and FastAPI, and the frameworks that name things as they do.
import { folderOf, join } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { FLAWS, type FlowModel, type SourceFiles } from "../../flow.js";
import { PythonLowering } from "./lower.js";
import { capturesIn } from "./parameters.js";
import { pythonSinks } from "./sinks.js";

const REQUEST = String.raw`^(flask\.request|self\.request|request|(fastapi|starlette|django|aiohttp)[\w.]*\.(Http)?Request)`;
/** Only a server's request has these, whatever the file imports. */
const DISTINCT = "GET|POST|FILES|COOKIES|query_params|path_params|match_info|get_json|get_data|view_args";
const COMMON = "args|form|values|json|data|body|files|cookies|headers|stream|query|query_string|rel_url|post|text|read";

function locate(module: string, from: string, files: SourceFiles): readonly string[] {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const tail = module.slice(dots).replaceAll(".", "/");
  if (dots > 0) {
    const base = join(folderOf(from), "../".repeat(dots - 1), tail);
    return [`${base}.py`, join(base, "__init__.py")].filter((file) => files.has(file));
  }
  // The search path is not known. Its folders are no packages, though a script's own folder may be one.
  const found = [`${tail}.py`, `${tail}/__init__.py`].flatMap((name) =>
    files.endingIn(name, from).filter((file) => {
      const root = file.slice(0, -name.length);
      return file !== from && (!files.has(`${root}__init__.py`) || from.startsWith(root));
    }),
  );
  return found.length > 0 ? found.slice(0, 1) : [];
}

export const pythonFlow: FlowModel = {
  prefix: "python",
  isEntry: (text) =>
    /\b(req|request|fastapi|flask|ninja|random|urlpatterns|get_argument)\b|\.route\(|@router\./.test(text),
  defines: /\b(?:def|class) (\w+)/g,
  lower: (tree) => new PythonLowering(tree).step(tree),
  locate,
  separator: ".",
  wrappers: /^(Optional|Annotated|Union|[lL]ist|Sequence|Iterable|Awaitable|[tT]ype|None)$/,
  plainTypes: /^(int|float|bool|Decimal|UUID\d?|date|datetime|time|timedelta|Literal|IPv\w+|PositiveInt|conint)$/,
  sources: [
    { path: new RegExp(String.raw`(${REQUEST}|^request\?)\.(${DISTINCT})$`) },
    { path: new RegExp(String.raw`${REQUEST}\.(${COMMON}|META|(query_|body_)?arguments)$`) },
    { path: new RegExp(String.raw`^request\?\.(args|form|json|data|body)$`), isDoubtful: true },
    { path: /^flask\.request\.(path|full_path|url)$/, safeFor: ["url", "redirect"] },
    { path: /^flask\.request\.(referrer|user_agent)$|^self\.get_((query_|body_)?arguments?|cookie)$/ },
  ],
  sinks: pythonSinks,
  keys: new Map([["$where", "nosql"]]),
  library: {
    keeps: anyOf([
      /^([lr]?strip|lower|upper|title|casefold|encode|decode)$/,
      /^(copy|resolve|absolute|dict|to_dict|model_dump|as_view)$/,
    ]),
    wraps: /^(str|bytes|list|tuple|dict|sorted|iter|textwrap\.dedent|re\.compile|asgiref\.sync\.sync_to_async)$/,
    carries: anyOf([
      /\.(join|joinpath|substitute|safe_substitute)$/,
      /\.(unquote(_plus)?|urljoin|urlparse|urlsplit|parse_qs)$/,
      /\.((urlsafe_)?b64decode|decompress|fromhex|unhexlify)$/,
      /\.(BytesIO|StringIO|Path|PurePath|abspath|normpath|realpath|expanduser)$/,
      /^(compile|json\.loads?|shlex\.split)$/,
    ]),
    formats: { "{": /\.format$/ },
    adds: /^(append|extend|insert|add)$/,
    writes: /^write$/,
    cleans: anyOf([
      /^(size|count|index|find|hex|hexdigest|stem|suffix)$/,
      /^(temporary_file_path|REMOTE_ADDR|endswith|content_length)$/,
    ]),
    verifies: /^(int|float|uuid\.UUID|ipaddress\.\w+|decimal\.Decimal)$|\.(strptime|fromisoformat)$/,
    disarms: ({ named }) => (/^(int|float|bool)$/.test(named.get("type")?.path ?? "") ? FLAWS : []),
    exits: /^(\w+\.)*abort$|^(sys\.)?exit$/,
    random: /^random\.(Random\(\)\.)?(random|randint|randrange|choices?|sample|getrandbits|randbytes)$/,
  },
  route: ({ paths, args }) =>
    paths.some((path) => /^django[\w.]*\.((re_)?path|url)$|\.add_url_rule$/.test(path))
      ? capturesIn(args[0]?.text ?? "")
      : undefined,
  renders({ paths, args, named }) {
    const name = paths.some((path) =>
      /^(django|flask)[\w.]*\.render(_template|_to_string)?$|\.TemplateResponse$/.test(path),
    )
      ? args.findIndex(({ text }) => text !== undefined)
      : -1;
    const context = args[name + 1] ?? named.get("context");
    return name < 0 ? undefined : { template: args[name]?.text, variables: context?.fields ?? named };
  },
};
