// What a job has set up in those runs of its matrix that reach a step.
import type { Job } from "./workflows.js";

const FROM_MATRIX = /^\$\{\{ ?(matrix\.[\w-]+) ?\}\}$/;
const EQUALS = /^(matrix\.[\w-]+) ?== ?'?([^' ]+)'?$/;

/** The matrix's keys that the condition fixes. Only a plain conjunction is read, and any other fixes none. */
function fixedBy(condition: string): Map<string, string> {
  const terms = /\|\||!\s?\(/.test(condition) ? [] : condition.replace(/\$\{\{|\}\}|[()]/g, "").split("&&");
  return new Map(
    terms.flatMap((term) => {
      const [, key, value] = EQUALS.exec(term.trim()) ?? [];
      return key && value ? [[key, value] as const] : [];
    }),
  );
}

/** The values that the job's actions may be given for `input` when a step with this condition runs. */
export function inputsWhen(job: Job, condition: string, input: string): string[] {
  const fixed = fixedBy(condition);
  return job.steps.flatMap((step) => {
    const given = step.with[input];
    return given === undefined ? [] : (fixed.get(FROM_MATRIX.exec(given)?.[1] ?? "") ?? job.valuesOf(given));
  });
}
