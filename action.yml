name: zero-check
description: Runs secrets, lint, sast, deps and tests with each ecosystem's own tools, and passes only on evidence.
branding:
  icon: check-circle
  color: green

inputs:
  path:
    description: The folder to check.
    default: .
  token:
    description: The token that posts the commit status and the comment. No tool or test is given it.
    default: ${{ github.token }}
  # The settings follow, as `npm run bundle` writes them. A default here would override .zero-check.toml.
  checks:
    description: "The checks to run: secrets, lint, sast, deps, tests, integrity, coverage, intent. Unless it is set, the last three join when they apply. Default: the first five."
  require:
    description: "Checks that must run and may not skip. One that a narrower --checks leaves out is not required of that run. Default: none."
  strict:
    description: "No selected check but integrity and coverage may skip, and nothing may be unchecked. Default: false."
  exclude:
    description: "Globs of folders that hold no projects. Which files a tool reads is that tool's own configuration. Default: none."
  output:
    description: "Where results.json goes. Only an earlier report of zero-check is overwritten, here and by sarif and junit. Default: .zero-check/results.json."
  sarif:
    description: "A file for a SARIF 2.1.0 report. Default: off."
  junit:
    description: "A file for a JUnit XML report. Default: off."
  timeout:
    description: "Seconds for one task. Installs and the wait for a free job do not count. One install may take 1,800. Default: 900."
  jobs:
    description: "Tools that run at once. Default: the cores, at least 2."
  install:
    description: "Where tools may come from: auto, registries or never. Default: auto."
  advisories:
    description: "A folder of ECOSYSTEM/all.zip, as OSV exports them. Default: online."
  semgrep-rules:
    description: "Further semgrep rules: files, folders, or registry packs such as p/django. Default: none."
  follow-calls:
    description: "Have sast follow request data through calls and files. Default: on."
  base:
    description: "A git ref to judge the change against. The action takes it from the event. Never a key of the file. Default: none."
  fail-on:
    description: "With new, findings that the base already had only warn. Default: all."
  cache:
    description: "Reuse cached results. --no-cache runs everything. Default: on."
  cache-inputs:
    description: "Globs of further files that cached results depend on. Default: none."
  shard:
    description: "I/N runs one part of the tasks, such as 1/3. Never a key of the file. Default: none."
  min-coverage:
    description: "The percentage of changed lines that tests must run. Default: none."
  mutation:
    description: "Plant faults in the changed lines, and warn of those that no test notices. Default: false."
  mutation-blocks:
    description: "Turns mutation on. A fault that no test notices blocks, and one that was not tried is inconclusive. Default: false."
  mutation-seconds:
    description: "Seconds for all the planted faults of a run, or of one shard. Default: 180."
  oracle:
    description: "A change to source must bring a test that fails without it. Default: false."
  fixtures:
    description: "Globs of Markdown files whose console blocks are run. They always start at the checked folder, and ! takes files out. Default: none."
  spec:
    description: "The file that states the change's intent. Without it, the action looks in the pull request. Default: none."
  judge:
    description: "An OpenAI-compatible endpoint if it starts with http:// or https://, else a shell command. Default: none."
  judge-model:
    description: "The model to ask the endpoint for. Default: the server's own."
  judge-blocks:
    description: "An unmet claim blocks, and one that was not judged is inconclusive. Default: false."
  judge-size:
    description: "Characters of the diff in one request, at least 1,000. Default: 48000."
  # The action's own again.
  judge-key:
    description: The judge's key. No tool or test is given it.
  merge:
    description: "Run no check, and give the verdict of a sharded run: true for this run's artifacts, or the files, folders or globs that hold the shards' results."
  status:
    description: "Commit statuses: run (one), checks (also one for each check) or never."
    default: run
  comment:
    description: "The pull-request comment: auto (created when the run is not green, then kept up to date), always or never."
    default: auto
  name:
    description: "The status's context and the comment's heading. Default: zero-check, followed by the job and the path."
  artifact:
    description: Whether to upload results.json.
    default: "true"
  artifact-name:
    description: "The artifact's name. A matrix leg's values are added to it. Default: zero-check-results, followed by the job and the path."
  tool-cache:
    description: Whether to keep the installed tools between jobs.
    default: "true"
  matrix:
    description: Tells matrix legs apart. Leave it as it is.
    default: ${{ toJSON(matrix) }}

outputs:
  overall:
    description: passed or failed. An inconclusive run is failed.
  inconclusive:
    description: true when something was not checked, and a person must act.
  results-path:
    description: The absolute path of results.json. Empty when a usage error ended the run.
  checks:
    description: 'Each check''s state as JSON, such as {"lint":"passed","tests":"inconclusive"}.'

runs:
  using: node24
  main: dist/action/index.js
