// Axum, Actix Web and Rocket, with sqlx, Diesel, rusqlite and tokio-postgres.
import { folderOf, join, nameOf, upFrom } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import { at, every, flattened, isMarkup, isStatement, only, scriptIn } from "../../common/sinks.js";
import type { FlowModel, Sink, SourceFiles } from "../../flow.js";
import { RustLowering } from "./lower.js";

const sinks: Sink[] = [
  {
    flaw: "sql",
    callee: anyOf([
      /^sqlx\.(query(_as|_scalar)?(_with)?|raw_sql|AssertSqlSafe)$/,
      /^(diesel[\w.]*\.)?sql_query$|^diesel\.dsl\.sql$/,
    ]),
  },
  {
    flaw: "sql",
    callee: anyOf([
      /QueryBuilder(\.new\(\)[\w.()]{0,160}\.push|\.new)$/,
      /\.(execute_batch|batch_execute|simple_query|execute_unprepared)$/,
    ]),
  },
  {
    flaw: "sql",
    callee: /\.(execute|query\w*|prepare\w*|exec\w*|fetch_\w+|from_string)$/,
    takes: only(isStatement, ({ args }) => args.slice(0, 2)),
  },
  { flaw: "command", callee: /(^|process\.)Command\.new$/ },
  {
    flaw: "command",
    callee: /Command\.new[\w.()]{0,160}\.args?$/,
    takes: ({ receiver, args }) =>
      scriptIn(flattened([receiver, ...args])).filter((word) => flattened(args).includes(word)),
  },
  {
    flaw: "path",
    callee: anyOf([
      /(^|\.)fs\.(read(_to_string|_dir)?|write|remove_(file|dir(_all)?))$/,
      /(^|\.)(Named)?File\.(open(_async)?|create)$/,
    ]),
  },
  { flaw: "path", callee: /OpenOptions\.new\(\)[\w.()]{0,160}\.open$/ },
  { flaw: "path", callee: /(^|\.)fs\.(copy|rename)$/, takes: every },
  { flaw: "url", callee: /^(reqwest|ureq|awc)[\w.()]{0,160}\.(get|post|put|patch|delete|head)$/ },
  { flaw: "redirect", callee: /(^|\.)Redirect\.(to|temporary|permanent|found)$/ },
  { flaw: "page", callee: /(^|\.)(Raw)?Html(\.new|\.from)?$/ },
  { flaw: "page", callee: /Response[\w.()]{0,160}\.body$/, takes: only(isMarkup) },
  { flaw: "markup", callee: /(^|\.)PreEscaped$/ },
  { flaw: "template", callee: /Tera\.one_off$|\.(render_str|render_template|template_from_str)$/ },
  { flaw: "template", callee: /\.(add_raw_template|register_template_string)$/, takes: at(1) },
  { flaw: "code", callee: /^(rhai|mlua|rlua)[\w.()]{0,160}\.(eval|run|load)$/ },
  // These run no code, and trust the lengths that they are given.
  { flaw: "deserialization", callee: /^(bincode\.deserialize(_from)?|serde_pickle\.from_\w+)$/, isDoubtful: true },
  { flaw: "deserialization", callee: /^rkyv\.(archived_root|\w+_unchecked)$/ },
];

function locate(module: string, from: string, files: SourceFiles): readonly string[] {
  const isRoot = /^(mod|lib|main)\.rs$/.test(nameOf(from));
  const own = isRoot ? folderOf(from) : from.slice(0, -".rs".length);
  const crate = upFrom(folderOf(from)).find((folder) => nameOf(folder) === "src") ?? folderOf(from);
  const [first = "", ...rest] = module.split(".");
  if (module === "self") return [from];
  const start = { crate, self: own, super: folderOf(own) }[first];
  // Another name is a module beside this one, or a crate of the repository's.
  const others = [first, first.replaceAll("_", "-")]
    .flatMap((name) => files.endingIn(`${name}/src/lib.rs`, from))
    .map(folderOf);
  const bases = (start ? [start] : [join(own, first), ...others]).map((base) =>
    join(base, ...rest.map((name) => (name === "super" ? ".." : name))),
  );
  const found = bases.map((base) =>
    [`${base}.rs`, ...["mod", "lib", "main"].map((name) => join(base, `${name}.rs`))].filter((file) => files.has(file)),
  );
  return found.find((each) => each.length > 0) ?? [];
}

const ENTRY = anyOf([
  /\b(axum|actix_web|rocket|poem|warp|fastrand|SmallRng|seed_from_u64)\b/,
  /#\[(get|post|put|patch|delete)\(/,
]);

export const rustFlow: FlowModel = {
  prefix: "rust",
  isEntry: (text) => ENTRY.test(text),
  defines: /\bfn (\w+)/g,
  lower: (tree) => new RustLowering(tree).step(tree),
  locate,
  separator: ".",
  wrappers: anyOf([
    /^(mut|dyn|impl|Option|Result|Vec|Box|Arc|Rc|Mutex|RwLock|Cow|HashMap|String|str)$/,
    /^(Query|Path|Json|Form|Data|State|Extension)$/,
  ]),
  plainTypes: /^([iu](8|16|32|64|128|size)|f32|f64|bool|Uuid|NaiveDate(Time)?|DateTime|Decimal|IpAddr)$/,
  sources: [
    { path: /^actix_web\.HttpRequest\.(match_info|query_string|headers|cookie)$|^axum[\w.]*\.HeaderMap\.get$/ },
    { path: /^warp\.(path\.param|query|body\.(json|form))$/ },
  ],
  sinks,
  library: {
    keeps: anyOf([
      /^(unwrap(_or\w*)?|expect|ok|ok_or(_else)?|map_err|context)$/,
      /^(with_context|clone|cloned|lock|get_ref|into(_inner)?)$/,
      /^to_(string|owned|str|(ascii_)?(lower|upper)case|path_buf)$/,
      /^(as_(str|ref|deref|bytes|path)|trim|(into_)?iter|collect|chars)$/,
    ]),
    wraps: /^(Some|Ok|(Box|Arc|Rc)\.new)$|(^|\.)(String|PathBuf|Path|Regex)\.(from|new|from_utf8(_lossy)?)$/,
    carries: anyOf([
      /\.(join|concat|canonicalize|and)$|^serde_\w+\.from_\w+$/,
      /(coding|base64|STANDARD)\.decode$|\.from_query$|[uU]rl\w*\.parse$/,
    ]),
    formats: { "{": /^format!$/ },
    lists: /^vec!$|Command\.new$/,
    adds: /^(args?|push)$/,
    writes: /^push_str$/,
    cleans: /^(len|is_empty|parse|file_stem|extension|components|ends_with|count|is_some|is_none)$/,
    // A path's last part is harmless, and what a client calls its upload is not.
    disarms: ({ name, paths }) =>
      name === "file_name" && !paths.some((path) => /multipart|field/i.test(path)) ? ["path"] : [],
    verifies: /Uuid\.parse_str$/,
    exits: /^(panic|unreachable|todo|unimplemented)!$/,
    // rand's usual generators are cryptographic, unless they are given a small seed.
    random: /^fastrand\.\w+$|(SmallRng\.\w+|\.seed_from_u64)\(\)\.(gen|random|next_u|sample)\w*$/,
  },
};
