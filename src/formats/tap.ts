// The Test Anything Protocol.
import { Parser } from "tap-parser";
import { z } from "zod";
import type { JunitCase } from "./junit.js";
import { BadReport } from "./report.js";

const pointSchema = z.object({
  ok: z.boolean(),
  name: z.string().catch(""),
  skip: z.unknown(),
  todo: z.unknown(),
  diag: z.record(z.string(), z.unknown()).nullish().catch(undefined),
});
const endSchema = z.object({
  count: z.int(),
  bailout: z.unknown(),
  plan: z.object({ start: z.int().nullable(), end: z.int().nullable() }),
});
type Event = readonly unknown[];

export const isTap = (text: string): boolean => /^(TAP version \d|(not )?ok\b)/m.test(text);

/** `byComment` is for a producer whose points are assertions, each under a comment that names its test. */
export function readTap(text: string, byComment = false): JunitCase[] {
  const streams = text.split(/^(?=TAP version \d+\r?$)/m).filter(isTap);
  if (streams.length === 0) throw new BadReport("is not TAP");
  return streams.flatMap((stream) => {
    const events: readonly Event[] = Parser.parse(stream);
    const cases = casesIn(events, [], byComment);
    const end = endSchema.safeParse(events.findLast(([kind]) => kind === "complete")?.[1]).data;
    const planned = /^\d+\.\.\d+/m.test(stream) ? (end?.plan.end ?? 0) - (end?.plan.start ?? 1) + 1 : undefined;
    if (end?.bailout)
      return [...cases, { name: "Bail out!", status: "failed", message: /^Bail out!(.*)/im.exec(stream)?.[1] ?? "" }];
    if (planned === end?.count) return cases;
    if (!cases.some(({ status }) => status === "failed")) throw new BadReport("is cut off");
    return [...cases, { name: "the plan", status: "failed", message: "the run ended before its last test" }];
  });
}

function casesIn(events: readonly Event[], parents: readonly string[], byComment: boolean): JunitCase[] {
  const cases: JunitCase[] = [];
  let [title, child] = ["", undefined as readonly Event[] | undefined];
  for (const [kind, data] of events) {
    if (kind === "comment" && byComment) title = String(data).replace(/^# ?/, "").trim();
    if (kind === "child") child = data as Event[];
    const point = kind === "assert" ? pointSchema.safeParse(data).data : undefined;
    if (!point) continue;
    // A subtest's own point follows it, and only sums it up.
    const inner = child ? casesIn(child, [...parents, point.name], false) : [];
    const end = endSchema.safeParse(child?.findLast(([each]) => each === "complete")?.[1]).data;
    if (end && (end.plan.end ?? 0) > end.count && !inner.some(({ status }) => status === "failed"))
      throw new BadReport("is cut off");
    for (const each of inner) cases.push(each);
    child = undefined;
    if (inner.length > 0 && (point.ok || inner.some(({ status }) => status === "failed"))) continue;
    const own = caseOf(point, [...parents, title || point.name || `test ${cases.length + 1}`].join(" > "));
    const last = title && cases.at(-1)?.name === own.name ? cases.pop() : undefined;
    cases.push(last && (last.status === "failed" || own.status === "skipped") ? last : own);
  }
  return cases;
}

function caseOf({ ok, name: said, skip, todo, diag }: z.infer<typeof pointSchema>, name: string): JunitCase {
  if (skip || todo) return { name, status: "skipped", message: "" };
  if (ok) return { name, status: "passed", message: "" };
  const details = Object.entries(diag ?? {}).map(
    ([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return { name, status: "failed", message: [...(name.endsWith(said) ? [] : [said]), ...details].join("\n") };
}
