// A terminal's text, with the colours that the CLI uses, as an SVG.
const COLUMNS = 116;
const CELL = { width: 7.8, height: 18 };
const MARGIN = 16;

interface Style {
  colour?: string;
  weight?: "bold" | "dim";
}
type Cell = { character: string; style: Style };

/** What each ANSI code changes. */
const CODES: Record<string, Style> = {
  1: { weight: "bold" },
  2: { weight: "dim" },
  22: { weight: undefined },
  31: { colour: "#ff7b72" },
  32: { colour: "#56d364" },
  33: { colour: "#e3b341" },
  39: { colour: undefined },
};

function rowsOf(text: string): Cell[][] {
  const rows: Cell[][] = [[]];
  let style: Style = {};
  // eslint-disable-next-line no-control-regex
  for (const [character, code] of text.matchAll(/\u001b\[(\d+)m|[^]/gu)) {
    if (code && !CODES[code]) throw new Error(`The ANSI code ${code} cannot be drawn`);
    if (code) style = { ...style, ...CODES[code] };
    else if (character === "\n") rows.push([]);
    else rows.at(-1)?.push({ character, style });
  }
  return rows;
}

const textOf = (row: readonly Cell[]): string => row.map(({ character }) => character).join("");

/** Breaks a long row between words, and indents what follows. */
function wrapped(row: readonly Cell[], indent = textOf(row).search(/\S/) + 4): (readonly Cell[])[] {
  if (row.length <= COLUMNS) return [row];
  const space = textOf(row).lastIndexOf(" ", COLUMNS);
  const [end, next] = space > indent ? [space, space + 1] : [COLUMNS, COLUMNS];
  const padding = Array<Cell>(indent).fill({ character: " ", style: {} });
  return [row.slice(0, end), ...wrapped([...padding, ...row.slice(next)], indent)];
}

function spansOf(row: readonly Cell[]): string {
  const starts = row.flatMap(({ style }, at) => (style === row[at - 1]?.style ? [] : [at]));
  return starts
    .map((start, index) => {
      const { colour, weight } = row[start]?.style ?? {};
      const fill = colour ?? (weight === "dim" ? "#9198a1" : undefined);
      const attributes = `${fill ? ` fill="${fill}"` : ""}${weight === "bold" ? ' font-weight="bold"' : ""}`;
      const text = textOf(row.slice(start, starts[index + 1])).replace(/[&<>]/g, (each) => `&#${each.charCodeAt(0)};`);
      return attributes ? `<tspan${attributes}>${text}</tspan>` : text;
    })
    .join("");
}

export function terminalSvg(text: string): string {
  const rows = rowsOf(text).flatMap((row) => wrapped(row));
  const width = Math.ceil(COLUMNS * CELL.width) + 2 * MARGIN;
  const height = rows.length * CELL.height + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>',
    '<g font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="13" fill="#e6edf3">',
    ...rows.flatMap((row, at) =>
      row.length > 0
        ? `<text x="${MARGIN}" y="${MARGIN + 13 + at * CELL.height}" xml:space="preserve">${spansOf(row)}</text>`
        : [],
    ),
    "</g>",
    "</svg>\n",
  ].join("\n");
}
