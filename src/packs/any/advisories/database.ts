import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Entry, Options, ZipFile } from "yauzl";
import { codeOf, messageOf } from "../../../core/errors.js";
import { halt, inconclusive } from "../../../core/outcome.js";
import type { Context } from "../../../runtime/context.js";
import type { Advisories } from "../../pack.js";
import { advisorySchema, affectedPackage, type Package } from "./record.js";

const CANARIES = 3;
const MOST_RECORDS_READ = 50;

export interface Database {
  /** Laid out as osv-scanner reads it. Undefined for the online service. */
  folder?: string;
  /** Packages that a working scan must flag. Empty only when no record of the database lets one be told. */
  canaries: Package[];
}

/** An empty database makes every package look clean, so it is opened here first. */
export function databaseFor({ name: ecosystem, canary }: Advisories, ctx: Context): Promise<Database> {
  const { advisories } = ctx.settings;
  return ctx.once(`advisories ${ecosystem}`, async () => {
    if (advisories === undefined) return { canaries: [{ ecosystem, ...canary }] };
    const zip = path.join(advisories, ecosystem, "all.zip");
    const remedy = `Put OSV's export for ${ecosystem} at ${zip}, or unset \`advisories\` to use the online service.`;
    const { records, canaries } = await sample(zip, ecosystem).catch((error: unknown) => {
      const why = codeOf(error) === "ENOENT" ? "is missing" : `cannot be read: ${messageOf(error)}`;
      return halt(inconclusive(`the advisory database ${ecosystem}/all.zip ${why}`, remedy));
    });
    if (records === 0) halt(inconclusive(`the advisory database ${ecosystem}/all.zip holds no record`, remedy));
    const folder = ctx.scratch("advisories");
    mkdirSync(folder);
    symlinkSync(advisories, path.join(folder, "osv-scalibr"), "junction");
    return { folder, canaries };
  });
}

async function sample(file: string, ecosystem: string): Promise<{ records: number; canaries: Package[] }> {
  const { default: yauzl } = await import("yauzl");
  const zip = await promisify<string, Options, ZipFile>(yauzl.open)(file, { lazyEntries: true, autoClose: false });
  const next = (): Promise<Entry | undefined> =>
    new Promise((resolve, reject) => {
      zip.removeAllListeners().on("entry", resolve).on("end", resolve).on("error", reject).readEntry();
    });
  const found = { records: 0, canaries: [] as Package[] };
  try {
    while (found.canaries.length < CANARIES && found.records < MOST_RECORDS_READ) {
      const entry = await next();
      if (!entry) break;
      if (!entry.fileName.endsWith(".json")) continue;
      const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
      const record = advisorySchema.safeParse(await json(stream));
      if (!record.success) throw new Error(`${entry.fileName} is no OSV record`);
      const canary = affectedPackage(record.data, ecosystem);
      found.records += 1;
      if (canary) found.canaries.push(canary);
    }
    return found;
  } finally {
    zip.close();
  }
}
