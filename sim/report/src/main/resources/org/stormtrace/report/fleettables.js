// A fleet's results in numbers, and how far they can be trusted.

import { add } from "./dom.js";
import { clockTime } from "./fleettime.js";
import { bytesOnlyWords, delayText, lossText, lostPercent } from "./measures.js";
import { addCaveat } from "./schemes.js";
import { addFittedTable } from "./table.js";
import { fixed } from "./text.js";
import { countText, rateText, rateUnit } from "./units.js";

export const WAYS = /** @type {const} */ (["egress", "ingress"]);
const LEVEL_ROWS = /** @type {const} */ ([
  ["mean", "mean"],
  ["p50", "median"],
  ["p95", "95%"],
  ["p99", "99%"],
  ["peak", "peak"],
]);
const DELAY_ROWS = /** @type {const} */ ([
  ["mean_ms", "mean delay"],
  ["p50_ms", "median"],
  ["p95_ms", "95%"],
  ["p99_ms", "99%"],
  ["max_ms", "most"],
]);

/** @param {Element} parent @param {string} id @param {string} title */
function addCard(parent, id, title) {
  const card = add(parent, "section", { id });
  add(card, "h2", { textContent: title });
  return card;
}

/** @param {Element} card @param {import("./types.js").Fleet} fleet @param {string[]} headings */
function addFindings(card, { findings }, ...headings) {
  for (const heading of headings.filter((each) => each in findings)) {
    add(add(card, "p"), "strong", { textContent: `${heading}:` }).after(` ${findings[heading]}.`);
  }
}

/** The day has a row of its own, which keeps the columns narrow. @param {import("./types.js").FleetResults} results @param {number[]} timesS */
function peakTimeRows(results, timesS) {
  if (!results.clock) {
    return [["at second", ...timesS.map(String)]];
  }
  const times = timesS.map((timeS) => clockTime(results, timeS));
  const days = times.map((time) => time.slice(0, -"00:00:00".length).trim());
  return [
    ["at", ...times.map((time) => time.slice(-"00:00:00".length))],
    ...(days[0] ? [["on", ...days]] : []),
  ];
}

/** @param {Element} parent @param {import("./types.js").Fleet} fleet */
export function addLoadTable(parent, fleet) {
  const { load, pool } = fleet.results;
  const card = addCard(parent, "load", "Load");
  const unit = rateUnit(Math.max(load.egress_bps.peak, load.ingress_bps.peak));
  const rates = [load.egress_bps, load.ingress_bps];
  const counts = [load.matches, load.clients];
  const rateDigits = d3.format(",.4r");
  addFittedTable(card, [
    ["", ...WAYS, "matches", "clients"],
    ...LEVEL_ROWS.map(([key, label]) => [
      label,
      ...rates.map((level) => (level[key] ? rateDigits(level[key] / unit.size) : "0")),
      ...counts.map((level) => countText(level[key])),
    ]),
    ...peakTimeRows(
      fleet.results,
      [...rates, ...counts].map((level) => level.peak_time_s),
    ),
  ]);
  const words = `Egress and ingress are in ${unit.name}, over whole seconds, with headers but without Ethernet framing.`;
  add(card, "p", { textContent: pool.starts ? words : "No match runs in this fleet's time." });
  addFindings(card, fleet, "Curve", "Pool");
}

/** @param {import("./types.js").SharedLink} link */
function linkRows(link) {
  const ways = WAYS.map((way) => link[way]);
  const delays = ways.flatMap(({ delay }) => delay ?? []);
  const timed = [
    ...DELAY_ROWS.map(([key, label]) => [`${label} (ms)`, ...delays.map((delay) => delayText(delay[key]))]),
    ["lost (%)", ...delays.map((delay) => lossText(lostPercent(delay)))],
  ];
  const bound = link.lacks_framing ? "at least " : "";
  return [
    ["", ...WAYS],
    ["used (%)", ...ways.map(({ utilisation }) => bound + fixed(100 * utilisation, 1))],
    ["overloaded (s)", ...ways.map(({ overloaded_s }) => bound + countText(overloaded_s))],
    ...(delays.length === ways.length ? timed : []),
  ];
}

/** @param {Element} parent @param {import("./types.js").Fleet} fleet */
export function addLinkTable(parent, fleet) {
  const { link } = fleet.results;
  const card = addCard(parent, "link", `Shared link${link ? ` of ${rateText(link.rate_bps)} each way` : ""}`);
  if (!link) {
    add(card, "p", { textContent: "The fleet was given no link, so it has no delay or loss." });
  } else {
    addCaveat(card, [fleet.scheme]);
    addFittedTable(card, linkRows(link));
    const id = WAYS.some((way) => link[way].overloaded_s) ? "overloaded" : "fits";
    add(add(card, "p", { id }), "strong", { textContent: fleet.verdict ?? "" });
    if (!link.egress.delay) {
      add(card, "p", { textContent: bytesOnlyWords([fleet.scheme]) });
    }
  }
  addFindings(card, fleet, "Needed rate", "Packets");
}

/** @param {Element} parent @param {import("./types.js").Fleet} fleet */
export function addRangeTables(parent, { range_tables }) {
  const card = addCard(parent, "ranges", "How far the figures can be trusted");
  for (const [heading, rows] of Object.entries(range_tables)) {
    add(card, "p", { textContent: `${heading}:` });
    addFittedTable(card, rows);
  }
  if (Object.keys(range_tables).length === 0) {
    const textContent = "These are the figures of one seed. Run the fleet again to get their ranges.";
    add(card, "p", { textContent });
  }
}
