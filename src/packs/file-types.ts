// pre-commit's names for types of file. Any that is not here is the file's ending.
const ENDINGS: Partial<Record<string, RegExp>> = {
  python: /\.py$/,
  jupyter: /\.ipynb$/,
  javascript: /\.[cm]?js$/,
  ts: /\.[cm]?ts$/,
  rust: /\.rs$/,
  markdown: /\.md$/,
  yaml: /\.ya?ml$/,
  shell: /\.(ba)?sh$|(^|\/)[^./]+$/,
  dockerfile: /[dD]ockerfile|Containerfile/,
};

export const isOfType = (file: string, type: string): boolean => ENDINGS[type]?.test(file) ?? file.endsWith(`.${type}`);
