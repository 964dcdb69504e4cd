// The comments that hide findings, as the tools declare them.
import type { CheckName } from "../core/checks.js";
import { toolsFor } from "../packs/all-tools.js";
import type { Marker } from "../packs/tool.js";

/** The markers that may have effect in a file, by check. */
export function markersFor(file: string | undefined): (Marker & { check: CheckName })[] {
  return toolsFor(file).flatMap(({ check, suppression }) =>
    check && suppression !== "none" ? suppression.map((marker) => ({ ...marker, check })) : [],
  );
}

/** The text with a check's markers made harmless. Every line keeps its place. */
export const withoutMarkers = (text: string, check: CheckName, file?: string): string =>
  markersFor(file)
    .filter((marker) => marker.check === check)
    .reduce(
      (rest, { pattern, harmless }) => rest.replace(pattern, (word) => harmless ?? "x".repeat(word.length)),
      text,
    );
