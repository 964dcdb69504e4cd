// The variables that a template file prints without escaping them.
import type { SourceFiles } from "../../flow.js";
import type { Place } from "./types.js";

const ENDINGS = ["html", "ejs", "hbs", "handlebars", "pug", "njk", "jinja", "jinja2", "j2"];
export const TEMPLATE = new RegExp(`\\.(${ENDINGS.join("|")})$`);

const UNESCAPED = [
  /\{\{-? {0,9}([\w.]{1,80}) {0,9}\| {0,9}safe\b/g,
  /<%- {0,9}([\w.[\]]{1,80}) {0,9};? ?-?%>/g,
  /\{\{\{ {0,9}([\w.]{1,80}) {0,9}\}\}\}/g,
  /!\{([\w.]{1,80})\}/g,
];
const PRINTED = /\{\{-? {0,9}([\w.]{1,80}) {0,9}-?\}\}/g;
const SWITCH = /\{%-? {0,9}(?:autoescape +(\w+)|endautoescape)/;

/** Names that say that they hold markup, or a layout's slot. */
const IS_MARKUP = /html|json|mark(up|down)|render|svg|icon|script|css|style|form|widget|help|csrf|^(body|content)$/i;

export interface Unescaped {
  /** A variable, and the members of it that are read. */
  names: string[];
  place: Place;
}

function unescapedOf(file: string, files: SourceFiles): Unescaped[] {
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
          names: printed.replace(/^locals\./, "").split(/[.[\]]+/),
          place: { file, line: at + 1 },
        }));
    });
}

/** Those of the template that code in the file `from` calls `name`. */
export function unescapedIn(name: string, from: string, files: SourceFiles): Unescaped[] {
  const [file] = [name, ...ENDINGS.map((ending) => `${name}.${ending}`)]
    .filter((each) => TEMPLATE.test(each))
    .flatMap((each) => files.endingIn(each, from));
  return file ? unescapedOf(file, files) : [];
}

/** Where a record's field is printed as it is. What users stored earlier is shown that way, and cannot be followed there. */
export function unescapedFields(templates: readonly string[], files: SourceFiles): Place[] {
  const places = templates
    .flatMap((file) => unescapedOf(file, files))
    .filter(({ names }) => names.length > 1 && !names.some((name) => IS_MARKUP.test(name)))
    .map(({ place }) => place);
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()];
}
