import { escapeRegExp, lines } from "./text.js";

const MASK = "[redacted]";
const SHORTEST = 6;
/** Test runners shorten long values, so a long secret's two ends are masked wherever they stand. */
const END_LENGTH = 10;

// These hold when the secrets check is not selected, and for values that it never saw.
const SHAPES = [
  /(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-)[\w-]{4,}(?:\.\.\.[\w-]+)?/g,
  /(?:[sr]k_(?:live|test)_|sk-(?:ant|proj)-|pypi-AgE)[\w-]{4,}(?:\.\.\.[\w-]+)?/g,
  /\b(?:npm_[A-Za-z0-9]{36}|hf_[A-Za-z]{34}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35})/g,
  /\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]*/g,
  /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\s\S]*?(?:-----END [A-Z ]*-----|$)/g,
  /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]+(?=@)/g,
];

export type Redact = (text: string) => string;

/** Masks the given values, and anything shaped like a well-known credential. */
export function redactor(secrets: Iterable<string>): Redact {
  const values = new Set([...secrets].flatMap(lines).map((line) => line.trim()));
  const known = [...values].filter((value) => value.length >= SHORTEST).sort((a, b) => b.length - a.length);
  const long = known.filter((value) => value.length >= 2 * END_LENGTH && !/\s/.test(value));
  const alternatives = [
    ...known.map(escapeRegExp),
    ...long.map((value) => `${escapeRegExp(value.slice(0, END_LENGTH))}[\\w+/=-]*(?=\\.\\.\\.|…)`),
    ...long.map((value) => `(?<=\\.\\.\\.|…)[\\w+/=-]*${escapeRegExp(value.slice(-END_LENGTH))}`),
  ];
  const patterns = alternatives.length > 0 ? [new RegExp(alternatives.join("|"), "g"), ...SHAPES] : SHAPES;
  return (text) => patterns.reduce((masked, pattern) => masked.replace(pattern, MASK), text);
}
