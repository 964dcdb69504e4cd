// Rewrites shell text so that the commands whose result counts stand alone, each with its files.
import { lines } from "../core/text.js";

const CANNOT_FAIL = /\|\| ?(true\b|: *$|exit 0|echo (?!.*\b(exit|false)\b))|--exit-zero/;
const SUBSTITUTION = /(?:\$|<)\((?:shell )?([^()\n]{1,500})\)|`([^`\n]{1,500})`/g;
const KEYWORDS = /(^|[;&|])[ \t]{0,40}(?:(?:if|elif|then|else|do|!|env|exec|time) {1,9}){1,4}/gm;

const LISTER = String.raw`((?:git ls-files|find) [^()|;&\n]{0,300}?)`;
/** Each has the command that lists files, and then the one that gets them, if that is not around it. */
const LISTED = [
  new RegExp(String.raw`"?[$]{1,2}\((?:shell )?${LISTER}\)"?()`, "g"),
  new RegExp(String.raw`${LISTER}\| ?xargs (?:-\S{1,40} (?:\d{1,3} )?){0,5}([^|;&\n]{1,300})`, "g"),
  new RegExp(String.raw`${LISTER}-exec ([^|;&{\n]{1,300}?)["']?\{\}.{0,9}$`, "gm"),
];

/** The folders that it lists. A list that leaves some files out stays unknown. */
function foldersOf(lister: string): string {
  if (/ (-not|!|-prune|-maxdepth) |:[!^(]/.test(lister)) return "$FILES";
  const words = lister.trim().split(/ +/);
  if (words[0] === "find") return lister.split(" -")[0]?.slice("find ".length) || ".";
  const paths = words.slice(2).filter((word) => !word.startsWith("-") && !/^["']?\\?\*/.test(word));
  return paths.join(" ") || ".";
}

export function onlyGates(text: string): string {
  const counted = lines(text).filter((line) => !CANNOT_FAIL.test(line));
  const plain = LISTED.reduce(
    (rest, pattern) => rest.replace(pattern, (_, lister: string, command: string) => `${command} ${foldersOf(lister)}`),
    counted.join("\n").replace(KEYWORDS, "$1 "),
  );
  // A formatter's output is often tested in place of its exit code.
  const inner = [...plain.matchAll(SUBSTITUTION)].map(([, bare, quoted]) => bare ?? quoted);
  return [plain, ...inner].join("\n");
}
