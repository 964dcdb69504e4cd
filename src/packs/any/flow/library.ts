// What a call of a library does with its arguments.
import { anyOf } from "../../../core/patterns.js";
import { flattened } from "../../common/sinks.js";
import type { Call } from "../../flow.js";
import type { CallStep, Step } from "../../steps.js";
import { assign, isPlace } from "./assign.js";
import { callBack } from "./callbacks.js";
import { allOf, doubtsOf, testsBy, testsOf } from "./checks.js";
import { member } from "./members.js";
import { reshaped } from "./records.js";
import { christen } from "./sinks.js";
import { check, settled } from "./state.js";
import { formatted, joined, literal, replaced } from "./text.js";
import type { Frame, Value } from "./types.js";
import * as values from "./values.js";

const { allTaints, anyOne, checksOf, DOUBTFUL, INPUT, isTainted, itemOf, partOf, residue, safeFor, UNKNOWN } = values;

const NOT_HTML = /^(text\/(plain|csv|event-stream)|application\/(?!xhtml)|image\/(?!svg))/;
const LOOK_UP = /^(get(OrDefault|_mut)?|pop|remove)$/i;
const SETS = /^(set|put|insert|setdefault|add)$/i;
/** Their result is whatever their callback returns. */
const MAPS = /^(map|flatMap|then|and_then|map_or|block|spawn_blocking|from|mapToObj|reduce)$/;
const EVERY = /^(all|allMatch|every)$/;
const SOME = /^(any|anyMatch|some)$/;
/** They throw unless their first argument is true. */
const ASSERTS = /(^|\.)(isTrue|assertTrue|check(Argument|State)|Assert\.state|assert(\.ok)?|invariant)$/;
/** They return the first of their arguments that is present. */
const FALLS_BACK = /^default|Else$|^firstNon/;
const NORMALISES = anyOf([
  /(^|\.)(normalize|normpath|abspath|realpath(Sync)?|canonicalize|clean(Path)?)$/,
  /\.(getCanonical(Path|File)|toRealPath)$/,
  /^path(\.posix)?\.(join|resolve)$|^(file)?path\.(Join|Clean|Abs)$/,
]);
const ENCODES = anyOf(
  [/^(floor|round|abs|u?int\d*|chr|hex|md5|sha\d+|Itoa|byte|rune|format\w*)$/, /encode|char(At|Code)|to\w{0,40}String/],
  "i",
);
const PARSES_SCHEMA = /schema\w{0,40}\.(safe)?(parse|validate|load)(Async)?$/i;

/** The variable that a chain of changes such as `a.append(b).append(c)` is made to. */
function changedBy(step: Step, frame: Frame): Step | undefined {
  if (isPlace(step)) return step;
  const { adds, writes } = frame.world.model.library;
  if (step.op !== "call" || step.callee.op !== "member") return undefined;
  return adds.test(step.callee.name) || writes.test(step.callee.name)
    ? changedBy(step.callee.object, frame)
    : undefined;
}

function changedReceiver({ name, receiver, args }: Call<Value>, frame: Frame): Value | undefined {
  const { adds, writes } = frame.world.model.library;
  const [first, second] = args;
  if (!receiver || receiver.module || !first) return undefined;
  if (second && first.text !== undefined && SETS.test(name)) return values.withField(receiver, first.text, second);
  if (receiver.type && /^set[A-Z]/.test(name))
    return values.withField(receiver, name.charAt(3).toLowerCase() + name.slice(4), first);
  if (writes.test(name)) return { ...joined([receiver, ...args]), path: receiver.path };
  if (name === "update" && first.fields) return values.merged(receiver, first);
  return adds.test(name)
    ? values.withItems(receiver, flattened(SETS.test(name) ? args.slice(-1) : args) as Value[])
    : undefined;
}

function resultOf(call: Call<Value>, callee: Value, step: CallStep, frame: Frame): Value {
  const { library } = frame.world.model;
  const { name, args, named } = call;
  const receiver = call.receiver?.module ? undefined : call.receiver;
  const is = (pattern: RegExp | undefined): boolean => call.paths.some((path) => pattern?.test(path));
  const [first = UNKNOWN, ...rest] = args;
  const operands = [...(receiver && (isTainted(receiver) || receiver.text !== undefined) ? [receiver] : []), ...args];

  if (library.random.test(callee.path ?? "")) {
    const trail = [
      { how: "read", file: frame.file, line: step.line, routine: frame.closure?.routine.name ?? "" } as const,
    ];
    return { taints: [{ id: `random ${frame.file}:${step.line}`, ...safeFor(INPUT), trail }] };
  }
  const record = reshaped(callee.path, first);
  if (record) return record;
  if (args.length > 0 && is(library.wraps)) return FALLS_BACK.test(name) ? anyOne(args) : first;
  if (receiver && library.keeps.test(name)) return receiver;
  if (is(library.lists)) return values.withItems(UNKNOWN, flattened(args) as Value[]);
  const style = (["%", "{"] as const).find((each) => is(library.formats[each]));
  if (style) {
    const [template = UNKNOWN, ...others] = operands;
    return formatted(template, { args: others, named }, style);
  }
  if (/^(replace(All|First|n|_all|AllString)?|sub)$/i.test(name)) {
    // A regular expression's own method takes the subject among its arguments.
    const [subject = UNKNOWN, pattern, ...others] = operands;
    const isOfPattern = name === "sub" || /^(ReplaceAllString|replace_all)$/.test(name);
    return isOfPattern
      ? replaced(anyOne(args.filter(isTainted)), receiver ?? first, [])
      : replaced(subject, pattern, others);
  }
  if (is(PARSES_SCHEMA)) {
    check(frame.state, checksOf(allTaints(first), DOUBTFUL));
    return values.withMarks({ taints: allTaints(first) }, DOUBTFUL);
  }
  if (is(library.carries)) {
    const all = [...operands, ...named.values()];
    const isOfList = /^join$/i.test(name) && all.some(({ fields }) => fields);
    const parts = flattened(
      isOfList ? all.filter(({ fields, taints }) => fields ?? taints.length > 0) : all,
    ) as Value[];
    const glue = isOfList ? all.find(({ text }) => text !== undefined) : literal("");
    const whole = joined(parts.flatMap((part, at) => (at > 0 && glue ? [glue, part] : [part])));
    return /[^\0]/.test(whole.text ?? "") || parts.length > 1 ? whole : { taints: whole.taints };
  }
  if (receiver && LOOK_UP.test(name) && (receiver.fields ?? receiver.taints.length > 0)) {
    const part = first.text === undefined ? itemOf(receiver) : member(receiver, first.text, step.line, frame);
    return anyOne([
      { ...part, taints: first.text === undefined ? partOf(part.taints, `@${step.line}`) : part.taints },
      ...rest,
    ]);
  }
  if (callee.taints.length > 0) {
    const key = args.length === 0 ? "" : (first.text ?? `@${step.line}`);
    return { ...callee, taints: key ? partOf(callee.taints, key) : callee.taints };
  }
  if (receiver?.fields?.has("0") && !library.cleans.test(name)) return receiver;
  // A generated getter.
  if (receiver?.type && args.length === 0) return callee;
  return residue([...(receiver ? [receiver] : []), ...(ENCODES.test(name) ? args : [])]);
}

export function callLibrary(call: Call<Value>, callee: Value, step: CallStep, frame: Frame): Value {
  const { library } = frame.world.model;
  const { name, args, named, receiver } = call;
  const is = (pattern: RegExp | undefined): boolean => call.paths.some((path) => pattern?.test(path));
  const all = [...args, ...named.values()];
  for (const [key, value] of named) christen(key, value, step, frame);
  if (/^set|cookie/i.test(name)) christen(args[0]?.text ?? name, args[1] ?? args[0] ?? UNKNOWN, step, frame);

  const answers = callBack(call, step, frame);
  const changed = changedReceiver(call, frame);
  const place = changed && step.callee.op === "member" && changedBy(step.callee.object, frame);
  if (place) assign(place, changed, step.line, frame, "changes");
  if (changed) return changed;

  const target = is(library.fills) ? step.args.at(-1)?.value : undefined;
  if (target) {
    const taints = partOf([callee, ...args.slice(0, -1)].flatMap(allTaints), `@${step.line}`);
    const whole = args.at(-1);
    if (taints.length > 0) frame.world.modules.want(whole?.awaits);
    if (taints.length > 0) assign(target, { ...whole, taints }, step.line, frame, "changes");
    return UNKNOWN;
  }
  if (is(library.exits)) frame.state.isOver = true;
  if (args[0] && is(ASSERTS)) {
    check(frame.state, testsOf(args[0]).ifTrue);
    return UNKNOWN;
  }
  if (EVERY.test(name) && (answers.length > 0 || !receiver))
    return { taints: [], tests: allOf(receiver ? answers : (flattened(args) as Value[])) };
  if (SOME.test(name) && isTainted(receiver) && answers[0])
    return { taints: [], tests: { ...testsOf(answers[0]), ifTrue: values.NO_CHECKS } };
  const path = callee.path && `${callee.path}()`;
  const own = answers.length > 0 && MAPS.test(name) ? anyOne(answers) : resultOf(call, callee, step, frame);
  const disarmed = values.withMarks(own, safeFor(values.maskOf(library.disarms?.(call) ?? []) & INPUT));
  // With an argument, `resolve` only joins.
  const normalises = NORMALISES.test(call.paths[0] ?? "") || (name === "resolve" && args.length === 0);
  const result = {
    ...(normalises ? values.mapTaints(disarmed, (taint) => ({ ...taint, isNormalised: true })) : disarmed),
    path: own.path && (own === receiver || own === args[0]) ? own.path : path,
    awaits: own.awaits ?? callee.awaits,
  };
  if (is(library.verifies)) check(frame.state, checksOf(all.flatMap(allTaints), safeFor(INPUT)));
  if (!all.some((value) => isTainted(value) || value.tests) && !isTainted(receiver))
    return { ...result, tests: answers[0]?.tests ?? receiver?.tests };
  if (/^(filter|find)$/.test(name) && answers[0]?.tests) {
    const { ifTrue, ifFalse } = answers[0].tests;
    // Code that picks out the bad items may refuse the request for them.
    if (!isTainted(answers[0])) check(frame.state, doubtsOf(ifFalse));
    return values.mapTaints(result, (taint) => values.marked(taint, ifTrue.get(taint.id) ?? taint));
  }

  if (LOOK_UP.test(name) && args.length === 1 && !isTainted(receiver))
    return {
      ...result,
      tests: { ifTrue: checksOf(args[0]?.taints ?? [], safeFor(INPUT)), ifFalse: values.NO_CHECKS, isIncidental: true },
    };
  const tests = callee.awaits ? undefined : testsBy(call);
  if (!tests) return { ...result, tests: own.tests ?? callee.tests ?? receiver?.tests };
  // A check whose answer goes unused either throws, or may be acted on in a way that is not seen.
  if (tests.ifTrue === tests.ifFalse)
    check(frame.state, name === "relative_to" ? tests.ifTrue : doubtsOf(tests.ifTrue));
  return {
    ...(/^(match|Number|Rel|strip_prefix|relative(_to)?)$/.test(name) ? settled(frame.state, result) : UNKNOWN),
    path,
    tests,
  };
}

/** Whether the arguments give a response a type other than HTML. */
export const namesOtherType = ({ name, args, named }: Call<Value>): boolean =>
  [...args, ...named.values()].some(
    ({ text = "", path = "" }) => NOT_HTML.test(text) || /APPLICATION_|TEXT_PLAIN/.test(path),
  ) ||
  (name === "type" && /^(?!.*html)\w/.test(args[0]?.text ?? ""));
