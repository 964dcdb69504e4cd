// Puts tree-sitter and its grammars among the Java pack's assets, since a bundle cannot hold WebAssembly.
import { copyFileSync, mkdirSync } from "node:fs";
import path from "node:path";

const FILES = {
  "web-tree-sitter": ["web-tree-sitter.cjs", "web-tree-sitter.wasm"],
  "tree-sitter-java": ["tree-sitter-java.wasm"],
  "@tree-sitter-grammars/tree-sitter-kotlin": ["tree-sitter-kotlin.wasm"],
};

const root = path.join(import.meta.dirname, "..");
const target = path.join(root, "src/packs/java/assets/parsers");
mkdirSync(target, { recursive: true });
for (const [name, files] of Object.entries(FILES)) {
  const home = path.join(root, "node_modules", name);
  for (const file of files) copyFileSync(path.join(home, file), path.join(target, file));
  copyFileSync(path.join(home, "LICENSE"), path.join(target, `${path.basename(name)}.LICENSE`));
}
