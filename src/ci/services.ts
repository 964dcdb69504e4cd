// The servers that a repository's own CI starts beside its tests.
import type { Repository } from "../core/repository.js";
import { isWithheld } from "./secrets.js";
import { type Job, jobsOf } from "./workflows.js";

export type Service = NonNullable<Job["services"][string]>;

/** Without their secrets. */
export function servicesIn(jobs: readonly Job[]): [string, Service][] {
  const all = jobs.flatMap((job) =>
    Object.entries(job.services).flatMap(([name, service]): [string, Service][] => {
      if (!service) return [];
      const filled = (text: string): string =>
        text.replace(/\$\{\{[^{}]{0,100}\}\}/g, (each) => job.valuesOf(each).at(-1) ?? each);
      const { options, ports = [] } = service;
      const image = filled(service.image);
      const env = Object.entries(service.env ?? {}).filter(([key, value]) => !isWithheld(value, key));
      const kept = {
        image,
        ...(env.length > 0 && { env: Object.fromEntries(env) }),
        // With no port of the host's named, the runner would pick one.
        ...(ports.length > 0 && {
          ports: ports
            .filter((each) => !isWithheld(each))
            .map((each) => (each.includes(":") ? each : `${parseInt(each)}:${each}`)),
        }),
        ...(options !== undefined && !isWithheld(options) && { options: options.trim() }),
      };
      return isWithheld(image) ? [] : [[name, kept]];
    }),
  );
  return [...new Map(all.reverse())].reverse();
}

export const servicesOf = (repo: Repository): [string, Service][] => servicesIn(jobsOf(repo));
