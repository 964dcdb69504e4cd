// The source files of one language, of which only those that data reaches are parsed.
import { folderOf, nameOf, upFrom } from "../../../core/paths.js";
import type { FlowModel, SourceFiles } from "../../flow.js";
import type { Step } from "../../steps.js";

function add(index: Map<string, string[]>, key: string, file: string): void {
  const files = index.get(key) ?? [];
  if (files.at(-1) !== file) files.push(file);
  index.set(key, files);
}

export function nearestFirst(files: readonly string[], from: string): string[] {
  const above = upFrom(folderOf(from));
  const distance = (file: string): number =>
    above.findIndex((folder) => folder === "." || file.startsWith(`${folder}/`));
  return files.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length);
}

export class Modules implements SourceFiles {
  /** Undefined for a file that does not parse. */
  readonly parsed = new Map<string, Step | undefined>();
  /** The files that the last pass found data to reach, and that are not parsed. */
  readonly wanted = new Set<string>();
  /** How often a result has lacked such a file. */
  misses = 0;
  private readonly all: ReadonlySet<string>;
  private readonly byFolder = new Map<string, string[]>();
  private readonly byName = new Map<string, string[]>();
  private readonly foldersByName = new Map<string, string[]>();
  private readonly located = new Map<string, readonly string[]>();
  private byDefinition?: Map<string, string[]>;

  /** `others` can be found by name and read, but hold no code. */
  constructor(
    private readonly model: FlowModel,
    readonly files: readonly string[],
    others: readonly string[],
    readonly text: (file: string) => string,
  ) {
    this.all = new Set([...files, ...others]);
    for (const file of files) add(this.byFolder, folderOf(file), file);
    for (const folder of this.byFolder.keys()) add(this.foldersByName, nameOf(folder), folder);
    for (const file of this.all) add(this.byName, nameOf(file), file);
  }

  has(file: string): boolean {
    return this.all.has(file);
  }

  in(folder: string): readonly string[] {
    return this.byFolder.get(folder) ?? [];
  }

  endingIn(tail: string, from: string): readonly string[] {
    const files = this.byName.get(nameOf(tail)) ?? [];
    return nearestFirst(
      files.filter((file) => `/${file}`.endsWith(`/${tail}`)),
      from,
    );
  }

  foldersEndingIn(tail: string): readonly string[] {
    return (this.foldersByName.get(nameOf(tail)) ?? []).filter((folder) => `/${folder}`.endsWith(`/${tail}`));
  }

  locate(module: string, from: string): readonly string[] {
    const key = `${from} ${module}`;
    const files = this.located.get(key) ?? this.model.locate(module, from, this);
    this.located.set(key, files);
    return files;
  }

  /** The files whose text looks as if it defines the name. */
  defining(name: string): readonly string[] {
    if (!this.byDefinition) {
      this.byDefinition = new Map();
      for (const file of this.files)
        for (const [, defined = ""] of this.text(file).matchAll(this.model.defines))
          add(this.byDefinition, defined, file);
    }
    return this.byDefinition.get(name) ?? [];
  }

  /** By its text alone: it has the name, or may pass on another module's. */
  mayExport(file: string, name: string): boolean {
    const text = this.text(file);
    return text.includes(name) || /\b(exports?|import) \*|::\*|\bexports =|\bexport default\b/.test(text);
  }

  want(files: readonly string[] = []): void {
    for (const file of files.filter((each) => !this.parsed.has(each))) {
      this.wanted.add(file);
      this.misses++;
    }
  }
}
