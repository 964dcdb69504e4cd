import { type DepsSettings, SEVERITIES } from "../../../config/settings.js";

type Severity = (typeof SEVERITIES)[number];

/** From a CVSS score, else from the database's own label. */
export function severityOf(score: string | undefined, labels: readonly unknown[]): Severity | undefined {
  const value = score ? Number(score) : NaN;
  if (!Number.isNaN(value)) return SEVERITIES[[4, 7, 9].filter((threshold) => value >= threshold).length];
  const named = labels
    .filter((label) => typeof label === "string")
    .map((label) => label.toLowerCase().replace("moderate", "medium"));
  return SEVERITIES.findLast((severity) => named.includes(severity));
}

export interface Ruling {
  blocks: boolean;
  note?: string;
}

/** Whether the settings let an advisory through. `today` is a date such as 2027-03-31. */
export function rule(
  ids: readonly string[],
  severity: Severity | undefined,
  settings: DepsSettings,
  today: string,
): Ruling {
  const accepted = (settings.accept ?? []).filter(({ id }) =>
    ids.some((each) => each.toLowerCase() === id.toLowerCase()),
  );
  const current = accepted.find(({ expires }) => expires >= today);
  if (current) return { blocks: false, note: `Accepted until ${current.expires}: ${current.reason}` };
  const least = settings["min-severity"];
  if (least && severity && SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(least)) {
    return { blocks: false, note: `Below min-severity, which is ${least}.` };
  }
  return { blocks: true, note: accepted[0] && `Its acceptance expired on ${accepted[0].expires}.` };
}
