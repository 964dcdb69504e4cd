// Turns V8's ranges and istanbul's statements into lines of the source, through source maps.
import { fileURLToPath } from "node:url";
import { eachMapping, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { z } from "zod";
import { fromTool, isWithin } from "../../../core/paths.js";
import type { Repository } from "../../../core/repository.js";
import { lines } from "../../../core/text.js";
import type { LineTally } from "../../../formats/lcov.js";
import { BadReport, readJson } from "../../../formats/report.js";
import { NODE_FILES } from "../files.js";

const range = z.object({ startOffset: z.int(), endOffset: z.int(), count: z.number() });
const functionsSchema = z.array(z.object({ ranges: z.array(range) }));
const mapSchema = z.object({ sources: z.array(z.string()), mappings: z.string() });
const cachedSchema = z.object({ data: mapSchema, lineLengths: z.array(z.int()) });
/** Most scripts are Node's own or a package's, and their parts are never looked at. */
const dumpSchema = z.object({
  result: z.array(z.object({ url: z.string(), functions: z.unknown() })),
  "source-map-cache": z.record(z.string(), z.unknown()).optional(),
  /** Its process ran other files of tests too, which may have loaded a module for this one. */
  isShared: z.boolean().optional(),
});

const fileSchema = z.object({
  path: z.string(),
  statementMap: z.record(z.string(), z.object({ start: z.object({ line: z.int(), column: z.int().nullable() }) })),
  s: z.record(z.string(), z.number()),
  inputSourceMap: mapSchema.nullish(),
});
const filesSchema = z.record(
  z.string(),
  z.union([fileSchema, z.object({ data: fileSchema }).transform(({ data }) => data)]),
);
const istanbulSchema = z.union([
  z.object({ coverageMap: filesSchema }).transform((each) => each.coverageMap),
  filesSchema,
]);

type Range = z.infer<typeof range>;
type Add = (file: string, line: number, didRun: boolean) => void;

/** Node appends a comment to a file whose types it strips. */
const MOST_APPENDED = 500;

/** What goes on from a block belongs to the statement around it, and giving a function a name runs none of it. */
const LEAD = /^((else|catch|finally|export|default|const|let|var)\b\s*|[\w$.]+\s*[:=]\s+)*(?=[\w"'`(])/;

function workIn(line: string): number | undefined {
  const from = line.search(/[\w"'`(]/);
  return from < 0 ? undefined : from + (LEAD.exec(line.slice(from, from + 300))?.[0].length ?? 0);
}

/** A process that was killed leaves half a report, and a runner's report may have no coverage. */
function ifWhole<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return readJson(schema, text);
  } catch (error) {
    if (!(error instanceof BadReport)) throw error;
    return undefined;
  }
}

export class CoverageReader {
  /** A file of the repository that ran as something else than its source, with no way back to that. */
  unmapped?: string;
  /** Whether each file of tests had a process to itself. */
  isIsolated = true;
  private readonly tracked: Set<string>;

  constructor(
    private readonly repo: Repository,
    private readonly wanted: ReadonlySet<string>,
    private readonly testFiles: ReadonlySet<string>,
    private readonly tally: LineTally,
  ) {
    this.tracked = new Set(repo.files);
  }

  addV8(text: string): void {
    const dump = ifWhole(dumpSchema, text);
    const scripts = (dump?.result ?? [])
      .map((script) => ({ ...script, file: this.placeOf(script.url) }))
      .filter(({ file }) => isWithin(file, ".") && !NODE_FILES.installed.test(file));
    const [first, ...more] = new Set(scripts.map(({ file }) => file).filter((file) => this.testFiles.has(file)));
    const add: Add = (file, line, didRun) => this.tally.add(file, line, didRun, more.length > 0 ? undefined : first);
    if (dump?.isShared) this.isIsolated = false;
    for (const { url, file, functions } of scripts) {
      const ranges = (): Range[] => functionsSchema.safeParse(functions).data?.flatMap((each) => each.ranges) ?? [];
      const cached = cachedSchema.safeParse(dump?.["source-map-cache"]?.[url]).data;
      if (cached) this.addMapped(cached, ranges, add);
      else if (this.wanted.has(file)) this.addPlain(file, ranges(), add);
      else if (this.repo.exists(file) && (!this.tracked.has(file) || /(^|\/)(dist|build)\//.test(file)))
        this.unmapped ??= file;
    }
  }

  /** Returns whether the text held any coverage. */
  addIstanbul(text: string): boolean {
    const files = /^\{"\/|^\{"\w:|"coverageMap"/.test(text) ? ifWhole(istanbulSchema, text) : undefined;
    for (const { path, statementMap, s: counts, inputSourceMap } of Object.values(files ?? {})) {
      const map = inputSourceMap && new TraceMap({ ...inputSourceMap, version: 3, names: [] }, path);
      for (const [id, { start }] of Object.entries(statementMap)) {
        const { source, line } = map
          ? originalPositionFor(map, { ...start, column: start.column ?? 0 })
          : { ...start, source: path };
        const file = this.placeOf(source ?? "");
        if (line && this.wanted.has(file)) this.tally.add(file, line, Boolean(counts[id]));
      }
    }
    return files !== undefined;
  }

  private placeOf(url: string): string {
    if (/^\w\w+:/.test(url) && !url.startsWith("file:///")) return "..";
    return url === "" ? ".." : fromTool(this.repo.root, ".", url.startsWith("file:") ? fileURLToPath(url) : url);
  }

  private addPlain(file: string, ranges: readonly Range[], add: Add): void {
    const [text, size] = [this.repo.bytes(file)?.toString() ?? "", ranges[0]?.endOffset ?? 0];
    if (size > text.length + MOST_APPENDED || size < text.length - 1) return void (this.unmapped ??= file);
    // Node drops a byte-order mark from a module, and keeps it in a script.
    const source = size === text.length - 1 ? text.slice(1) : text;
    const ran = ranAt(ranges, source.length);
    let line = 0;
    for (const { 0: written, index } of source.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
      const column = workIn(written);
      line += 1;
      if (column !== undefined) add(file, line, ran[index + column] === 1);
    }
  }

  private addMapped({ data, lineLengths }: z.infer<typeof cachedSchema>, ranges: () => Range[], add: Add): void {
    const files = new Map(data.sources.map((source) => [source, this.placeOf(source)]));
    if (![...files.values()].some((file) => this.wanted.has(file))) return;
    let size = 0;
    const starts = lineLengths.map((length) => (size += length + 1) - length - 1);
    const ran = ranAt(ranges(), size);
    const map = new TraceMap({ ...data, version: 3, names: [] });
    // A compiler maps its own helpers to the ends of lines, so a line goes by where its work begins.
    const texts = new Map(
      [...files.values()].map((file) => [file, this.wanted.has(file) ? lines(this.repo.text(file) ?? "") : []]),
    );
    const first = new Map<string, { file: string; line: number; column: number; didRun: boolean }>();
    eachMapping(map, ({ source, originalLine: line, originalColumn, generatedLine, generatedColumn }) => {
      const file = files.get(source ?? "") ?? this.placeOf(source ?? "");
      if (line === null || !this.wanted.has(file)) return;
      const written = texts.get(file)?.[line - 1] ?? "";
      const column = originalColumn + (originalColumn < (workIn(written) ?? 0) ? written.length : 0);
      const didRun = ran[(starts[generatedLine - 1] ?? 0) + generatedColumn] === 1;
      const known = first.get(`${line} ${file}`);
      if (!known || column < known.column) first.set(`${line} ${file}`, { file, line, column, didRun });
      else if (column === known.column) known.didRun &&= didRun;
    });
    for (const { file, line, didRun } of first.values()) add(file, line, didRun);
  }
}

/** V8 lists a range before those inside it. */
function ranAt(ranges: readonly Range[], size: number): Uint8Array {
  const ran = new Uint8Array(size);
  for (const { startOffset, endOffset, count } of ranges) ran.fill(Number(count > 0), startOffset, endOffset);
  return ran;
}
