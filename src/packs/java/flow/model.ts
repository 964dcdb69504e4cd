// Spring, servlets and JAX-RS, with JDBC, JPA and Hibernate.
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
  receiver,
} from "../../common/sinks.js";
import type { Argument, FlowModel, Sink, SourceFiles } from "../../flow.js";
import { JavaLowering } from "./lower.js";

const REQUEST = "ServletRequest";
const WRITER = anyOf([
  /ServletResponse\.getWriter\(\)\.(print\w*|write|append|format)$/,
  /ServletResponse\.getOutputStream\(\)\.(print\w*|write|append|format)$/,
]);
const isQuery = (value: Argument | undefined): boolean => isStatement(value) || /^\s*from\s/i.test(value?.text ?? "");

const sinks: Sink[] = [
  {
    flaw: "sql",
    callee: /\.(execute(Query|Update|LargeUpdate)|prepare(Statement|Call)|create(Native|SQL)Query|addBatch)$/,
  },
  {
    flaw: "sql",
    callee: anyOf(
      [
        /(Statement(\(\))?\.execute|(Jdbc|JDBC)\w{0,40}\.(query\w*|update|batchUpdate|execute|sql))$/,
        /(EntityManager|Session)\.createQuery$/,
      ],
      "i",
    ),
  },
  { flaw: "sql", callee: /\.(execute|query\w*|update|createQuery|sql|fetch)$/, takes: only(isQuery) },
  {
    flaw: "command",
    callee: /Runtime(\.getRuntime\(\))?\.exec$|(^|\.)ProcessBuilder(\(\))?(\.command)?$/,
    takes: (call) => (call.name === "exec" ? commandLine({ ...call, args: call.args.slice(0, 1) }) : commandLine(call)),
  },
  // Its second argument is the program's environment.
  {
    flaw: "command",
    callee: /Runtime(\.getRuntime\(\))?\.exec$/,
    takes: ({ args }) => flattened([args[1]]),
    isDoubtful: true,
  },
  {
    flaw: "code",
    callee: anyOf([
      /(ScriptEngine|getEngineBy\w{1,40}\(\))\.eval$|GroovyShell(\(\))?\.(evaluate|parse)$/,
      /\.parseExpression$|(MVEL|Ognl)\.(eval|getValue)$/,
    ]),
  },
  { flaw: "template", callee: /Velocity(Engine)?(\(\))?\.evaluate$/, takes: at(-1) },
  { flaw: "template", callee: /\.(compileInline|getLiteralTemplate)$|Jinjava(\(\))?\.render$/ },
  { flaw: "template", callee: /^freemarker\.Template$|StringTemplateLoader(\(\))?\.putTemplate$/, takes: at(1) },
  { flaw: "xpath", callee: /(XPath|newXPath\(\))\.(compile|evaluate)$/ },
  { flaw: "deserialization", callee: /(^|\.)(ObjectInputStream|XMLDecoder|SerializationUtils\.deserialize)$/ },
  // Their later releases load only what is allowed.
  {
    flaw: "deserialization",
    callee: /Yaml(\(\))?\.load(All)?$|XStream(\(\))?\.fromXML$|(^|\.)JSON\.parse(Object)?$/,
    isDoubtful: true,
  },

  {
    flaw: "path",
    callee: anyOf([
      /(^|\.)(File(Input|Output)Stream|File(Reader|Writer)|RandomAccessFile|(FileSystem|Url|Path)Resource)$/,
      /\.transferTo$/,
    ]),
  },
  {
    flaw: "path",
    callee: anyOf([
      /(^|\.)Files\.(read\w+|write\w*|new\w+|lines|delete\w*|list)$/,
      /(^|\.)FileUtils\.(read|write|delete|open)\w+$/,
    ]),
  },
  {
    flaw: "path",
    callee: /(^|\.)Files\.(copy|move)$/,
    takes: only((value) => !/Stream\(\)$/.test(value?.path ?? ""), every),
  },
  { flaw: "path", callee: /(^|\.)File(\(\))?\.(delete|createNewFile|listFiles|renameTo)$/, takes: receiver },
  { flaw: "path", callee: /(^|\.)File(\(\))?\.exists$/, takes: receiver, isDoubtful: true },

  { flaw: "url", callee: /\.(openConnection|openStream)$/, takes: receiver },
  {
    flaw: "url",
    callee: anyOf([
      /RestTemplate(\(\))?\.(\w+For(Object|Entity|Location)|exchange|put|delete)$/,
      /(^|\.)(Http(Get|Post|Put)|(Get|Post)Method|Jsoup\.connect)$/,
      /(^|\.)(Request\.(Get|Post)|HttpRequest\.newBuilder)$/,
      /(HttpRequest\.newBuilder|Request\.Builder|(Web|Rest)Client)[\w.()]{0,160}\.(uri|url)$/,
    ]),
  },
  { flaw: "redirect", callee: /\.sendRedirect$|(^|\.)RedirectView$/ },
  { flaw: "page", callee: WRITER, takes: only(isMarkup, every) },
  {
    flaw: "page",
    callee: WRITER,
    takes: (call) => call.args.flatMap((each) => (isBuilt(each) ? each : flattened([each]))),
    isDoubtful: true,
  },
  { flaw: "page", callee: /Response(Entity)?[\w.()]{0,160}\.(ok|body|entity)$/, takes: only(isMarkup) },
];

/** A package's files are in a folder of its name, under any of the source roots. */
function locate(module: string, _from: string, files: SourceFiles): readonly string[] {
  const tail = module.replaceAll(".", "/");
  return module === "" ? [] : files.foldersEndingIn(tail).flatMap((folder) => files.in(folder));
}

export const javaFlow: FlowModel = {
  prefix: "java",
  isEntry: (text) =>
    /ServletRequest\b|@\w{1,9}Mapping\b|@Path\b|@Controller\b|Random(StringUtils)?\b|Math\.random/.test(text),
  defines: /(?:\b(?:class|interface|enum|record) |[\w>\]] (?=\w{1,80} ?\())(\w+)/g,
  lower: (tree) => new JavaLowering(tree).step(tree),
  locate,
  hasPackages: true,
  hasImplicitReceiver: true,
  hasFullNames: true,
  wrappers: /^(var|final|void|Optional|(Array)?List|Set|Collection|(Hash)?Map|Mono|Flux|String|Object|byte|char)$/,
  plainTypes: anyOf([
    /^(int|Integer|[lL]ong|[sS]hort|[dD]ouble|[fF]loat)$/,
    /^([bB]oolean|Big\w+|UUID|Date|Local\w+|Instant|Pageable)$/,
    /^(Year(Month)?|Month(Day)?|DayOfWeek|(Offset|Zoned)(Date)?Time|Zone(Id|Offset))$/,
    /^(Duration|Period|Direction)$/,
  ]),
  sources: [
    {
      path: new RegExp(
        String.raw`${REQUEST}\.get(Parameter\w*|Header\w*|Cookies|QueryString|InputStream|Reader|Parts?)$`,
      ),
    },
    { path: /(^|\.)(WebUtils\.getCookie|ServletRequestUtils\.get\w*StringParameter)$/ },
    {
      path: new RegExp(String.raw`${REQUEST}\.get(PathInfo|RequestURI)$`),
      safeFor: ["url", "redirect"],
      isDoubtful: true,
    },
  ],
  sinks,
  library: {
    keeps: anyOf([
      /^(toString|trim|strip|to(Lower|Upper)Case|orElse\w*)$/,
      /^(normalize|to(Absolute)?Path|toFile|toUR[LI]|toUri|stream|chars)$/,
      /^(get(Canonical|Absolute)(Path|File)|toRealPath)$/,
    ]),
    wraps: anyOf([
      /(^|\.)(String(\.valueOf)?|Optional\.of\w*|String(Builder|Buffer)|ArrayList|Pattern\.compile)$/,
      /(^|\.)(requireNonNull(Else)?|checkNotNull|firstNonNull|defaultIfNull|nullToEmpty)$/,
      /(^|\.)(Validate\.not(Null|Empty|Blank)|Objects\.toString)$/,
      /(^|\.)StringUtils\.((trim|strip|default|substring)\w*|cleanPath|(lower|upper)Case|capitalize)$/,
    ]),
    carries: anyOf([
      /\.(join|concat|resolve)$|(^|\.)(File|Paths\.get|Path\.of|UR[LI](\.create)?|URLDecoder\.decode)$/,
      /(^|\.)(ByteArrayInputStream|InputStreamReader|Scanner)$/,
      /(^|\.)((Buffered|String)Reader|BufferedInputStream|IOUtils\.to\w+)$/,
      /Base64[\w.()]{0,160}\.(decode|decodeBase64|wrap)$|\.readValue$/,
    ]),
    formats: { "%": /String\.format$|\.formatted$/, "{": /MessageFormat\.format$/ },
    lists: /(^|\.)(Arrays\.asList|List\.of)$/,
    adds: /^(add|addAll|put|push)$/,
    writes: /^append$/,
    cleans: anyOf([
      /^(length|size|getSize|isEmpty|isBlank|hashCode|indexOf)$/,
      /^(lastIndexOf|endsWith|getFileName|hasMoreElements)$/,
    ]),
    verifies: /(Integer|Long|Double)\.(parse\w+|valueOf)$|UUID\.fromString$|LocalDate\w{0,40}\.parse$/,
    exits: /^System\.exit$/,
    random: anyOf([
      /(^|\.)(Math\.random|(Random(\(\))?|ThreadLocalRandom\.current\(\))\.next\w+)$/,
      /(^|\.)RandomStringUtils\.random\w*$/,
    ]),
  },
};
