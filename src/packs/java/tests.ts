// Adds a test to a file, and takes out those that do not compile. Both work on text, since it need not parse.
import { lines } from "../../core/text.js";
import type { TestConventions } from "../pack.js";
import { codeOf, declaresTests, TYPE } from "./project/sources.js";

/** The lines, from 0, of an import, or of a field or a method with its annotations. */
interface Member {
  first: number;
  last: number;
  code: string;
}

const GOES_ON = /[=,(+.&|]$/;
const CARRIES_ON = /^([{.?:&|+]|(throws|extends|implements)\b)/;
const ESSENTIAL = /@(Before|After)(Each|All|Class|Method)?\b/;

function membersIn(text: string): Member[] {
  const members: Member[] = [];
  /** For each open bracket, whether it is a type's body. */
  const open: boolean[] = [];
  let [previous, isAnnotated] = ["", false];
  lines(codeOf(text)).forEach((raw, at) => {
    const line = raw.trim();
    if (line === "") return;
    const isAtTop = open.at(-1) ?? true;
    const isNew = isAtTop && !isAnnotated && !GOES_ON.test(previous) && !CARRIES_ON.test(line);
    const own = isNew ? undefined : members.at(-1);
    const member = own ?? { first: at, last: at, code: "" };
    if (!own) members.push(member);
    [member.last, member.code] = [at, `${member.code} ${line}`];
    let outside = "";
    for (const mark of line) {
      if (mark === "{" || mark === "(") open.push(mark === "{" && (open.at(-1) ?? true) && TYPE.test(member.code));
      else if (mark === "}" || mark === ")") open.pop();
      else if (open.at(-1) ?? true) outside += mark;
    }
    if (isAtTop) isAnnotated = /^(@[\w.:]+ ?)+$/.test(outside.trim().replace(/ +/g, " "));
    previous = line;
  });
  return members;
}

export const javaTests: TestConventions = {
  areDeclaredIn: declaresTests,
  unit: "file",
  separator: " > ",

  plant(text, name, result) {
    const [host] = membersIn(text).flatMap(({ first, code }) => {
      const annotation = /@(?:[\w.]{1,80}\.)?Test\b/.exec(code)?.[0];
      return annotation && /\b(fun|void)\b/.test(code) && !TYPE.test(code) ? { first, code, annotation } : [];
    });
    if (!host) return undefined;
    const isKotlin = /\bfun\b/.test(host.code);
    const body = result === "passes" ? "" : `throw ${isKotlin ? "" : "new "}AssertionError("planted");`;
    const planted = `${host.annotation} ${isKotlin ? "fun" : "public void"} test_${name}() { ${body} }`;
    return lines(text).toSpliced(host.first, 0, planted).join("\n");
  },

  prune({ text }, faults) {
    const faulty = new Set(faults.lines);
    const holdsFault = ({ first, last }: Member): boolean =>
      Array.from({ length: last - first + 1 }, (_, at) => first + at + 1).some((line) => faulty.has(line));
    const members = membersIn(text).filter((each) => holdsFault(each) && !TYPE.test(each.code));
    // Without its set-up, the other tests would not be the same.
    if (members.some(({ code }) => ESSENTIAL.test(code))) return text;
    const kept = lines(text);
    for (const { first, last } of members) kept.fill("", first, last + 1);
    return kept.join("\n");
  },
};
