import type { RuleHelp } from "../rule-help.js";

const eslint: RuleHelp = {
  docs: ["https://eslint.org/docs/latest/rules/"],
  about: "It is a rule of ESLint or, with a slash in its name, of the plugin before the slash.",
  page(rule) {
    const typed = /^@typescript-eslint\/(.+)/.exec(rule)?.[1];
    if (typed) return `https://typescript-eslint.io/rules/${typed}`;
    return rule.includes("/") || rule === "eslint" ? undefined : `https://eslint.org/docs/latest/rules/${rule}`;
  },
  comment: (rule) => (rule === "eslint" ? undefined : `// eslint-disable-line ${rule}`),
  shape: /^@typescript-eslint\/[a-z-]+$/,
};

const BIOME_RULE = /^lint\/\w+\/([a-z]+[A-Z]\w*)$/;
const biome: RuleHelp = {
  docs: ["https://biomejs.dev/linter/"],
  page(rule) {
    const name = BIOME_RULE.exec(rule)?.[1];
    return name && `https://biomejs.dev/linter/rules/${name.replace(/[A-Z]/g, "-$&").toLowerCase()}/`;
  },
  comment: (rule) =>
    /^(parse|biome|internalError|configuration)/.test(rule) ? undefined : `// biome-ignore ${rule}: REASON`,
  shape: BIOME_RULE,
};

const oxlint: RuleHelp = { docs: ["https://oxc.rs/docs/guide/usage/linter/rules.html"], shape: /^[\w-]+\([a-z-]+\)$/ };

const TS_ERRORS = "https://www.typescriptlang.org/docs/handbook/2/understanding-errors.html";
const tsc: RuleHelp = {
  docs: [TS_ERRORS],
  about: "It is an error of TypeScript, which has no page for each code. Its handbook says how to read them.",
  comment: () => "// @ts-expect-error",
  shape: /^TS\d+$/,
};

const svelte: RuleHelp = {
  docs: [TS_ERRORS, "https://svelte.dev/docs/svelte/compiler-warnings"],
  about: "It is an error of TypeScript if it starts with TS, and otherwise one of Svelte's compiler.",
};

export const RULE_HELP = { eslint, biome, oxlint, tsc, svelte };
