import { digest } from "../core/fingerprint.js";
import { join } from "../core/paths.js";
import { clip, oneLine } from "../core/text.js";
import type { Inputs } from "./inputs.js";

/** The names that keep one use of the action apart from the others on the same commit. */
export interface Leg {
  /** The status's context and the comment's heading. */
  title: string;
  marker: string;
  artifact: string;
  /** Tells apart the uses in one workflow that have the same title. */
  id: string;
}

export function legOf(inputs: Inputs, job = process.env.GITHUB_JOB ?? ""): Leg {
  const matrix = matrixOf(inputs.matrix);
  const place = inputs.name
    ? []
    : [job === "zero-check" ? "" : job, join(inputs.path) === "." ? "" : join(inputs.path)];
  // A matrix often supplies the path, which is then named once.
  const values = valuesIn(matrix);
  const parts = [...place.filter((each) => !values.includes(each)), ...values].filter(Boolean);
  const name = inputs.name ?? "zero-check";
  const key = digest(name, place, matrix).slice(0, 8);
  const detail = oneLine(parts.join(", "));
  const slug = (words: readonly string[]): string =>
    words
      .join("-")
      .replace(/[^\w.-]+/g, "-")
      .slice(0, 100);
  const suffix = inputs["artifact-name"] ? values : [...(inputs.name ? [inputs.name] : []), ...parts];
  // Two legs can have one slug, as "a/b" and "a-b" do.
  const isLossy = suffix.length > 0 && (matrix !== undefined || slug(suffix) !== suffix.join("-"));
  return {
    title: detail ? `${name} (${detail.length > 100 ? `${clip(detail, 90)} ${key}` : detail})` : name,
    marker: `<!-- zero-check:${key} -->`,
    artifact: [slug([inputs["artifact-name"] ?? "zero-check-results", ...suffix]), ...(isLossy ? [key] : [])].join("-"),
    id: digest(job, join(inputs.path), matrix),
  };
}

function matrixOf(json: string | undefined): unknown {
  try {
    const matrix: unknown = JSON.parse(json ?? "null");
    return valuesIn(matrix).length > 0 ? matrix : undefined;
  } catch {
    return json;
  }
}

function valuesIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(valuesIn);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? [String(value)] : [];
}
