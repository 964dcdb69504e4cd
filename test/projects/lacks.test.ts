// Which messages show that the machine lacks something.
import { expect, it, onTestFinished, vi } from "vitest";
import { defaults } from "../../src/config/settings.js";
import { notInstalled } from "../../src/packs/common/failures.js";
import { discover } from "../../src/projects/discover.js";
import { readTree } from "../../src/system/tree.js";
import { lackIn } from "../../src/triage/lacks.js";
import { PYPROJECT } from "../support/projects.js";
import { inventedToken, temp, write } from "../support/sandbox.js";

const settings = defaults();
const folder = write(temp(), {
  "pyproject.toml": `${PYPROJECT}[project.optional-dependencies]\ncloud = ["azure-identity"]\n`,
  "app.py": 'import os\nURL = os.environ["SHOP_URL"]\n\nclass Settings(BaseSettings):\n    name: str\n',
  "test_retry.py": 'def test_a():\n    raise OSError("Connection refused")\n',
});
const repo = discover(await readTree(folder), settings);
const lack = (message: string, path = "test_a.py") =>
  lackIn({
    message,
    path,
    repo,
    settings,
    project: repo.projects[0],
    folder: ".",
    isSet: (name) => name === "SHOP_KEY",
  });

it.each([
  ['connection to server at "127.0.0.1", port 5432 failed: Connection refused', "port 5432", "image: postgres"],
  ["dial tcp [::1]:6379: connect: connection refused", "port 6379", "image: redis"],
  ["fetch failed\nconnect ECONNREFUSED 127.0.0.1:3000", "port 3000", "Start that server"],
  ["ConnectionRefusedError: [Errno 111] Connection refused", "refused", "services:"],
  ["write unixgram @4a->/run/absent/socket: sendmsg: no such file or directory", "/run/absent/socket", "Start"],
  ["The test script exited with code 1:\nnpm error audit endpoint returned an error", "the network", "Run where"],
  ["getaddrinfo ENOTFOUND db", "the host db", "localhost"],
  ["KeyError: 'SHOP_URL'", "SHOP_URL is not set", "env = { SHOP_URL"],
  ["1 validation error for Settings\nname\n  Field required [type=missing]", "NAME is not set", "env:"],
  ["ModuleNotFoundError: No module named 'azure'", "`cloud`", 'extras = ["cloud"]'],
  ["ImportError: libGL.so.1: cannot open shared object file", "libGL.so.1", "Install"],
  ['exec: "absent-tool": executable file not found in $PATH', "absent-tool", "PATH"],
  ["Cannot connect to the Docker daemon at unix:///x", "Docker", "Docker"],
])("finds a lack in %j", (message, cause, remedy) => {
  expect(lack(message)).toEqual({ cause: expect.stringContaining(cause), remedy: expect.stringContaining(remedy) });
});

it.each([
  ["an assertion", "AssertionError: assert 'ok' == 'Connection refused'"],
  ["the test's own server", "connect ECONNREFUSED 127.0.0.1:41873"],
  ["a key of another table", "KeyError: 'TOTAL_PRICE'"],
  ["a variable that is set", "SHOP_KEY is not set"],
  ["a model that is no settings", "1 validation error for Order\nname\n  Field required"],
  ["a module that nothing declares", "ModuleNotFoundError: No module named 'invented'"],
  ["a program that is there", "spawn git ENOENT"],
])("finds none in %s", (_, message) => expect(lack(message)).toBeUndefined());

it("finds none where the test itself raises the refusal", () => {
  expect(lack("OSError: Connection refused", "test_retry.py")).toBeUndefined();
});

it("names a variable that was withheld from an install which the registry refused", () => {
  const token = inventedToken();
  vi.stubEnv("INPUT_TOKEN", token).stubEnv("NODE_AUTH_TOKEN", token);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(notInstalled(".", "npm error code E401").remedy).toContain("token is in NODE_AUTH_TOKEN");
});
