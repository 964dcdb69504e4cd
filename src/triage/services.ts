// The remedy for a server that does not answer.
import { stringify } from "yaml";
import { type Service, servicesOf } from "../ci/services.js";
import type { Lack } from "../core/lack.js";
import type { Repository } from "../core/repository.js";

/** For a project whose own CI does not say. Any other port gets the general remedy. */
const USUAL: [name: string, port: number, service: Omit<Service, "ports">][] = [
  [
    "postgres",
    5432,
    {
      image: "postgres:17",
      env: { POSTGRES_HOST_AUTH_METHOD: "trust" },
      options: "--health-cmd pg_isready --health-interval 2s --health-retries 30",
    },
  ],
  [
    "mysql",
    3306,
    {
      image: "mysql:8",
      env: { MYSQL_ALLOW_EMPTY_PASSWORD: "yes" },
      options: '--health-cmd "mysqladmin ping" --health-interval 2s --health-retries 30',
    },
  ],
  ["redis", 6379, { image: "redis:7" }],
  ["mongo", 27017, { image: "mongo:8" }],
  ["rabbitmq", 5672, { image: "rabbitmq:4" }],
  ["memcached", 11211, { image: "memcached:1" }],
];
/** From here up the system hands ports out, so a server on one is the test's own. */
const FIRST_EPHEMERAL = 32_768;

export function refusedOn(port: number | undefined, repo: Repository): Lack | undefined {
  const own = servicesOf(repo).find(([, { ports = [] }]) => ports.some((each) => parseInt(each) === port));
  const usual = USUAL.find(([, each]) => each === port);
  const [name, service] = own ?? (usual ? [usual[0], { ...usual[2], ports: [`${port}:${port}`] }] : []);
  if (!name && port !== undefined && (port === 0 || port >= FIRST_EPHEMERAL)) return undefined;
  const cause = port === undefined ? "a connection was refused" : `nothing answers on port ${port}`;
  if (!name)
    return { cause, remedy: "Start that server in a step before zero-check, or under `services:` in its job." };
  return {
    cause,
    remedy: `Start ${name} before zero-check. In a workflow, add this to its job:\n${stringify({ services: { [name]: service } }, { lineWidth: 0 }).trim()}`,
  };
}
