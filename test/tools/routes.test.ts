// support/hiding.ts takes each of these routes with the real tool. This sees that none is left out.
import picomatch from "picomatch";
import { describe, expect, it } from "vitest";
import { allTools } from "../../src/packs/all-tools.js";
import type { ConfigFile, Marker } from "../../src/packs/tool.js";
import { ROUTES, sampleOf } from "./routes.js";

describe.each(allTools())("$name", ({ name, config, suppression }) => {
  const own = ROUTES.filter(({ sample }) => sampleOf(sample).tool === name);
  const changes = (isComment: boolean) =>
    own.filter((route) => Boolean(route.isComment) === isComment).flatMap(({ change }) => Object.entries(change));

  it("has a route for each file of settings that it declares, and for each marker", () => {
    const hasFile = (each: ConfigFile) =>
      changes(false).some(([file, text]) => {
        const holds = (key: string) => String(text).includes(key.split(".").at(-1)!);
        return picomatch(each.name, { dot: true })(file) && (each.keys?.some(holds) ?? holds(each.section ?? ""));
      });
    const hasMarker = ({ pattern }: Marker) => changes(true).some(([, text]) => String(text).search(pattern) >= 0);
    expect(config === "none" ? [] : config.filter((each) => !hasFile(each))).toEqual([]);
    expect(suppression === "none" ? [] : suppression.filter((each) => !hasMarker(each))).toEqual([]);
    expect(own.length === 0).toBe(config === "none" && suppression === "none");
  });
});
