// What a program does with its values, in the few operations that following data needs. Each pack lowers its syntax tree to these.

export type Step =
  | { op: "name"; name: string }
  | { op: "text"; text: string }
  /** A value that holds no text. Its `word` is its digits, or true, false or null. */
  | { op: "plain"; word?: string }
  | { op: "member"; object: Step; name: string; line: number }
  | { op: "index"; object: Step; key: Step; line: number }
  | CallStep
  | { op: "join"; parts: readonly Step[] }
  /** A list, a map or a record. `isResults` marks the several results of one call. */
  | ({ op: "collection"; entries: readonly Entry[]; type?: string; isResults?: boolean } & Lines)
  /** The operator `joins` makes a path of two parts. */
  | { op: "binary"; operator: string; left: Step; right: Step }
  | { op: "not"; value: Step }
  | { op: "assign"; target: Step; value: Step; line: number; type?: string; declares?: boolean }
  | { op: "branch"; condition: Step; then: Step; otherwise?: Step }
  /** Its value is that of its last step. */
  | { op: "block"; steps: readonly Step[] }
  /** What a `jump` leaves. */
  | { op: "loop"; body: Step }
  | { op: "jump" }
  | { op: "return"; value: Step; line: number; isFailure?: boolean }
  | { op: "throw"; value: Step }
  /** One that `isDeclared` can be called from anywhere in its block. */
  | { op: "function"; routine: Routine; isDeclared?: boolean }
  | { op: "class"; shape: Shape }
  /** `path` is what the model's patterns call the module. One that `opens` brings in all of its names. */
  | { op: "import"; module: string; path: string; opens?: boolean };

export interface Lines {
  line: number;
  /** Where its arguments or entries end. */
  last?: number;
}

export interface CallStep extends Lines {
  op: "call";
  callee: Step;
  args: readonly Entry[];
  isNew?: boolean;
}

export interface Entry {
  key?: string;
  value: Step;
  isSpread?: boolean;
}

export interface Routine {
  name: string;
  line: number;
  parameters: readonly Parameter[];
  body: Step;
  /** The name by which it knows its own object. */
  receiver?: string;
  /** The type that it belongs to, where it is declared outside that type. */
  owner?: string;
  /** The interface that it implements, likewise. */
  contract?: string;
  returns?: string;
  isConstructor?: boolean;
  isAbstract?: boolean;
  /** Whether a framework sends the text that it returns as a page. */
  returnsPage?: boolean;
}

export interface Parameter {
  name: string;
  /** A name, or a collection of names. */
  target: Step;
  type?: string;
  takesRest?: boolean;
  /** What the model's patterns call it when a framework is the caller. */
  path?: string;
  /**
   * What a framework fills it with. A `segment` of a URL holds no slash. A `model` is request data only if its type is
   * the project's own.
   */
  input?: "text" | "segment" | "model";
}

export interface Shape {
  name: string;
  bases: readonly string[];
  fields: readonly Field[];
  methods: readonly Routine[];
  /** An `enum` holds only the project's own values. Any type with its methods is a `structural` one. */
  kind?: "enum" | "structural";
}

export interface Field {
  name: string;
  type?: string;
  value?: Step;
  /** Whether a pattern or a list of choices limits what it may hold. */
  isConstrained?: boolean;
}
