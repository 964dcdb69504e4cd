// Replaces what differs from run to run, or from machine to machine, so that equal states have equal lines.
import { escapeRegExp } from "../core/text.js";
import { ANY_TEXT } from "../formats/expected.js";

const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|(?:Sep|Oct|Nov|Dec)(?:t|[a-z]{1,3}ber)?)";
const DAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?";
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d| [A-Z]{1,3}T\b| UTC)?`;
const UNIT = "(?:[nuµμm]?s|[mh]|(?:milli|micro|nano)?seconds?|secs?|minutes?|mins?|hours?)";

const VARYING = [
  // Dates and times.
  String.raw`(?<!\d)(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?/\d\d?/\d{4})(?:(?:T|,? )${CLOCK})?`,
  String.raw`\b${DAY}(?:\d\d?[ /]${MONTH}[ /]\d{4}|${MONTH} +\d\d?\b(?:, \d{4})?)(?:[ :]${CLOCK}(?: \d{4}\b)?)?`,
  String.raw`(?<![\w:.])${CLOCK}(?![\d:])`,
  // Durations.
  String.raw`(?<![\w.])(?:\d+(?:\.\d+)? ?${UNIT} ?){0,2}\d+(?:\.\d+)? ?${UNIT}\b`,
  // UUIDs, addresses, digests and random names, then numbers as long as a Unix time.
  String.raw`[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}`,
  String.raw`\b0x[\da-fA-F]{6,}\b`,
  String.raw`(?<![^\W_])(?=[a-f]*\d)[\da-f]{7,}(?![^\W_])(?<!(?<![^\W_])\d{7,9})(?:\.\d+)?`,
  String.raw`(?<![^\W_])(?=(?:[A-Za-z]*\d){2})[^\W_]{16,}`,
  // Whatever is called an id, a process or a port.
  String.raw`(?<=(?:(?<![A-Za-z])(?:p?id|P?ID|Id|[Pp]ort)|[a-z]Id)["']?(?: ?[=:] ?| )["'#]?)[A-Za-z_-]*\d[\w-]*`,
  String.raw`(?<=(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):)\d+`,
];

export interface Places {
  /** The checked folder. What follows it in a path is kept. */
  root: string;
  temp: readonly string[];
}

export function masker({ root, temp }: Places): (line: string) => string {
  const folders = [...temp, "/tmp", "/var/tmp", "/private/var/folders", "/var/folders"].map(escapeRegExp);
  const patterns = [
    ...(root.length > 1 ? [String.raw`(?<![\w.-])${escapeRegExp(root)}(?![\w-])`] : []),
    String.raw`(?<![\w.\]-])(?:${folders.join("|")})[/\\][^\s"'\x60,;:)\]]*`,
    ...VARYING,
  ].map((pattern) => new RegExp(pattern, "g"));
  return (line) => patterns.reduce((masked, pattern) => masked.replace(pattern, ANY_TEXT), line);
}
