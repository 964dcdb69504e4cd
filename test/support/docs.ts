import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./toolchains.js";

export const read = (file: string) => readFileSync(path.join(ROOT, file), "utf8");

const pagesIn = (folder: string) =>
  readdirSync(path.join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.posix.join(folder, name));

export const MANUAL = pagesIn("docs");
export const PAGES = [...pagesIn("."), ...MANUAL, "src/assets/skills/zero-check/SKILL.md"];

const FENCE = /^( *)(`{3,})(\w*)\n([^]*?)^\1\2$/gm;

/** The fenced blocks of one language, in every page. */
export const blocks = (language: string) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(FENCE)]
      .filter((match) => match[3] === language)
      .map(([, indent, , , text]) => ({ page, text: text.replace(new RegExp(`^${indent}`, "gm"), "") })),
  );

/** A page without its fenced blocks. */
export const prose = (page: string) => read(page).replace(FENCE, "");

export const CODE_SPAN = /(?<!`)(`+)(?!`)([^]+?)(?<!`)\1(?!`)/g;

/** The anchors that GitHub gives a page's headings. */
export function anchorsOf(page: string) {
  const slugs = [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((each) => each === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}
