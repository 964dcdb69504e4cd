// The variables that a template file prints without escaping them.
import type { SourceFiles } from "../../flow.js";
import type { Place } from "./types.js";

const ENDINGS = ["html", "ejs", "hbs", "handlebars", "pug", "njk", "jinja", "jinja2", "j2"];
export const TEMPLATE = new RegExp(`\\.(${ENDINGS.join("|")})$`);

const UNESCAPED = [
  /\{\{-? {0,9}([\w.]{1,80}) {0,9}\| {0,9}safe\b/g,
  /<%- {0,9}([\w.]{1,80}) {0,9};? ?-?%>/g,
  /\{\{\{ {0,9}([\w.]{1,80}) {0,9}\}\}\}/g,
  /!\{([\w.]{1,80})\}/g,
];
const PRINTED = /\{\{-? {0,9}([\w.]{1,80}) {0,9}-?\}\}/g;
const SWITCH = /\{%-? {0,9}(?:autoescape +(\w+)|endautoescape)/;

export function unescapedIn(name: string, from: string, files: SourceFiles): { names: string[]; place: Place }[] {
  const [file] = [name, ...ENDINGS.map((ending) => `${name}.${ending}`)]
    .filter((each) => TEMPLATE.test(each))
    .flatMap((each) => files.endingIn(each, from));
  if (!file) return [];
  let isOff = false;
  return files
    .text(file)
    .split("\n")
    .flatMap((text, at) => {
      const setting = SWITCH.exec(text);
      const isBare = isOff || /\bautoescape (off|false)/i.test(text);
      if (setting) isOff = /^(off|false)$/i.test(setting[1] ?? "") && !text.includes("endautoescape");
      return [...UNESCAPED, ...(isBare ? [PRINTED] : [])]
        .flatMap((pattern) => [...text.matchAll(pattern)])
        .map(([, printed = ""]) => ({
          names: printed.replace(/^locals\./, "").split("."),
          place: { file, line: at + 1 },
        }));
    });
}
