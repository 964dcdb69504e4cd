// What assets/init.gradle writes.
import { z } from "zod";
import { lines } from "../../../core/text.js";
import { BadReport, readJsonLines } from "../../../formats/report.js";
import type { Run } from "../../../runtime/context.js";
import type { Stop } from "../project/builder.js";
import { compilerCrash } from "../project/compile-errors.js";

const [text, texts, flag] = [z.string(), z.array(z.string()), z.boolean()];
const event = <N extends string, S extends z.ZodRawShape>(
  name: N,
  shape: S,
): z.ZodObject<S & { event: z.ZodLiteral<N> }> => z.object({ ...shape, event: z.literal(name) });

const eventSchema = z.discriminatedUnion("event", [
  event("module", { module: text }),
  event("classes", { module: text, folder: text }),
  event("suite", {
    ...{ name: text, module: text, isApart: flag, isNarrowed: flag, sources: texts },
    ...{ includes: texts, excludes: texts, includedNames: texts, excludedNames: texts },
    tags: z.object({ included: texts, excluded: texts }).optional(),
  }),
  event("test", {
    ...{ task: text, module: text, className: text, name: text, detail: text, mayRetry: flag },
    result: z.enum(["SUCCESS", "FAILURE", "SKIPPED"]),
  }),
  event("cut", { task: text, className: text }),
  event("linted", { task: text, module: text.optional(), linter: text, isStrict: flag, reports: texts }),
  event("package", { module: text, name: text, version: text, direct: text }),
  event("unresolved", { module: text, name: text, version: text, isNeeded: flag, message: text }),
  event("failure", { task: text, linter: text.nullable(), runsTests: flag, message: text }),
  event("end", { message: text.nullable() }),
]);
type Event = z.infer<typeof eventSchema>;

export class Events {
  private readonly all: Event[];

  /** Gradle may fail before it loads the script. Otherwise the report must be whole. */
  constructor(private readonly run: Run) {
    const isEarly = run.report === undefined && run.code !== 0 && run.stderr.trim() !== "";
    this.all = isEarly ? [{ event: "end", message: run.stderr }] : readJsonLines(eventSchema, run.report);
    if (this.all.at(-1)?.event !== "end" && !/daemon disappeared|FAILURE: /.test(run.stderr))
      throw new BadReport("is cut off");
  }

  of<N extends Event["event"]>(name: N): Extract<Event, { event: N }>[] {
    return this.all.filter((each): each is Extract<Event, { event: N }> => each.event === name);
  }

  get stops(): Stop[] {
    const errors = lines(this.run.stderr)
      .filter((line) => /\berror: |^e: /.test(line))
      .slice(0, 10);
    const failures = this.of("failure").map(({ task, linter, runsTests, message }) => ({
      step: task,
      unit: task,
      linter: linter ?? undefined,
      runsTests: runsTests && message.includes("There were failing tests"),
      // The task's own message only points to the compiler's output.
      message: [message, ...(/:compile\w*$/.test(task) ? [...compilerCrash(this.run.stderr), ...errors] : [])].join(
        "\n",
      ),
    }));
    const [end] = this.of("end");
    if (!end) return [...failures, { message: this.run.stderr.slice(-1500) }];
    return failures.length > 0 || end.message === null ? failures : [{ message: end.message }];
  }
}

/** For what runs before the reader, which tells of a bad report. */
export function eventsIfWhole(run: Run): Events | undefined {
  try {
    return new Events(run);
  } catch (error) {
    if (error instanceof BadReport) return undefined;
    throw error;
  }
}
