// Follows request data through the functions and files of one language.
import type { RawFinding } from "../../../core/outcome.js";
import { anyOf } from "../../../core/patterns.js";
import type { Tree } from "../../../core/repository.js";
import { Code, type Parsed } from "../../code.js";
import type { FlowModel } from "../../flow.js";
import type { Routine, Step } from "../../steps.js";
import type { SourceText } from "../../syntax.js";
import { findingOf, type FlowFinding, unescapedFinding } from "./findings.js";
import { Modules } from "./modules.js";
import { type Pass, pass } from "./pass.js";
import { unescapedFields } from "./templates.js";
import type { Hit } from "./types.js";

/** After so many passes all files are parsed, so that a long chain of files does not take a pass for each. */
const MOST_PASSES = 12;
/** The characters that a parser is given at once. Its report is some twenty times as long. */
const BATCH = 1_000_000;

const GUARD = anyOf(
  [/\bis_?(private|loopback|(site|link)_?local|global)/, /ssrf.?(req.)?(filter|guard)|request-filtering-agent/],
  "i",
);

export interface Followed {
  model: FlowModel;
  files: readonly string[];
  /** Templates, and the files that say how modules are found. */
  others: readonly string[];
  parse(texts: readonly SourceText[]): Promise<(Parsed | undefined)[]>;
}

function batchesOf(texts: readonly SourceText[]): SourceText[][] {
  const batches: SourceText[][] = [];
  let size = Infinity;
  for (const each of texts) {
    if (size + each.text.length > BATCH) [size] = [0, batches.push([])];
    batches.at(-1)?.push(each);
    size += each.text.length;
  }
  return batches;
}

/** Undefined for a text that does not parse. */
type Lowered = Step | "too deep" | undefined;

async function lowered(texts: readonly SourceText[], language: Followed): Promise<Lowered[]> {
  try {
    const trees = await language.parse(texts);
    return texts.map((text, at) => trees[at] && language.model.lower(new Code(trees[at], text)));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // One of them is nested too deeply for the stack.
    const each: Lowered[] = [];
    for (const text of texts) each.push(texts.length > 1 ? (await lowered([text], language))[0] : "too deep");
    return each;
  }
}

export async function follow(language: Followed, tree: Pick<Tree, "text">): Promise<FlowFinding[]> {
  const { model, files, others } = language;
  const texts = new Map<string, string>();
  const modules = new Modules(
    model,
    files,
    others,
    (file) => texts.get(file) ?? texts.set(file, tree.text(file) ?? "").get(file) ?? "",
  );
  const entries = files.filter((file) => model.isEntry(modules.text(file)));
  let last: Pass = { hits: [], unfinished: new Set() };
  const done = new Map<Routine, Hit[]>();
  const nested = new Set<string>();
  modules.want(entries);
  for (let passes = 1; modules.wanted.size > 0; passes++) {
    if (passes === MOST_PASSES) modules.want(files);
    for (const batch of batchesOf([...modules.wanted].map((path) => ({ path, text: modules.text(path) })))) {
      const steps = await lowered(batch, language);
      batch.forEach(({ path }, at) => {
        const body = steps[at];
        if (body === "too deep") nested.add(path);
        modules.parsed.set(path, body === "too deep" ? undefined : body);
      });
    }
    modules.wanted.clear();
    last = pass(model, modules, entries, done);
  }
  const printed = entries.length > 0 && model.renders ? unescapedFields(others, modules) : [];
  const reached = new Set(last.hits.map(({ sink }) => `${sink.file}:${sink.line}`));
  const unread = [...modules.parsed].flatMap(([file, body]) => (body || nested.has(file) ? [] : file));
  const gap = (path: string, why: string): RawFinding => ({
    rule: "not-followed",
    severity: "warning",
    message: `Request data was not followed through this file's functions. ${why}`,
    path,
  });
  // Feed readers and webhooks call their users' hosts on purpose, and guard the connection in place of the URL.
  const isGuarded =
    last.hits.some(({ flaw }) => flaw === "url") && files.some((file) => GUARD.test(modules.text(file)));
  return [
    ...last.hits.map((hit) => findingOf(hit, model.prefix, isGuarded && hit.flaw === "url")),
    ...printed.filter(({ file, line }) => !reached.has(`${file}:${line}`)).map(unescapedFinding),
    ...unread.map((file) =>
      gap(file, "It does not parse: if it is valid, install the language version that it is written for."),
    ),
    ...[...nested].map((file) => gap(file, "It is nested too deeply to be read: split its longest expression.")),
    ...[...last.unfinished].map((file) =>
      gap(file, "Its calls are too deep or too many: review it yourself, or split it."),
    ),
  ];
}
