import { accessSync, constants, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { tempFolder } from "./cleanup.js";

/** Changes to an environment. Undefined removes a variable. */
export type EnvChanges = Readonly<Record<string, string | undefined>>;

/** Only a judge's command is given it. */
export const JUDGE_KEY = "ZERO_CHECK_JUDGE_KEY";

const WITHHELD = [
  new RegExp(`^${JUDGE_KEY}$`),
  /^(INPUT|ACTIONS|STATE)_/,
  /^(GITHUB|GH|GH_ENTERPRISE|GITEA|FORGEJO)_TOKEN$/,
  /^(GITHUB|GITEA|FORGEJO)_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/,
  // Git sets these for its hooks, and they would point every child's git at the wrong repository.
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/,
  /^(FORCE_COLOR|CLICOLOR_FORCE)$/,
];

const SECRET_NAME = /(TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET)_?KEY|JUDGE[-_]KEY)$/i;

/** Values in this process's environment that no report may show. */
export function secretsInEnvironment(): string[] {
  return Object.entries(process.env).flatMap(([name, value = ""]) =>
    // A plain word, such as a test database's password, would be masked in every sentence that has it.
    SECRET_NAME.test(name) && value.length >= 8 && !/^[a-z]{1,12}$/.test(value) ? [value] : [],
  );
}

/** What a child may see: no runner token or judge's key, under whatever name, no action input and no runner command file. */
export function childEnvironment(changes: EnvChanges = {}): NodeJS.ProcessEnv {
  const inherited = raw(process.env);
  const isWithheld = (name: string): boolean => WITHHELD.some((pattern) => pattern.test(name));
  const tokens = inherited.flatMap(([name, value = ""]) =>
    isWithheld(name) && /(TOKEN|JUDGE[-_]KEY)$/.test(name) && value.trim().length >= 8 ? [value.trim()] : [],
  );
  const kept = inherited.filter(
    ([name, value = ""]) => !isWithheld(name) && !tokens.some((token) => value.includes(token)),
  );
  return Object.fromEntries([...kept, ...raw(changes)]);
}

/** The user's own variables that no child is given, because they hold the job's token. */
export function withheldVariables(): string[] {
  const kept = childEnvironment();
  return raw(process.env).flatMap(([name]) =>
    name in kept || WITHHELD.some((pattern) => pattern.test(name)) ? [] : name,
  );
}

/** On Windows `Path` and `PATH` are one variable, and a child that is given both sees either. */
function raw(env: EnvChanges): [string, string | undefined][] {
  return Object.entries(env).map(([name, value]) => [process.platform === "win32" ? name.toUpperCase() : name, value]);
}

/** Removes every inherited variable whose name matches. */
export function without(pattern: RegExp): EnvChanges {
  return Object.fromEntries(
    Object.keys(process.env).flatMap((name) => (pattern.test(name) ? [[name, undefined]] : [])),
  );
}

export function searchPath(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(path.delimiter);
}

const aliases = new Map<string, string>();

/** A folder's path as it can stand in a search path, which has no way to escape its separator. */
export function listable(folder: string): string {
  const end = folder.indexOf(path.sep, folder.lastIndexOf(path.delimiter));
  if (!folder.includes(path.delimiter)) return folder;
  const start = end < 0 ? folder : folder.slice(0, end);
  if (!aliases.has(start)) {
    const link = path.join(tempFolder().path, "link");
    symlinkSync(start, link, "junction");
    aliases.set(start, link);
  }
  return aliases.get(start) + folder.slice(start.length);
}

export const executableName = (name: string): string => (process.platform === "win32" ? `${name}.exe` : name);

/** Every path at which a program of that name would be found, in order. */
export function candidates(name: string, folders = process.env.PATH ?? ""): string[] {
  const isWindows = process.platform === "win32";
  const native = isWindows ? path.win32 : path.posix;
  const endings = isWindows ? (process.env.PATHEXT || ".EXE;.CMD").toLowerCase().split(";").filter(Boolean) : [""];
  const names = endings.some((ending) => name.toLowerCase().endsWith(ending))
    ? [name]
    : endings.map((ending) => name + ending);
  return folders
    .split(native.delimiter)
    .map((folder) => (isWindows ? folder.replaceAll('"', "") : folder))
    .filter((folder) => native.isAbsolute(folder))
    .flatMap((folder) => names.map((each) => native.join(folder, each)));
}

export const which = (name: string, folders?: string): string | undefined =>
  candidates(name, folders).find(isExecutable);

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
