// What a job has set up in those runs of its matrix that reach a step.
interface Job {
  steps: readonly { with: Record<string, string> }[];
  valuesOf(input: string): string[];
}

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

const MOST_FOLDERS = 64;

/**
 * The folders that a `working-directory` stands for in the runs that reach a step. Where that is not known, it stays as
 * written. `excluded` holds the matrix's `exclude` entries.
 */
export function foldersWhen(
  { valuesOf, excluded }: Pick<Job, "valuesOf"> & { excluded: readonly Record<string, unknown>[] },
  step: { if?: string; "continue-on-error"?: string },
  written: string,
): string[] {
  const [expression, key = ""] = /\$\{\{ ?matrix\.([\w-]+) ?\}\}/.exec(written) ?? [];
  if (!expression || step["continue-on-error"]?.includes("matrix.")) return [written];
  const fixed = fixedBy(step.if ?? "").get(`matrix.${key}`);
  // Any other term of the matrix may go with only some of the folders.
  const all = fixed ? [fixed] : step.if?.includes("matrix.") ? [] : [...new Set(valuesOf(expression))];
  const gone = new Set(excluded.flatMap((entry) => (Object.keys(entry).length === 1 ? [entry[key]] : [])));
  const values = all.filter((each) => !gone.has(each)).slice(0, MOST_FOLDERS);
  return values.length > 0 ? values.map((each) => written.replace(expression, () => each)) : [written];
}

/** The values that the job's actions may be given for `input` when a step with this condition runs. */
export function inputsWhen(job: Job, condition: string, input: string): string[] {
  const fixed = fixedBy(condition);
  return job.steps.flatMap((step) => {
    const given = step.with[input];
    return given === undefined ? [] : (fixed.get(FROM_MATRIX.exec(given)?.[1] ?? "") ?? job.valuesOf(given));
  });
}
