// Every version that zero-check installs, and the checksum of every file that it downloads, is in this file.

export interface Release {
  /** "owner/repository" on github.com. */
  repository: string;
  /** File name and SHA-256, by Node's `${platform}-${arch}`. */
  files: Partial<Record<string, readonly [string, string]>>;
}

interface PyPiSource {
  pypi: "pip" | "uv";
  /** The Pythons that it takes, where it is no native program. */
  runsOnPython?: string;
}

interface GoSource {
  go: (major: number) => string;
  /** It is large and computes little, so optimising it would cost more than it saves. */
  isMostlyIdle?: true;
}

export interface Pin {
  version: string;
  /** Versions that are used when found on PATH, as a PEP 440 range. */
  accepts: string;
  /** Versions that a project may pin, where those are more. Of any other, the flags or the evidence are not known to work. */
  drives?: string;
  /** The registry that serves it. A `release` is tried first. */
  source: PyPiSource | GoSource | { npm: true } | { none: true };
  release?: Release;
  /** The only requirements that its native part has. */
  bare?: readonly string[];
}

const PYTHON_PROGRAM: PyPiSource = { pypi: "uv", runsOnPython: ">=3.10" };

export const PINS = {
  uv: { version: "0.13.15", accepts: ">=0.9", drives: ">=0.6.7", source: { pypi: "pip" } },
  ruff: { version: "0.17.8", accepts: ">=0.9", drives: ">=0.1", source: { pypi: "uv" } },
  semgrep: {
    version: "1.190.0",
    accepts: ">=1.150,<2",
    source: { pypi: "uv", runsOnPython: ">=3.10" },
    bare: ["colorama; sys_platform == 'win32'"],
  },
  mypy: { version: "2.5.0", accepts: ">=1", drives: ">=0.971", source: PYTHON_PROGRAM },
  pyright: { version: "1.1.414", accepts: ">=1.1.350", source: { npm: true } },
  ty: { version: "1.5.0", accepts: ">=1", drives: ">=0.0.1", source: { pypi: "uv" } },
  black: { version: "26.12.0", accepts: ">=26", drives: ">=22.3", source: PYTHON_PROGRAM },
  flake8: { version: "7.5.0", accepts: ">=7", drives: ">=3.9", source: PYTHON_PROGRAM },
  pylint: { version: "4.2.1", accepts: ">=3", drives: ">=2.13", source: PYTHON_PROGRAM },
  zizmor: { version: "1.33.1", accepts: ">=1.20,<2", drives: ">=1.12", source: { pypi: "uv" } },
  shellcheck: {
    version: "0.11.0",
    accepts: ">=0.8",
    source: { none: true },
    release: {
      repository: "koalaman/shellcheck",
      files: {
        "linux-x64": [
          "shellcheck-v0.11.0.linux.x86_64.tar.gz",
          "b7af85e41cc99489dcc21d66c6d5f3685138f06d34651e6d34b42ec6d54fe6f6",
        ],
        "linux-arm64": [
          "shellcheck-v0.11.0.linux.aarch64.tar.gz",
          "68a8133197a50beb8803f8d42f9908d1af1c5540d4bb05fdfca8c1fa47decefc",
        ],
        "darwin-x64": [
          "shellcheck-v0.11.0.darwin.x86_64.tar.gz",
          "c2c15e08df0e8fbc374c335b230a7ee958c313fa5714817a59aa59f1aa594f51",
        ],
        "darwin-arm64": [
          "shellcheck-v0.11.0.darwin.aarch64.tar.gz",
          "339b930feb1ea764467013cc1f72d09cd6b869ebf1013296ba9055ab2ffbd26f",
        ],
        "win32-x64": ["shellcheck-v0.11.0.zip", "8a4e35ab0b331c85d73567b12f2a444df187f483e5079ceffa6bda1faa2e740e"],
      },
    },
  },
  actionlint: {
    version: "1.7.12",
    accepts: ">=1.7,<2",
    source: { go: () => "github.com/rhysd/actionlint/cmd/actionlint" },
    release: {
      repository: "rhysd/actionlint",
      files: {
        "linux-x64": [
          "actionlint_1.7.12_linux_amd64.tar.gz",
          "8aca8db96f1b94770f1b0d72b6dddcb1ebb8123cb3712530b08cc387b349a3d8",
        ],
        "linux-arm64": [
          "actionlint_1.7.12_linux_arm64.tar.gz",
          "325e971b6ba9bfa504672e29be93c24981eeb1c07576d730e9f7c8805afff0c6",
        ],
        "darwin-x64": [
          "actionlint_1.7.12_darwin_amd64.tar.gz",
          "5b44c3bc2255115c9b69e30efc0fecdf498fdb63c5d58e17084fd5f16324c644",
        ],
        "darwin-arm64": [
          "actionlint_1.7.12_darwin_arm64.tar.gz",
          "aba9ced2dee8d27fecca3dc7feb1a7f9a52caefa1eb46f3271ea66b6e0e6953f",
        ],
        "win32-x64": [
          "actionlint_1.7.12_windows_amd64.zip",
          "6e7241b51e6817ea6a047693d8e6fed13b31819c9a0dd6c5a726e1592d22f6e9",
        ],
      },
    },
  },
  hadolint: {
    version: "2.15.1",
    accepts: ">=2.12,<3",
    source: { none: true },
    release: {
      repository: "hadolint/hadolint",
      files: {
        "linux-x64": ["hadolint-linux-x86_64", "c7187db94eeeeca956519a6af171adc31453941a1e777961f6e680f697c8c507"],
        "linux-arm64": ["hadolint-linux-arm64", "f6198ef8090f404dbb771abfee086eb8c48ac177f30da7fd3510aca35b344b5d"],
        "darwin-x64": ["hadolint-macos-x86_64", "ffe9bb18b23d5ed1eae50237aecdbb523d016e96da0bd4e7aa432040acfc3fde"],
        "darwin-arm64": ["hadolint-macos-arm64", "5c09f3213f8e40406abe048233d985eebef336d4a6a20021be47fadb6cf480a2"],
        "win32-x64": [
          "hadolint-windows-x86_64.exe",
          "01d927294962b5387f9ead4f18679158452be4f17c765ad0bdffe5264b9c7b0a",
        ],
      },
    },
  },
  gitleaks: {
    version: "8.30.1",
    accepts: ">=8.25,<9",
    source: { go: (major) => `github.com/zricethezav/gitleaks/v${major}` },
    release: {
      repository: "gitleaks/gitleaks",
      files: {
        "linux-x64": [
          "gitleaks_8.30.1_linux_x64.tar.gz",
          "551f6fc83ea457d62a0d98237cbad105af8d557003051f41f3e7ca7b3f2470eb",
        ],
        "linux-arm64": [
          "gitleaks_8.30.1_linux_arm64.tar.gz",
          "e4a487ee7ccd7d3a7f7ec08657610aa3606637dab924210b3aee62570fb4b080",
        ],
        "darwin-x64": [
          "gitleaks_8.30.1_darwin_x64.tar.gz",
          "dfe101a4db2255fc85120ac7f3d25e4342c3c20cf749f2c20a18081af1952709",
        ],
        "darwin-arm64": [
          "gitleaks_8.30.1_darwin_arm64.tar.gz",
          "b40ab0ae55c505963e365f271a8d3846efbc170aa17f2607f13df610a9aeb6a5",
        ],
        "win32-x64": [
          "gitleaks_8.30.1_windows_x64.zip",
          "d29144deff3a68aa93ced33dddf84b7fdc26070add4aa0f4513094c8332afc4e",
        ],
      },
    },
  },
  "osv-scanner": {
    version: "2.6.0",
    // Earlier releases read only the first document of a pnpm lock file, and pass the rest unread.
    accepts: ">=2.6,<3",
    source: { go: (major) => `github.com/google/osv-scanner/v${major}/cmd/osv-scanner`, isMostlyIdle: true },
    release: {
      repository: "google/osv-scanner",
      files: {
        "linux-x64": ["osv-scanner_linux_amd64", "ca69b3d3cd08f889a49dc0a383122f71cc528b83803671df5fd874d97485b108"],
        "linux-arm64": ["osv-scanner_linux_arm64", "2c71403eb443d05891c4f268c3ad771cf4f16e5443463fd7851ef8f454d3c7e4"],
        "darwin-x64": ["osv-scanner_darwin_amd64", "60c5296637e977b28eeda5c7f13573e447659a632922737f94d11fa7e30ad6ca"],
        "darwin-arm64": [
          "osv-scanner_darwin_arm64",
          "98c460dcd37de25819babd757d04542045b6243113e209edcd4d89fedb0256b4",
        ],
        "win32-x64": [
          "osv-scanner_windows_amd64.exe",
          "e0ed7644118b717b028c249ee9d3515024e55e8510747ca08906eb96765354d6",
        ],
      },
    },
  },
  "golangci-lint": {
    version: "2.15.0",
    accepts: ">=2.1,<3",
    source: { go: (major) => `github.com/golangci/golangci-lint${major > 1 ? `/v${major}` : ""}/cmd/golangci-lint` },
    release: {
      repository: "golangci/golangci-lint",
      files: {
        "linux-x64": [
          "golangci-lint-2.15.0-linux-amd64.tar.gz",
          "9b7fe6a6bf6334b98decf8d86b11415ea7889afdabdd1959fdce23af2a9ebcea",
        ],
        "linux-arm64": [
          "golangci-lint-2.15.0-linux-arm64.tar.gz",
          "b4d8f17068b35ee6060cc2f69a16fb48740d706fbba81661c318649c114a6998",
        ],
        "darwin-x64": [
          "golangci-lint-2.15.0-darwin-amd64.tar.gz",
          "767b899a28285e88ded2823d5dcc4bc5ef681173eb2d80f029a7b17ee4ece3b8",
        ],
        "darwin-arm64": [
          "golangci-lint-2.15.0-darwin-arm64.tar.gz",
          "d1e409481a8ca846c4bc97e781eb5cb1bd5c23353a0b3977a1cbda1b1b6447d5",
        ],
        "win32-x64": [
          "golangci-lint-2.15.0-windows-amd64.zip",
          "cd7ea6063c95de245e17e5246e42bdc14bb221792c429dbd239ab3a6ade6ca6a",
        ],
      },
    },
  },
} satisfies Record<string, Pin>;

/** The last golangci-lint that reads the first configuration format. */
export const GOLANGCI_LINT_V1 = "1.64.8";

/** Supplied to a project that declares no pytest. A range, because the project's Python decides which release fits. */
export const PYTEST = "pytest>=7,<=9.2.0";

/** Measures a project that does not have it. */
export const COVERAGE_PY = "coverage>=7,<=7.18.1";

/** Called by their full names, so that a POM cannot choose an older one. They run on Maven 3.6.3 and Java 8. */
export const MAVEN_PLUGINS = {
  help: "org.apache.maven.plugins:maven-help-plugin:3.5.1",
  dependency: "org.apache.maven.plugins:maven-dependency-plugin:3.8.1",
};

/** Measures Java and Kotlin. The project's build tool fetches it. */
export const JACOCO = {
  version: "0.8.16",
  jars: {
    agent: {
      name: "org.jacoco.agent",
      classifier: "runtime",
      sha256: "37ae2f374ad77e85c59c6e5b46565226c3ac3cb460ac19de0bcb844ac2f43e33",
    },
    cli: {
      name: "org.jacoco.cli",
      classifier: "nodeps",
      sha256: "1f2a806225623fbd9f53d1ee0e42a6975323de0adebe01c12fc464ed147d756a",
    },
  },
};

/** For a project that does not pin its package manager: one that reads its lock file and runs on Node 20. */
export const PACKAGE_MANAGERS = {
  pnpm: "10.34.10",
  pnpmForLock6: "8.15.9",
  pnpmForLock5: "7.33.7",
  yarn: "4.18.1",
  yarnClassic: "1.22.22",
};
