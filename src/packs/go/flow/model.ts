// net/http with chi or gorilla, and Gin, Echo and Fiber.
import { folderOf, join, upFrom } from "../../../core/paths.js";
import { anyOf } from "../../../core/patterns.js";
import {
  at,
  commandLine,
  every,
  flattened,
  isBuilt,
  isMarkup,
  isStatement,
  only,
  programIn,
} from "../../common/sinks.js";
import { type FlowModel, HOLE, type Sink, type SourceFiles } from "../../flow.js";
import { GoLowering } from "./lower.js";

const REQUEST = String.raw`^(http\.Request|gin\.Context\.Request|echo\.Context\.Request\(\))`;
const CONTEXT = String.raw`^(gin\.Context|echo\.Context|fiber\.Ctx)`;
const WRITER = /^(http\.ResponseWriter|gin\.Context\.Writer)\.Write(String)?$/;
const DATABASE = String.raw`(^|\.)\w*(db|database|tx|conn|pool)(\(\))?(\.\w+\(\))*`;

/** The statement comes after a context or a destination, if there is one. */
const statement: Sink["takes"] = ({ name, args, paths }) => {
  if (paths.some((path) => /(stmt|statement|Prepare\w{0,40}\(\))\.\w+$/i.test(path))) return [];
  const hasContext = name.endsWith("Context") || /[cC]ontext/.test(args[0]?.path ?? "");
  return [args[Number(hasContext) + Number(/^(Select|Get)/.test(name))]];
};

const sinks: Sink[] = [
  {
    flaw: "sql",
    callee: new RegExp(String.raw`${DATABASE}\.(Query(Row)?x?|(Must)?Exec|Prepare|Raw|Order)(Context)?$`, "i"),
    takes: statement,
  },
  {
    flaw: "sql",
    callee: /\.(Query(Row)?x?|(Must|Named)?Exec|Prepare|Raw|Select|Get)(Context)?$/,
    takes: only(isStatement, statement),
  },
  // These also take structs and maps, which are safe.
  {
    flaw: "sql",
    callee: new RegExp(String.raw`${DATABASE}\.(Where|Or|Having|Joins|Group)$`, "i"),
    takes: only(isBuilt),
  },
  { flaw: "command", callee: /^(exec\.Command|syscall\.Exec|os\.StartProcess)$/, takes: commandLine },
  { flaw: "command", callee: /^exec\.CommandContext$/, takes: ({ args }) => programIn(flattened(args.slice(1))) },
  { flaw: "template", callee: /^template\.(New\(\)|Template)[\w.()]{0,160}\.Parse$/ },
  { flaw: "code", callee: /\.(RunString|DoString)$|^plugin\.Open$/ },
  { flaw: "deserialization", callee: /^gob\.NewDecoder$/, isDoubtful: true },
  { flaw: "markup", callee: /^template\.(HTML|HTMLAttr|JS)$/ },
  { flaw: "page", callee: WRITER, takes: only(isMarkup) },
  // With no type set, the server guesses one from the first bytes.
  { flaw: "page", callee: WRITER, takes: only((value) => value?.text?.startsWith(HOLE) ?? true), isDoubtful: true },
  { flaw: "page", callee: new RegExp(String.raw`${CONTEXT}\.(Data|HTML|HTMLBlob)$`), takes: only(isMarkup, at(-1)) },
  { flaw: "path", callee: /^(os|ioutil)\.(Create|Open(File)?|(Read|Write)File|ReadDir|Remove(All)?)$/ },
  { flaw: "path", callee: /^os\.Rename$/, takes: every },
  { flaw: "path", callee: new RegExp(String.raw`${CONTEXT}\.(File|FileAttachment|Attachment|SendFile|Download)$`) },
  { flaw: "path", callee: /\.Save(Uploaded)?File$/, takes: at(1) },
  // It refuses ".." in the URL's own path.
  { flaw: "path", callee: /^http\.ServeFile$/, takes: only((file) => !file?.path?.endsWith("URL.Path"), at(2)) },
  { flaw: "url", callee: /^http(\.DefaultClient|\.Client)?\.(Get|Head|Post|PostForm)$/ },
  { flaw: "url", callee: /^(http\.NewRequest|net\.Dial(Timeout)?)$/, takes: at(1) },
  { flaw: "url", callee: /^http\.NewRequestWithContext$/, takes: at(2) },
  { flaw: "redirect", callee: /^http\.Redirect$/, takes: at(2) },
  { flaw: "redirect", callee: new RegExp(String.raw`${CONTEXT}\.Redirect$`), takes: at(-1) },
];

function locate(module: string, from: string, files: SourceFiles): readonly string[] {
  for (const folder of upFrom(folderOf(from))) {
    const manifest = join(folder, "go.mod");
    const own = files.has(manifest) ? /^module[ \t]+"?([^\s"]+)/m.exec(files.text(manifest))?.[1] : undefined;
    if (own && `${module}/`.startsWith(`${own}/`)) return files.in(join(folder, module.slice(own.length + 1)));
  }
  return module.startsWith(".") ? files.in(join(folderOf(from), module)) : [];
}

export const goFlow: FlowModel = {
  prefix: "go",
  settings: /(^|\/)go\.mod$/,
  isEntry: (text) => /\b(http\.Request|gin\.Context|echo\.Context|fiber\.Ctx)\b|"math\/rand/.test(text),
  defines: /^(?:func (?:\([^)\n]{0,200}\) )?|type |var |const |\t(?=\w{1,80} {1,40}(?:=|struct|interface)))(\w+)/gm,
  lower: (tree) => new GoLowering(tree).step(tree),
  locate,
  hasPackages: true,
  wrappers: /^(map|chan|string|byte|any|interface|error|struct)$/,
  plainTypes: /^(u?int\d*|float\d+|bool|Time|Duration|UUID)$/,
  sources: [
    {
      path: new RegExp(
        String.raw`${REQUEST}\.((Post)?Form(Value)?|PathValue|Header|Body|Cookie|Referer|UserAgent|URL\.(Query|RawQuery))$`,
      ),
    },
    {
      path: new RegExp(
        String.raw`${CONTEXT}\.((Default|Get)?(Query|PostForm)(Array|Map)?|QueryParams?|FormValue|GetHeader|GetRawData|Cookies?|Body)$`,
      ),
    },
    { path: new RegExp(String.raw`${CONTEXT}\.(Params?|(Should|Must)?Bind\w*|(Body|Query)Parser)$`) },
    { path: /^(fiber\.Ctx\.Get|chi\.URLParam|mux\.Vars|httprouter\.Params\.ByName)$/ },
    // The standard router redirects a path that holds "..".
    { path: new RegExp(String.raw`${REQUEST}\.URL\.Path$`), safeFor: ["url", "redirect", "path"] },
  ],
  sinks,
  library: {
    keeps: /^(String|Bytes)$/,
    wraps: /^(string|strings\.(Trim\w*|To(Lower|Upper))|template\.Must|regexp\.MustCompile)$/,
    carries: anyOf([
      /^(fmt\.Sprint(ln)?|strings\.(Join|Split\w*|Fields|Cut|NewReader))$/,
      /^(file)?path\.(Join|Clean|Abs|FromSlash)$/,
      /^url\.((Query|Path)Unescape|Parse\w*)$/,
      /^(io(util)?\.(ReadAll|LimitReader)|bytes\.New\w+|json\.NewDecoder)$/,
      /^base64\.\w+\.DecodeString$/,
    ]),
    formats: { "%": /^fmt\.Sprintf$/ },
    adds: /^$/,
    writes: /^Write(String|Byte|Rune)?$/,
    fills: /\.(Unmarshal|Decode|(Should|Must)?Bind\w*|(Body|Query)Parser)$/,
    cleans: /^(Size|Len|Close)$/,
    verifies: /^(strconv\.(Atoi|Parse\w+)|uuid\.(Must)?Parse|net(ip)?\.Parse(IP|Addr|CIDR)|time\.Parse)$/,
    // Cleaning a path that starts at the root takes out every "..".
    disarms: ({ name, args: [first] }) =>
      /^(Clean|Join)$/.test(name) && /^\/\0?$/.test(first?.text ?? "") ? ["path"] : [],
    exits: /^(panic|os\.Exit|log\.(Fatal|Panic)\w*)$/,
    random: /^math\.rand(\.New\(\))?\.(Int\w*|Uint\w*|Float\d+|N|Perm)$/,
  },
};
