// Tells a failure for want of something on this machine from one of the code. Where it can, it checks that the thing is absent.
import type { Lack } from "../core/lack.js";
import { nameOf } from "../core/paths.js";
import { capturesOf, matchesAny } from "../core/patterns.js";
import { lines } from "../core/text.js";
import { type Failure, unsetVariables } from "../packs/failure.js";
import { idiom, packFor, packOf } from "../packs/registry.js";
import { which } from "../system/environment.js";
import { refusedOn } from "./services.js";

/** The test compared two values, so it got as far as the code. */
const IS_ASSERTION = /^\s*(\w*Assertion\w*|assert|Error: expect|expected)\b/i;

const REFUSED = /connection refused|ECONNREFUSED|Connect call failed|Can't connect to \w+ server|Can't reach database/i;
const PORT = [
  /\bport[ =](\d{1,5})\b/gi,
  /(?:localhost|\d\.\d{1,3}|::1\]?)`?:`?(\d{1,5})\b/g,
  /Connect call failed \('[^']{1,60}', (\d+)/g,
];
const NO_SOCKET = /(\/(?:var\/)?run\/[\w./-]{1,200})\b.{0,40}[Nn]o such file/;
const NO_HOST = [
  /getaddrinfo (?:ENOTFOUND|EAI_AGAIN) ([\w.-]+)/g,
  /(?:translate host name|Failed to resolve(?: host)?) ["']([\w.-]+)/gi,
  /dial tcp: lookup ([\w.-]+)/g,
];
const NO_NETWORK = /in name resolution|Name or service not known|[Nn]etwork is unreachable|audit endpoint/;
const NO_DOCKER = [
  /connect to the [Dd]ocker daemon|Could not find a (working container runtime|valid Docker)/,
  /Error while fetching server API version|Docker not found/,
];
const NO_BROWSER: [RegExp, string][] = [
  [
    /Executable doesn't exist at|Host system is missing|distribution '\w+' is not found/,
    "playwright install --with-deps",
  ],
  [/Could not find (Chrome|Chromium|expected browser)|Browser was not found at/, "puppeteer browsers install"],
  [/No version of Cypress is installed|Cypress (binary is missing|executable not found)/, "cypress install"],
];
const NO_DRIVER = /Unable to (obtain|locate) driver|executable needs to be in PATH|cannot find Chrome binary/;
const NO_LIBRARY = [/\b(lib[\w.+-]{1,100}): cannot open shared object file/g, /Library not loaded: (\S+)/g];
const NO_PROGRAM = [
  /(?:sh|bash|env): (?:(?:line )?\d+: )?['‘]?([\w.+-]{1,100})['’]?: (?:.{0,8}not found|No such)/g,
  /\bspawn(?:Sync)? ([\w.+-]{1,100})(?: ENOENT|',\n *path:)/g,
  /"([\w.+-]{1,100})": executable file not found/g,
  /no program is called '([\w.+-]{1,100})'/g,
];
const SAYS_UNSET =
  /\b(not (set|defined|found|present)|unset|missing|required|must be (set|defined|provided)|set the)\b/i;
const SAYS_VARIABLE = /\benv(ironment)?\b|\bnot set\b|\bbe set\b/i;
const VARIABLE = /\b[A-Z][A-Z\d]{0,40}(?:_[A-Z\d]{1,40}){1,9}\b/g;

const before = (what: string): string => `${what} in a step before zero-check.`;

export function lackIn(failure: Failure): Lack | undefined {
  const { message, project } = failure;
  if (IS_ASSERTION.test(message)) return undefined;
  return (
    (project && packFor(project).lackIn?.(failure)) ??
    browserIn(failure) ??
    serverIn(failure) ??
    programIn(message) ??
    variablesIn(failure)
  );
}

function browserIn({ message, project }: Failure): Lack | undefined {
  const command = NO_BROWSER.find(([pattern]) => pattern.test(message))?.[1];
  const cause = "the browser that they drive is not installed";
  const launcher = (project && packFor(project).launcher) ?? "";
  if (command) return { cause, remedy: before(`Run \`${`${launcher} ${command}`.trim()}\``) };
  return NO_DRIVER.test(message) ? { cause, remedy: before("Install the browser and its driver") } : undefined;
}

function serverIn({ message, path, repo }: Failure): Lack | undefined {
  if (matchesAny(NO_DOCKER, message))
    return { cause: "Docker is not running", remedy: "Run on a machine with Docker." };
  const socket = NO_SOCKET.exec(message)?.[1];
  if (socket && !repo.exists(socket))
    return { cause: `nothing listens on ${socket}`, remedy: before("Start that server") };
  const refusal = REFUSED.exec(message)?.[0];
  if (refusal) {
    // A test that spells the words out is about that very error.
    if (path && repo.text(path)?.includes(refusal)) return undefined;
    const [port] = capturesOf(PORT, message);
    return refusedOn(port === undefined ? undefined : Number(port), repo);
  }
  const [host] = capturesOf(NO_HOST, message);
  if (!host && !NO_NETWORK.test(message)) return undefined;
  return {
    cause: `${host ? `the host ${host}` : "the network"} cannot be reached`,
    remedy:
      "Run where it can be reached, or point the tests at localhost through the project's `env`, and start a server there.",
  };
}

function programIn(message: string): Lack | undefined {
  const [library] = capturesOf(NO_LIBRARY, message);
  if (library)
    return {
      cause: `the system library ${library} is missing`,
      remedy: before(`Install the package that has ${library},`),
    };
  const program = capturesOf(NO_PROGRAM, message).find((name) => !which(name));
  return program ? { cause: `${program} is not installed`, remedy: before(`Put ${program} on PATH`) } : undefined;
}

function variablesIn(failure: Failure): Lack | undefined {
  const { message, path, line: at = 0, repo } = failure;
  // Some languages give an empty value for a variable that is not set, so only the failing line names it.
  const onLine = /\bundefined\b|Invalid URL/.test(message) && path ? (lines(repo.text(path) ?? "")[at - 1] ?? "") : "";
  const said = message.split("\n").filter((line) => SAYS_UNSET.test(line));
  const certain = said.filter((line) => SAYS_VARIABLE.test(line)).flatMap((line) => line.match(VARIABLE) ?? []);
  const possible = [
    ...capturesOf(idiom("unsetVariable", path), message),
    ...said.flatMap((line) => line.match(VARIABLE) ?? []),
  ];
  const names = [
    ...new Set([
      ...certain,
      ...capturesOf(idiom("variableLookup", path), onLine),
      ...possible.filter((name) => isVariable(name, failure)),
    ]),
  ];
  return unsetVariables(
    names.filter((name) => !failure.isSet(name)),
    failure,
  );
}

const listedIn = new WeakMap<object, Set<string>>();

/** Whether the project reads the name from the environment, or lists it for that. A key of any other table looks the same. */
function isVariable(name: string, { repo, project }: Failure): boolean {
  const namesIn = (file: string): string[] => {
    if (/^\.env|^env\./.test(nameOf(file))) return repo.text(file)?.match(/\w+/g) ?? [];
    return packOf(file) ? capturesOf(idiom("variableLookup", file), repo.text(file) ?? "") : [];
  };
  const files = (): string[] =>
    project ? [...repo.files.filter((file) => !packOf(file)), ...repo.own(project)] : [...repo.files];
  const names = listedIn.get(project ?? repo) ?? new Set(files().flatMap(namesIn));
  listedIn.set(project ?? repo, names);
  return names.has(name);
}
