import { describe, expect, test } from "vitest";
import { judgedChange } from "../support/change.js";
import { cargoToml, GO, NODE, packageJson, PYPROJECT, PYTHON, RUST } from "../support/projects.js";
import { type Files, temp } from "../support/sandbox.js";

/** The findings about imports, each as "severity name". */
async function judged(base: Files, change: Files, args = "", env = {}) {
  const run = await judgedChange(base, change, args, () => env);
  const own = run.findings.filter(({ rule }) => rule.startsWith("import"));
  const verdicts = own.map(({ severity, message }) => `${severity} ${/`([^`]+)`/.exec(message)?.[1] ?? message}`);
  return { ...run, verdicts: verdicts.sort() };
}

describe("python", () => {
  test("an import that nothing provides blocks, and no module is run", async () => {
    const run = await judged(
      { ...PYTHON, "shop/__init__.py": "open('ran', 'w')\n", "shop/cart.py": "" },
      {
        "shop/cart.py":
          "if TYPE_CHECKING: import invented\ndef shown(words):\n    if words:\n        import invented.words\n    from .absent import a\n    from shop.gone import b\n    import pluggy\n",
      },
    );
    expect(run.verdicts).toEqual(["error .absent", "error invented.words", "error shop.gone"]);
    expect([run.overall, run.places]).toEqual(["failed", expect.arrayContaining(["shop/cart.py:4"])]);
  });

  test("guarded, standard, own, declared and old imports pass, with nothing installed", async () => {
    const guarded = [
      "try:\n    import a1\nexcept ImportError:\n    import a2",
      "if TYPE_CHECKING:\n    import a3",
      "if sys.version_info < (3, 8):\n    import a4",
      "with contextlib.suppress(ModuleNotFoundError):\n    import a5",
      "def f():\n    if sys.platform != 'win32':\n        return\n    import a6",
      "def g():\n    pytest.importorskip('a7')\n    import a7",
      "def load():\n    import a8\ntry:\n    load()\nexcept Exception:\n    pass",
      "def h():\n    import a1.more",
      "import winreg, annotationlib, distutils, sums, helper, yaml, made, legacy\nfrom shop._version import v\n",
    ];
    const base = {
      ...PYTHON,
      "pyproject.toml": `${PYPROJECT}docs = ["PyYAML"]\n`,
      ".gitignore": "_version.py\nmade.py\n",
      "shop/__init__.py": "",
      "bin/helper.py": "",
      "old.py": "import legacy\n",
    };
    const change = { "old.py": `import legacy\n${guarded.join("\n")}`, "docs/conf.py": "import a9\n" };
    const run = await judged(base, change, "--install never", { ZERO_CHECK_CACHE_DIR: temp() });
    expect([run.verdicts, run.overall]).toEqual([[], "passed"]);
  });

  test("a package that is declared and not installed provides its modules, whatever its name", async () => {
    const base = { ...PYTHON, "pyproject.toml": `${PYPROJECT}html = ["beautifulsoup4"]\n` };
    const run = await judged(base, { "page.py": "import bs4\nimport soupsieve\nimport invented\n" });
    expect(run.verdicts).toEqual(["error invented"]);
  });

  test("what cannot be proven only warns, and what the base imports elsewhere is not new", async () => {
    const run = await judged(
      { ...PYTHON, "environment.yml": "dependencies:\n  - by-conda\n", "host.py": "import hosted\n" },
      {
        "a.py": "import by_conda\nimport hosted.part\n",
        "b.py": "import sys\nsys.path.append('/opt/x')\nimport outside\n",
        "host.py": "import hosted\nimport hosted_too\n",
        "scripts/plot.py": "import plotter\n",
      },
    );
    expect(run.verdicts).toEqual(["warning by_conda", "warning hosted_too", "warning outside", "warning plotter"]);
  });

  test("a module does not provide the package that it is named after", async () => {
    const made = 'def test_it(tmp_path):\n    (tmp_path / "made.py").touch()\n    import made\n';
    const run = await judged(
      { ...PYTHON, "shop/__init__.py": "" },
      { "shop/invented.py": "import invented\n", "test_made.py": made, "tests/rules/a.py": "import sample\n" },
    );
    expect(run.verdicts).toEqual(["error invented", "warning made", "warning sample"]);
  });

  test("an environment that cannot be had is named", async () => {
    const run = await judged(PYTHON, { "a.py": "import invented\n" }, "--install never", {
      ZERO_CHECK_CACHE_DIR: temp(),
    });
    expect(run.rules).toEqual(["warning imports-not-checked"]);
  });
});

describe("node", () => {
  test("an import that nothing provides blocks", async () => {
    const run = await judged(NODE, {
      "a.js": 'export async function shown(words) {\n  if (words) return import("invented/words");\n}\n',
      "b.cjs": 'exports.f = () => [require("@no/such"), require("./absent")];\n',
      "c.vue": '<template><p/></template>\n<script setup lang="ts">\nimport x from "imagined";\n</script>\n',
    });
    expect(run.verdicts).toEqual(["error ./absent", "error @no/such", "error imagined", "error invented/words"]);
    expect(run.places.sort()).toEqual(["a.js:2", "b.cjs:1", "b.cjs:1", "c.vue:3"]);
  });

  test("guarded, built-in, aliased, own and declared imports pass, with nothing installed", async () => {
    const base = {
      ...NODE,
      "package.json": packageJson({ optionalDependencies: { optional: "1" }, peerDependencies: { peer: "1" } }),
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@app/*": ["src/*"] } } }',
      "vite.config.js": 'export default { resolve: { alias: { short: "./src" } } };\n',
      ".gitignore": "node_modules\n*.gen.ts\ndist\n",
      "src/util.ts": "",
    };
    const plain = [
      "node:sqlite",
      "fs/promises",
      "optional",
      "peer/x",
      "sums",
      "#own",
      "@/x",
      "~/x",
      "$lib/x",
      "virtual:x",
    ];
    const own = [
      "@app/util",
      "short/util",
      "src/util",
      "./src/util.js",
      "./src",
      "./routes.gen.ts",
      "./dist/x.js",
      "./$types",
    ];
    const code = [
      ...[...plain, ...own].map((name) => `import "${name}";`),
      'import type { A } from "a1";\nimport { type B } from "a2";',
      'try { require("a3"); } catch {}\nimport("a4").catch(() => {});',
      'if (process.platform === "darwin") require("a5");',
      'const load = () => require("a6");\ntry { load(); } catch {}',
    ];
    const run = await judged(base, { "a.ts": code.join("\n") }, "--install never");
    expect([run.verdicts, run.overall]).toEqual([[], "passed"]);
  });

  test("a keyword or a file of the same name provides no package, unless a search root leads to it", async () => {
    const base = { ...NODE, "package.json": packageJson({ keywords: ["invented"] }), "src/invented.js": "" };
    const change = { "src/a.js": 'import "invented";\n' };
    expect((await judged(base, change)).verdicts).toEqual(["error invented"]);
    const rooted = { ...base, "jsconfig.json": '{ "compilerOptions": { "baseUrl": "src" } }' };
    expect((await judged(rooted, change)).verdicts).toEqual([]);
  });

  test("what a dependency brings is provided", async () => {
    const base = { ...NODE, "package.json": packageJson({ dependencies: { "is-odd": "3.0.1" } }) };
    expect((await judged(base, { "a.js": 'import "is-number";\nimport "invented";\n' })).verdicts).toEqual([
      "error invented",
    ]);
  });

  test("a module that a bundler's plugin may make only warns", async () => {
    const base = {
      ...NODE,
      "vite.config.js": "export default {};\n",
      "node_modules/plugin/index.js": 'export const id = "made-up";\n',
    };
    const run = await judged(base, { "a.js": 'import "made-up";\nimport "invented";\n' });
    expect(run.verdicts).toEqual(["error invented", "warning made-up"]);
  });
});

describe("go", () => {
  const file = (head: string, ...paths: string[]) =>
    `${head}package sums\n\n${paths.map((path) => `import _ "${path}"\n`).join("")}`;

  test("an import that no module provides blocks, in a file that is not built here", async () => {
    const run = await judged(GO, {
      "a_windows.go": file(
        "",
        "example.test/invented",
        "example.test/sums/absent",
        "strings/invented",
        "syscall/js",
        "os",
      ),
      "b.go": file("//go:build integration\n\n", "example.test/imagined"),
    });
    const names = ["example.test/imagined", "example.test/invented", "example.test/sums/absent", "strings/invented"];
    expect(run.verdicts).toEqual(names.map((name) => `error ${name}`));
  });

  test("ignored files, a later standard library and generated packages pass", async () => {
    const run = await judged(
      { ...GO, ".gitignore": "gen/\n", "inner/inner.go": "package inner\n" },
      {
        "a.go": file("//go:build ignore\n\n", "example.test/generator"),
        "b.go": file("//go:build go1.99\n\n", "future"),
        "c.go": file("", "example.test/sums/gen/api", "example.test/sums/inner", "C"),
        "testdata/d.go": file("", "example.test/sample"),
      },
    );
    expect(run.verdicts).toEqual([]);
  });
});

describe("rust", () => {
  test("a crate that no manifest declares blocks, in code that is not built here", async () => {
    const code =
      '#[cfg(windows)]\nuse invented::{a, b as c};\n#[cfg(feature = "x")]\nfn f() {\n    extern crate imagined as i;\n}\n';
    const run = await judged(RUST, { "src/lib.rs": code + RUST["src/lib.rs"] });
    expect([run.verdicts, run.places]).toEqual([
      ["error imagined", "error invented"],
      ["src/lib.rs:2", "src/lib.rs:5"],
    ]);
  });

  test("modules, enums, aliases and a library with another name than its package pass", async () => {
    const base = { ...RUST, "Cargo.toml": cargoToml("sums", '[dependencies]\nmd-5 = "0.10"\n') };
    const code = [
      "use {std::{fmt, io as inout}, core::mem};\nuse fmt::Write;\nuse inout::Read;\nuse md5::Md5;",
      "mod inner { pub enum Kind { A } }\nuse inner::Kind;\nuse Kind::*;\nmake!(made);\nuse made::X;\nuse invented::Y;\n",
    ];
    const run = await judged(base, { "src/more.rs": code.join("\n"), "tests/ui/a.rs": "use absent::X;\n" });
    expect(run.verdicts).toEqual(["error invented"]);
  });
});
