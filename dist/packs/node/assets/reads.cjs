// Preloaded into every Node process of a task, it logs what each one reads. runtime/reads.ts describes the log.
// It sits below `fs`, on the binding that the module loaders use too, so tests and mocks meet the usual functions.
const fs = require("node:fs");
const { ChildProcess } = require("node:child_process");
const Module = require("node:module");
const path = require("node:path");
const process = require("node:process");
const { threadId } = require("node:worker_threads");

const { existsSync, readFileSync, statSync, writeSync } = fs;
// Tests may replace it.
const cwd = process.cwd.bind(process);
const log = openLog();
const seen = new Set();
let isBusy = false;

/** A child may have been given this file without the variable, or run as another user. Its parent has said so. */
function openLog() {
  try {
    return fs.openSync(process.env.ZERO_CHECK_READS, "a");
  } catch {
    return undefined;
  }
}

function emit(kind, text = "") {
  if (log === undefined || seen.has(kind + text)) return;
  seen.add(kind + text);
  quietly(() => writeSync(log, `${kind}${path.isAbsolute(text) && existsSync(text) ? "+" : "-"}${text}\0`));
}

const isName = (value) => typeof value === "string" || ArrayBuffer.isView(value);
// Not normalised, since ".." after a link is not the folder before it.
const absolute = (name) => (path.isAbsolute(`${name}`) ? `${name}` : `${cwd()}${path.sep}${name}`);
const read = (name) => seen.has(`write ${absolute(name)}`) || emit("read ", absolute(name));
const anything = () => emit("anything ");

/** Node reads the nearest package.json, to learn a module's type, where no wrapper sees it. */
function readScope(file) {
  const folder = path.dirname(file);
  if (folder === file || seen.has(`scope ${folder}`)) return;
  seen.add(`scope ${folder}`);
  read(path.join(folder, "package.json"));
  readScope(folder);
}

function opened(name, flags) {
  const { O_TRUNC, O_EXCL } = fs.constants;
  if (flags & O_TRUNC && !(flags & O_EXCL)) return emit("write ", absolute(name));
  read(name);
  if (/\.[cm]?[jt]sx?$/.test(name)) readScope(absolute(name));
}

function found(name) {
  read(name);
  if (`${name}`.includes("node_modules")) read(path.join(`${name}`, "package.json"));
}

const LOOKS = `access existsSync stat lstat statfs readlink realpath internalModuleReadJSON getFormatOfExtensionlessFile
  unlink rmdir rmSync mkdir chmod chown lchown utimes lutimes`.split(/\s+/);
const EFFECTS = {
  ...Object.fromEntries(LOOKS.map((name) => [name, read])),
  open: opened,
  openFileHandle: opened,
  readFileUtf8: opened,
  writeFileUtf8: (name, _data, flags) => opened(name, flags),
  internalModuleStat: found,
  readdir: (name) => emit("list ", absolute(name)),
  rename: (from, to) => [emit("alias ", absolute(from)), emit("write ", absolute(to))],
  copyFile: (from, to) => [read(from), emit("write ", absolute(to))],
  link: (target) => emit("alias ", absolute(target)),
  symlink: (target, name) => emit("alias ", path.resolve(path.dirname(absolute(name)), `${target}`)),
  mkdtemp: (start) => read(path.dirname(`${start}x`)),
  legacyMainResolve: () => undefined,
};

function before(owner, name, note) {
  const original = owner[name];
  if (typeof original !== "function") return;
  owner[name] = new Proxy(original, {
    apply(target, self, args) {
      try {
        if (!isBusy) note(...args);
      } catch {
        // Such as a working folder that is gone. The test must not notice.
        process.off("exit", anything).on("exit", anything);
      }
      return Reflect.apply(target, self, args);
    },
  });
}

function binding(name) {
  const { noDeprecation } = process;
  if (!noDeprecation) process.noDeprecation = true;
  try {
    return process.binding(name);
  } finally {
    if (!noDeprecation) process.noDeprecation = noDeprecation;
  }
}

/** Reads each place where `require` would look, up to the first file. */
function findsIn(folder, request) {
  const kindOf = (file) => {
    read(file);
    return quietly(() => (existsSync(file) ? (statSync(file).isFile() ? "file" : "folder") : undefined));
  };
  if (folder !== "" && !kindOf(folder)) return false;
  const [base, endings] = [path.resolve(folder, request), Object.keys(Module._extensions)];
  if (!/^\.|^\//.test(request))
    read(path.join(folder, ...request.split("/", request[0] === "@" ? 2 : 1), "package.json"));
  if (!/(^|\/)\.{0,2}$/.test(request) && ["", ...endings].some((ending) => kindOf(base + ending) === "file"))
    return true;
  if (kindOf(base) !== "folder") return false;
  read(path.join(base, "package.json"));
  return endings.some((ending) => kindOf(path.join(base, `index${ending}`)) === "file");
}

function watchFiles() {
  const calls = binding("fs");
  for (const name of Object.keys(calls).filter((each) => /^[a-z]/.test(each))) {
    before(calls, name, (first, ...rest) => {
      // In some releases, the binding itself comes first.
      const args = first === calls ? rest : [first, ...rest];
      if (isName(args[0])) (EFFECTS[name] ?? anything)(...args);
    });
  }
  // Node 20 looks for a CommonJS module through a copy of the binding's function.
  before(Module, "_findPath", (request, folders) =>
    (path.isAbsolute(request) ? [""] : (folders ?? [])).some((folder) => findsIn(folder, request)),
  );
  for (const owner of [fs, fs.promises]) before(owner, "opendir", (name) => emit("list ", absolute(name)));
  before(fs, "opendirSync", (name) => emit("list ", absolute(name)));
  before(fs, "openAsBlob", read);
  before(process, "loadEnvFile", (name = ".env") => read(name));
  before(process, "dlopen", (_module, file) => [read(file), anything()]);
}

function quietly(action) {
  isBusy = true;
  try {
    return action();
  } finally {
    isBusy = false;
  }
}

/** To find a `--require`, Node reads the package.json nearest to its working folder, and dies if it is malformed. */
function hasBrokenScope(folder) {
  const file = path.join(folder, "package.json");
  if (!existsSync(file)) return folder !== path.dirname(folder) && hasBrokenScope(path.dirname(folder));
  try {
    const text = readFileSync(file, "utf8").trim();
    const { name = "", type = "" } = JSON.parse(text);
    return text[0] !== "{" || typeof name !== "string" || typeof type !== "string";
  } catch {
    return true;
  }
}

/** With this file, the child would not start. */
const cannotPreload = (args, folder) =>
  args.some((word) => /^--(experimental-)?permission/.test(word)) || quietly(() => hasBrokenScope(folder));

/** Only another Node that loads this file too is known to log its reads. */
function started(options) {
  const [pairs, args] = [options.envPairs ?? [], options.args ?? []];
  const at = pairs.findIndex((pair) => pair.startsWith("NODE_OPTIONS=") && pair.includes("reads.cjs"));
  if (at >= 0 && cannotPreload(args, path.resolve(options.cwd ?? "")))
    pairs[at] = pairs[at].replace(/--require "[^"]*reads\.cjs"/g, "");
  else if (
    at >= 0 &&
    [process.execPath, "node"].includes(options.file) &&
    pairs.includes(OWN_VARIABLE) &&
    options.uid == null
  )
    return;
  anything();
  for (const word of [options.file, ...args]) if (word.includes(path.sep)) read(path.resolve(options.cwd ?? "", word));
}

const OWN_VARIABLE = `ZERO_CHECK_READS=${process.env.ZERO_CHECK_READS}`;

try {
  watchFiles();
  before(ChildProcess.prototype, "spawn", started);
  before(binding("spawn_sync"), "spawn", started);
  process.on("worker", (worker) => emit("starts ", `${process.pid}:${worker.threadId}`));
  process.on(
    "exit",
    () => process.moduleLoadList.some((name) => /Binding (sqlite|wasi|ffi)$/.test(name)) && anything(),
  );
  if (process.execArgv.some((word) => /^--(env-file|run|experimental-(default-)?config-file)/.test(word))) anything();
  emit("observes ", `${process.pid}:${threadId}`);
} catch {
  anything();
}
