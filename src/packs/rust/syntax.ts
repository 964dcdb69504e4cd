import { type Definition, type Edit, insert, type Language, textOf } from "../syntax.js";

const PANIC = `panic!("hollow: no default value")`;

/** The type's default, or a panic where it has none. Method lookup prefers the trait that takes one reference less. */
const defaultOf = (type: string): string =>
  [
    "{ struct HollowOf<H>(core::marker::PhantomData<H>);",
    "trait HollowDefault<H> { fn zero(&self) -> H; }",
    "impl<H: Default> HollowDefault<H> for HollowOf<H> { fn zero(&self) -> H { H::default() } }",
    `trait HollowPanic<H> { fn zero(&self) -> H { ${PANIC} } }`,
    "impl<H> HollowPanic<H> for &HollowOf<H> {}",
    `(&HollowOf::<${type}>(core::marker::PhantomData)).zero() }`,
  ].join(" ");

/** The first of a generic type's arguments. */
function firstOf(list: string): string {
  let depth = 0;
  for (const { 0: mark, index } of list.matchAll(/->|[<>()[\],]/g)) {
    if (mark === "," && depth === 0) return list.slice(0, index);
    if (/^[<([]$/.test(mark)) depth += 1;
    else if (/^[>)\]]$/.test(mark)) depth -= 1;
  }
  return list;
}

function zeroOf(type: string, isConst: boolean): string {
  const result = /^(?:\w+::)*Result\s*(?:<([\s\S]*)>)?$/.exec(type.trim());
  if (result) return `Ok(${zeroOf(firstOf(result[1] ?? "()"), isConst)})`;
  if (/^([iu](\d+|size)|f32|f64)$/.test(type)) return `0 as ${type}`;
  if (type === "bool") return "false";
  if (type === "()") return "()";
  return isConst || /\bimpl\b|^!$/.test(type) ? PANIC : defaultOf(type);
}

/** The body stays, so that what it uses is still used. */
const returningEarly = (part: Definition, value: string): Edit[] => [
  insert(part.start + 1, ` #[allow(warnings, unused)] { if true { return ${value}; } }; `),
];

export const rustSyntax: Language = {
  reads: /\.rs$/,
  comment: "//",

  async outline(texts) {
    const { outlineRust } = await import("./outline.js");
    return texts.map(outlineRust);
  },

  hollow(part, file, late) {
    // Only a const fn can run before the tests do.
    const isConst = /^[^<]*?\bconst\b[^<(]{0,100}\bfn\b/.test(file.text.slice(part.head, part.start));
    return isConst && late ? [] : returningEarly(part, zeroOf(part.zero ?? "()", isConst));
  },

  restore: (part, _file, old, oldFile) => returningEarly(part, textOf(old, oldFile)),
};
