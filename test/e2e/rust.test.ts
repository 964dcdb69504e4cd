import { execSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { at, cargoToml, RUST } from "../support/projects.js";
import { type Files, pathWith, repository, write } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

function locked(files: Files) {
  const folder = repository(files);
  execSync("cargo generate-lockfile", { cwd: folder, stdio: "pipe" });
  return folder;
}
const withTests = (text: string) => ({ ...RUST, "tests/more.rs": text });

describe.skipIf(lacks("cargo", "cargo-clippy"))("Rust", () => {
  it("passes a crate with no lock file, and writes none", async () => {
    const { states, results } = await check(RUST, "--checks lint,sast,deps,tests");
    expect(states).toEqual({ lint: "passed", sast: "passed", deps: "skipped", tests: "passed" });
    expect(results.checks.sast.tasks[0].command).toContain("--config=zero-check/rust");
  });

  it.each([{}, { RUSTFLAGS: "--cap-lints allow" }])("reports a clippy warning, once, with %o", async (env) => {
    const files = { ...RUST, "src/lib.rs": "pub fn one() -> i32 {\n    return 1;\n}\n" };
    expect((await check(files, "--checks lint", env)).findings).toMatchObject([
      { rule: "clippy::needless_return", path: "src/lib.rs", line: 2, severity: "warning" },
    ]);
  });

  it.each([
    ["a file", "sed -i 's/a + b/a * b/' src/lib.rs && touch -d '1 hour ago' src/lib.rs"],
    ["a folder", "mv src new && mv old src"],
  ])("builds again when %s is replaced by an older one, and leaves the dependencies built", async (_, replace) => {
    const broken = RUST["src/lib.rs"].replace("a + b", "a * b");
    const folder = locked({
      ...RUST,
      "Cargo.toml": cargoToml("sums", '[dependencies]\nitoa = "1"\n'),
      "old/lib.rs": broken,
      ".zero-check.toml": '[[census.leave-out]]\npaths = ["old", "new"]\nreason = "swapped in"\n',
    });
    const built = () => execSync("stat -c %y target/debug/deps/libitoa-*.rlib", { cwd: folder, encoding: "utf8" });
    expect((await check(folder, "--checks tests")).overall).toBe("passed");
    const first = built();
    execSync(replace, { cwd: folder });
    expect([(await check(folder, "--checks tests")).overall, built()]).toEqual(["failed", first]);
  });

  it("runs a workspace once, and places a member's failure", async () => {
    const member = {
      "Cargo.toml": cargoToml("extra"),
      "src/lib.rs": '#[test]\nfn wrong() {\n    assert!(false, "too small");\n}\n',
    };
    const folder = locked({
      ...RUST,
      "Cargo.toml": cargoToml("sums", '[workspace]\nmembers = ["crates/*"]\n'),
      ...at("crates/extra", member),
    });
    const { tasks, places, findings } = await check(folder, "--checks tests");
    expect(tasks).toMatchObject([{ project: ".", tests: { passed: 1, failed: 1 } }]);
    expect(places).toEqual(["crates/extra/src/lib.rs:3"]);
    expect(findings[0].message).toContain("too small");
  });

  it("places a failing doctest and a compile error", async () => {
    const documented = "/// ```\n/// assert_eq!(1, 2);\n/// ```\npub fn one() {}\n";
    expect((await check({ ...RUST, "src/lib.rs": documented }, "--checks tests")).places).toEqual(["src/lib.rs:1"]);
    expect((await check(withTests("#[test]\nfn a() { absent(); }\n"), "--checks tests")).places).toEqual([
      "tests/more.rs:2",
    ]);
  });

  it.each([
    ["a test exits", withTests("#[test]\nfn a() { std::process::exit(0); }\n"), "inconclusive"],
    ["every test is ignored", { ...RUST, "src/lib.rs": "#[test]\n#[ignore]\nfn a() {}\n" }, "inconclusive"],
    [
      "the library's tests are switched off",
      { ...RUST, "Cargo.toml": cargoToml("sums", "[lib]\ntest = false\n") },
      "inconclusive",
    ],
    [
      "only an example was compiled",
      {
        ...RUST,
        "src/lib.rs": "/// ```no_run\n/// sums::a();\n/// ```\npub fn a() {}\n#[test]\n#[ignore]\nfn b() {}\n",
      },
      "inconclusive",
    ],
    ["there is no test", { ...RUST, "src/lib.rs": "pub fn one() {}\n" }, "skipped"],
  ])("is not green when %s", async (_name, files, state) => {
    expect((await check(files, "--checks tests")).states.tests).toBe(state);
  });

  it("finds a vulnerable crate in Cargo.lock, and reports a stale one", async () => {
    const folder = locked({ ...RUST, "Cargo.toml": cargoToml("sums", '[dependencies]\nitoa = "0.4"\n') });
    expect((await check(folder, "--checks deps")).findings).toMatchObject([
      { rule: "MADE-UP-4", path: "Cargo.lock", line: 6 },
    ]);
    write(folder, { "Cargo.toml": cargoToml("sums", '[dependencies]\nitoa = "1"\n') });
    expect((await check(folder, "--checks deps")).findings).toMatchObject([{ rule: "stale-lock" }]);
  });

  it("names the setup step when cargo is missing", async () => {
    const { tasks } = await check(RUST, "--checks tests", { PATH: pathWith("git") });
    expect(tasks).toMatchObject([{ inconclusive: true, remedy: expect.stringContaining("rust-toolchain") }]);
  });
});
