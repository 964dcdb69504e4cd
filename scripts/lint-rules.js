// The project's own ESLint rules.
import { readdirSync } from "node:fs";
import path from "node:path";

const packs = path.join(import.meta.dirname, "../src/packs");
const foldersIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

// A pack's name and its tools' are found by their files, so a new one is covered with no edit here.
const LANGUAGES = foldersIn(packs).filter((name) => name !== "any" && name !== "common");
const TOOLS = [...LANGUAGES, "any"]
  .flatMap((pack) => readdirSync(path.join(packs, pack, "tools")))
  .map((file) => file.replace(/\.ts$/, ""))
  // These two are settings of zero-check's own.
  .filter((name) => name !== "custom" && name !== "fixtures");
const WORDS =
  "cargo npm pnpm yarn jest vitest mocha javascript typescript pyproject conftest pycache node_modules tsconfig";
const ENDINGS = "py pyi go rs java kt js mjs cjs jsx ts mts cts tsx vue svelte";

const either = (names) => names.flatMap((each) => each.split(" ")).join("|");
const FORBIDDEN = [
  // A language may share its name with a plain word, so only a whole text counts as naming it.
  new RegExp(`^(${either(LANGUAGES)})$`, "i"),
  new RegExp(`(?<![a-z])(${either([...TOOLS, WORDS, "python rust"])})(?![a-z])`, "i"),
  new RegExp(String.raw`\.\(?(\?:)?(${either([ENDINGS])})(?![a-z])`),
  /\[jt\]s|package\\?\.json|go\\?\.mod|PYTHONPATH/,
];

const namesNoLanguage = {
  meta: { messages: { named: '"{{name}}" belongs in a pack. Ask the pack for it.' } },
  create(context) {
    const look = (node, text) => {
      const name = FORBIDDEN.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
      if (name) context.report({ node, messageId: "named", data: { name } });
    };
    return {
      Literal(node) {
        if (!node.parent.type.startsWith("Import")) look(node, node.regex?.pattern ?? String(node.value));
      },
      TemplateElement: (node) => look(node, node.value.raw),
    };
  },
};

export default { rules: { "names-no-language": namesNoLanguage } };
