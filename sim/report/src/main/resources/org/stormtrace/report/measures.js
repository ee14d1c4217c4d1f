// The delays that are measured and the figures of each: their names, and their values as text.
import { Choice } from "./choice.js";
import { fixed } from "./text.js";

/** @typedef {{key: string, name: string, meaning: string, counted: string}} Measure `counted` are the things that have it. */
/** @typedef {(typeof DELAY_STATISTICS)[number]} Statistic */

/** @type {Measure[]} */
export const MEASURES = [
  {
    key: "down",
    name: "downstream",
    meaning: "Downstream is from the server to a receiver.",
    counted: "packets",
  },
  { key: "up", name: "upstream", meaning: "Upstream is from a client to the server.", counted: "packets" },
  {
    key: "update",
    name: "update",
    meaning: "An update is from a player to another nearby, with any wait at the server.",
    counted: "updates",
  },
  {
    key: "switch",
    name: "switch",
    meaning: "A switch is from a change of view to the new one's first packet.",
    counted: "switches",
  },
];

export function chooseMeasure() {
  return new Choice(
    "Measure",
    MEASURES.map((value) => ({ key: value.key, label: value.name, value })),
  );
}

export const OF_ARRIVED = "Delays are those of the packets that arrived.";

/**
 * @template {string} Key
 * @param {Key} key Its column, after the measure.
 * @param {string} label
 * @param {(measure: Measure) => string} name
 */
function statisticOf(key, label, name, meaning = OF_ARRIVED) {
  return { key, label, name, meaning };
}

export const DELAY_STATISTICS = [
  statisticOf("mean_ms", "mean", ({ name }) => `Mean ${name} delay`),
  statisticOf(
    "added_ms",
    "added",
    ({ name }) => `Added ${name} delay`,
    `Added is a scheme's mean delay less unicast's. ${OF_ARRIVED}`,
  ),
  statisticOf("p50_ms", "p50", ({ name }) => `Median ${name} delay`),
  statisticOf("p95_ms", "p95", ({ name }) => `95th percentile of ${name} delay`),
  statisticOf("p99_ms", "p99", ({ name }) => `99th percentile of ${name} delay`),
  statisticOf("max_ms", "max", ({ name }) => `Longest ${name} delay`),
  statisticOf(
    "loss",
    "lost",
    ({ name, counted }) => `Lost ${counted === "packets" ? `${name} ` : ""}${counted}`,
    "Loss is the share that never arrived.",
  ),
];

/** The headings of the statistics in a table. */
export const DELAY_HEADINGS = DELAY_STATISTICS.map(({ key, label }) =>
  key === "loss" ? `${label} %` : label,
);

/** To the microsecond. @param {number | null} ms */
export function delayText(ms) {
  return fixed(ms, 3);
}

/** A rare loss must not read as none. @param {number | null} percent */
export function lossText(percent) {
  if (percent === 0) {
    return "0";
  }
  return percent !== null && Math.abs(percent) < 0.001 ? d3.format(".1~e")(percent) : fixed(percent, 3);
}

/** Null if nothing was sent. @param {import("./types.js").Delay} delay */
export function lostPercent({ packets, lost }) {
  return packets ? (100 * lost) / packets : null;
}

/** @param {string[]} schemes */
export function bytesOnlyWords(schemes) {
  const names = schemes.map((scheme) => `'${scheme}'`).join(", ");
  const words =
    schemes.length > 1
      ? `schemes ${names} give only bytes, and so have`
      : `scheme ${names} gives only bytes, and so has`;
  return schemes.length ? `The ${words} no delay or loss.` : "";
}
