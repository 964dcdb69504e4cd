import { fileURLToPath } from "node:url";
import type { RawFinding } from "../../../core/outcome.js";
import { fromTool } from "../../../core/paths.js";
import { lines, oneLine } from "../../../core/text.js";

const FILE = String.raw`(?<file>\S.{0,1000}?\.(?:java|kt|groovy|scala))`;
/** javac under Maven, javac by itself, and kotlinc before and since 1.8. */
const PLACES = [
  String.raw`^\[(?<level>ERROR|WARNING)\] ${FILE}:\[(?<line>\d+)(?:,\d+)?\] (?:error: )?(?<said>.*)`,
  String.raw`^ {0,8}(?:\[ERROR\] )?${FILE}:(?<line>\d+): (?<level>error|warning): (?<said>.*)`,
  String.raw`^(?:\[(?<level>ERROR|WARNING)\]|(?<short>[ew]):) ${FILE}: ?\((?<line>\d+), \d+\):? (?<said>.*)`,
  String.raw`^(?:\[(?<level>ERROR|WARNING)\]|(?<short>[ew]):) (?=file:)${FILE}:(?<line>\d+):\d+:? (?<said>.*)`,
].map((source) => new RegExp(source));
const DETAIL = /^(?:\[ERROR\])? {1,12}((?:symbol|location|required|found|reason)\b.*)/;
/** javac shows the code and a caret before its details. */
const MOST_BELOW = 6;

/** javac tells of its own crash on standard error alone, and the build then blames its last warning. */
export function compilerCrash(stderr: string): string[] {
  const all = lines(stderr);
  const at = all.findIndex((line) =>
    /^(An exception has occurred in the compiler|The system is out of resources)/.test(line),
  );
  const cause = at < 0 ? undefined : all.slice(at, at + MOST_BELOW).find((line) => line.startsWith("java."));
  return cause ? [`The compiler crashed: ${cause}`] : [];
}

export function pathIn(printed: string, root: string, folder: string): string {
  const isUrl = printed.startsWith("file:/") && URL.canParse(printed) && !/%(2f|(?![\da-f]{2}))/i.test(printed);
  // Maven writes /C:/a on Windows.
  return fromTool(root, folder, isUrl ? fileURLToPath(printed) : printed.replace(/^\/(?=[A-Z]:)/, ""));
}

/** Warnings count only where the compiler says that they stopped it. */
export function compileErrors(output: string, root: string, folder: string): RawFinding[] {
  const all = lines(output);
  const placed = all.map((line) => PLACES.map((place) => place.exec(line)?.groups).find(Boolean));
  const warningsStop = /warnings found and -Werror specified/i.test(output);
  const found = new Map<string, RawFinding>();
  placed.forEach((match, at) => {
    const { file = "", line, said = "", level, short } = match ?? {};
    if (!match || (/^w/i.test(level ?? short ?? "") && !warningsStop)) return;
    const next = placed.slice(at + 1, at + 1 + MOST_BELOW).findIndex(Boolean);
    const details = all
      .slice(at + 1, at + 1 + (next < 0 ? MOST_BELOW : next))
      .flatMap((each) => DETAIL.exec(each)?.[1] ?? []);
    const [path, message] = [pathIn(file, root, folder), [said, ...details].map(oneLine).join("; ")];
    // Both tools repeat the errors at the end.
    const key = `${path}:${line} ${said}`;
    if (message.length > (found.get(key)?.message.length ?? 0))
      found.set(key, { rule: "compile-error", severity: "error", message, path, line: Number(line) || undefined });
  });
  return [...found.values()];
}
