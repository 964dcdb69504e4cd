// Which of the changed files are source, whose they are, and whether their code changed.
import { settingsFor } from "../../../config/project.js";
import { type ChangedFile, pathsOf } from "../../../core/changed-file.js";
import { anyOf, matchesAny } from "../../../core/patterns.js";
import type { Project, Repository } from "../../../core/repository.js";
import { lines, wordsIn } from "../../../core/text.js";
import type { Code } from "../../../packs/code.js";
import type { InlineTests, Pack } from "../../../packs/pack.js";
import { idiom, packOf } from "../../../packs/registry.js";
import type { Language, Outline, SourceText, Version } from "../../../packs/syntax.js";
import { UNSUPPORTED } from "../../../packs/unsupported.js";
import { isManifest, isSource, isTestFile } from "../../../projects/roles.js";
import type { Context } from "../../../runtime/context.js";
import { newSide, oldSide, type ParsedFiles } from "../../parsed.js";
import { homeOf, isInScope, projectOf } from "../../scope.js";
import { isTestSide } from "../../test-side.js";

export interface ChangedSource {
  file: ChangedFile;
  /** Absent where no parser reads it. Its versions then have no parts. */
  language?: Language;
  before: Version;
  after: Version;
  /** The new version's syntax tree. */
  tree?: Code;
}

/** One project's changed source, which needs a proof of its own. */
export interface Subject {
  /** Absent for files that are in no project of their language. */
  project?: Project;
  sources: ChangedSource[];
  /** Present when tests changed that are inside source files, and so cannot be laid over the base. */
  inlineTests?: InlineTests;
  /** The files in which only comments, docstrings or layout changed. */
  reworded: ChangedSource[];
}

/** The pack of a file that has behaviour. */
function adapterOf(file: string): Pack | undefined {
  const pack = packOf(file);
  return pack?.files.declarations?.test(file) ? undefined : pack;
}

const holdsOnlyTests = (file: string): boolean => packOf(file)?.tests.inline?.modules.test(file) ?? false;

/** A folder called spec is a package of the product unless it holds a test. */
function isOfSuite(file: string, repo: Repository): boolean {
  const [folder] = /^(.*\/)?specs?(?=\/)/.exec(file) ?? [];
  if (folder === undefined || isTestSide(file.replace(/(?<=^|\/)specs?\//g, ""))) return isTestSide(file);
  const isTest = (path: string): boolean =>
    isTestFile(path) || (isSource(path) && matchesAny(idiom("mayDeclareTests", path), repo.text(path) ?? ""));
  const held = repo.under(folder);
  return held.length === 0 || held.some(isTest);
}

const isJudged = (file: string, ctx: Context): boolean =>
  isInScope(file, ctx) && !settingsFor(ctx.settings, homeOf(file, ctx.repo)).off?.includes("intent");

const BLOCK_COMMENT = /^[ \t]*\/\*(?:(?!\/\*)[\s\S])*?\*\//;
const MARKUP_COMMENT = /^[ \t]*<!--(?:(?!<!--)[\s\S])*?-->/;

/** For a text that no parser reads. A line that is all comment is left out, and every word may be a name. */
function roughOutline({ path, text }: SourceText): Outline {
  const isHash = (packOf(path)?.syntax.comment ?? UNSUPPORTED.comment(path)) === "#";
  const comments = isHash ? /^[ \t]*#.*/gm : anyOf([/^[ \t]*\/\/.*/, BLOCK_COMMENT, MARKUP_COMMENT], "gm");
  // Indentation may carry meaning.
  const code = lines(text.replace(comments, ""))
    .flatMap((line) => line.trimEnd() || [])
    .join("\n");
  return { code, names: [...wordsIn(code)], parts: [] };
}

const textsOf = (file: ChangedFile): [SourceText, SourceText] => [oldSide(file), newSide(file)];

async function read(files: readonly ChangedFile[], ctx: Context, project?: Project): Promise<ChangedSource[]> {
  const languageOf = ({ path }: ChangedFile): Language | undefined => {
    const syntax = packOf(path)?.syntax;
    return syntax?.reads.test(path) ? syntax : undefined;
  };
  const sources: ChangedSource[] = [];
  for (const language of new Set(files.map(languageOf))) {
    const own = files.filter((file) => languageOf(file) === language);
    const outlines = (await language?.outline(own.flatMap(textsOf), ctx, project)) ?? [];
    own.forEach((file, at) => {
      const [old, current] = textsOf(file);
      const [before, after] = [old, current].map(({ text }, side) =>
        language && text === "" ? { code: "", names: [], parts: [] } : outlines[2 * at + side],
      );
      sources.push(
        before && after
          ? { file, language, before: { ...old, ...before }, after: { ...current, ...after } }
          : { file, before: { ...old, ...roughOutline(old) }, after: { ...current, ...roughOutline(current) } },
      );
    });
  }
  return sources;
}

/** A move changes what imports the file, so it counts. */
const changesCode = ({ before, after }: ChangedSource): boolean =>
  before.code !== after.code || (before.path !== after.path && after.code !== "");

/** `foreign` holds the changed source in languages that have no adapter. */
export async function changedSource(
  files: readonly ChangedFile[],
  ctx: Context,
  parsed: ParsedFiles,
): Promise<{ subjects: Subject[]; foreign: ChangedSource[] }> {
  const isCode = (file: string): boolean =>
    !isOfSuite(file, ctx.repo) && !isManifest(file) && !holdsOnlyTests(file) && isJudged(file, ctx);
  const code = files.filter((file) => pathsOf(file).some(isCode));
  const known = code.filter((file) => adapterOf(file.path));
  const inline = files.filter((file) => holdsOnlyTests(file.path));

  await parsed.load(known.map(newSide));
  const subjects: Subject[] = [];
  for (const project of new Set([...known, ...inline].map((file) => projectOf(file.path, ctx.repo)))) {
    const isOwn = (file: ChangedFile): boolean => projectOf(file.path, ctx.repo) === project;
    const all = await read(known.filter(isOwn), ctx, project);
    const withInlineTests =
      inline.find(isOwn) ??
      all.find(({ before, after }) => Boolean(after.inlineTests) && before.inlineTests !== after.inlineTests)?.file;
    subjects.push({
      project,
      sources: all.filter(changesCode).map((each) => ({ ...each, tree: parsed.of(each.after) })),
      inlineTests: packOf(withInlineTests?.path)?.tests.inline,
      reworded: all.filter((each) => !changesCode(each)),
    });
  }
  const foreign = code.filter(
    (file) => !packOf(file.path) && UNSUPPORTED.isSource(file.path) && !UNSUPPORTED.test.test(file.path),
  );
  return { subjects, foreign: (await read(foreign, ctx)).filter(changesCode) };
}
