// The ways of picking a sink's dangerous arguments that several languages share.
import { type Argument, type Call, HOLE, type Sink } from "../flow.js";

type Takes = NonNullable<Sink["takes"]>;

/** One that is chosen by the operating system ends in a hole. */
const SHELL = /(^|[/\\])((ba|z|da|k|pw)?sh|cmd|powershell)(\.exe)?\0?$/i;
const SCRIPT_FLAG = /^(-[a-z]?c|\/c|-command)\0?$/i;
const STATEMENT = /^[\s(]*(select|insert|update|delete|replace|drop|create|alter|with|call|merge|truncate)\s/i;

export const isMarkup = (value: Argument | undefined): boolean => /<[!/]?[a-z]{1,12}\d?[\s/>]/i.test(value?.text ?? "");
export const isStatement = (value: Argument | undefined): boolean => STATEMENT.test(value?.text ?? "");
/** Whether it is literal text with other values in it. */
export const isBuilt = ({ text = "" }: Argument = {}): boolean => text.includes(HOLE) && /[^\0]/.test(text);

/** The argument at a position, or under one of the names. */
export const at =
  (position: number, ...names: string[]): Takes =>
  ({ args, named }) => [args.at(position), ...names.map((name) => named.get(name))];
export const every: Takes = ({ args }) => args;
export const receiver: Takes = (call) => [call.receiver];
export const only =
  (fits: (value: Argument | undefined) => boolean, takes: Takes = at(0)): Takes =>
  (call) =>
    takes(call).filter(fits);

/** The arguments, with a list's items in its place. */
export const flattened = (values: readonly (Argument | undefined)[]): Argument[] =>
  values.flatMap((value) => (value?.fields?.has("0") ? [...value.fields.values()] : (value ?? [])));

/** The word of a command line that a shell runs as a script. */
export function scriptIn(words: readonly Argument[]): Argument[] {
  const flag = words.findIndex(({ text = "" }) => SCRIPT_FLAG.test(text));
  const isShell = flag > 0 && words.slice(0, flag).some(({ text = "" }) => SHELL.test(text));
  return isShell ? words.slice(flag + 1, flag + 2) : [];
}

/** The words of a command line that choose what runs. Any other is only an argument. */
export const programIn = (words: readonly Argument[]): Argument[] => [...words.slice(0, 1), ...scriptIn(words)];

export const commandLine = ({ args }: Call): Argument[] => programIn(flattened(args));

/** For a response that is HTML unless it says otherwise: markup blocks, and other text warns. */
export const pageSinks = (callee: RegExp, takes: Takes = at(0)): Sink[] => [
  { flaw: "page", callee, takes: only(isMarkup, takes) },
  { flaw: "page", callee, takes: only(isBuilt, takes), isDoubtful: true },
];
