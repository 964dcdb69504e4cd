import type { RuleHelp } from "../rule-help.js";

const ERROR = /^E\d{4}$/;

/** The compiler's errors and lints come with clippy's, and with a build of the tests. */
export const RULE_HELP: RuleHelp = {
  docs: ["https://doc.rust-lang.org/rustc/lints/listing/index.html"],
  about: "It is a rule of clippy if it starts with `clippy::`, and otherwise one of the Rust compiler.",
  page(rule) {
    if (ERROR.test(rule)) return `https://doc.rust-lang.org/error_codes/${rule}.html`;
    const lint = /^clippy::(.+)/.exec(rule)?.[1];
    return lint && `https://rust-lang.github.io/rust-clippy/master/index.html#${lint}`;
  },
  command: (rule) => (ERROR.test(rule) ? `rustc --explain ${rule}` : undefined),
  comment: (rule) => (ERROR.test(rule) ? undefined : `#[allow(${rule})]`),
  shape: /^(E0\d{3}|clippy::\w+)$/,
};
