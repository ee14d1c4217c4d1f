// The page of a fleet.

import { Clock } from "./clock.js";
import { showTimeBar } from "./controls.js";
import { chooseShareScale } from "./delays.js";
import { countMatches, factsWithout } from "./description.js";
import { add } from "./dom.js";
import { addLinkDelay } from "./fleetdelay.js";
import { addFleetCount, addFleetLoad, chooseRange } from "./fleetload.js";
import { showOverload } from "./fleetoverload.js";
import { addLinkTable, addLoadTable, addRangeTables, WAYS } from "./fleettables.js";
import { clockReader, momentText } from "./fleettime.js";
import { explainSchemes } from "./schemes.js";

/** @param {HTMLElement} main @param {import("./types.js").Fleet} fleet @param {Record<string, string>} facts */
export function showFleet(main, fleet, facts) {
  const { duration_s, link } = fleet.results;
  showOverload(fleet);
  explainSchemes([fleet.scheme], fleet.scheme_help);
  const subject = {
    subject: `fleet of ${countMatches(fleet.results.pool.starts)} under ${fleet.scheme}`,
    conditions: { ...factsWithout(facts, "Matches", "Scheme"), ...fleet.findings },
    file: [fleet.scheme, "fleet"],
  };
  const clock = new Clock(duration_s - 1, fleet.steps.step_s);
  const view = { fleet, subject, clock, range: chooseRange() };
  // A wide screen has two cells in a row, so egress is on the left and ingress on the right.
  const addCell = () => add(main, "div");
  for (const way of WAYS) {
    addFleetLoad(addCell(), view, way);
  }
  addLoadTable(addCell(), fleet);
  addLinkTable(addCell(), fleet);
  if (link && WAYS.some((way) => link[way].delay)) {
    const scale = chooseShareScale();
    for (const way of WAYS) {
      addLinkDelay(addCell(), view, scale, way);
    }
  }
  addFleetCount(addCell(), view, "matches");
  addFleetCount(addCell(), view, "clients");
  addRangeTables(addCell(), fleet);
  showTimeBar(clock, (timeS) => momentText(fleet.results, timeS), clockReader(fleet.results));
}
