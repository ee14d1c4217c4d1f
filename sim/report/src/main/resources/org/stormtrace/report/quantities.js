// The figures of studies and campaigns: their names, their units, and what counts in them.
import { WITHOUT_BACKGROUND, withAnyBackground } from "./description.js";
import { DELAY_STATISTICS, delayText, lossText, MEASURES } from "./measures.js";
import { onClass, PLAYER_FIGURES } from "./playerfigures.js";

/**
 * @typedef {object} Quantity
 * @property {string} key Its column, without the scheme.
 * @property {string} name
 * @property {keyof typeof UNIT_FACTORS} unit
 * @property {"traffic" | "match traffic" | "no traffic" | "delay"} kind The match's traffic is without the background. Loss and all figures of an access class are of the kind "delay".
 * @property {string} [meaning] Sentences that a figure of it needs.
 * @property {boolean} [isAdded] Whether it is a difference from unicast.
 */

/** From the stored number to the unit shown. */
const UNIT_FACTORS = {
  "%": 100,
  MB: 1e-6,
  "Mbit/s": 1e-6,
  s: 1,
  ms: 1,
  receivers: 1,
  players: 1,
  "per minute": 1,
};

/** @type {[string, string, Quantity["unit"], Quantity["kind"]?][]} */
const QUANTITY_ROWS = [
  ["egress_saving", "Saving in server egress", "%"],
  ["link_saving", "Saving over all links", "%"],
  ["ingress_saving", "Saving in server ingress", "%"],
  ["peak_egress_saving", "Saving in peak egress", "%"],
  ["spectator_load_removed", "Spectators' load removed", "%", "match traffic"],
  ["server_egress_bytes", "Server egress", "MB"],
  ["server_ingress_bytes", "Server ingress", "MB"],
  ["link_bytes", "Bytes over all links", "MB"],
  ["mean_egress_bps", "Mean egress", "Mbit/s"],
  ["p95_egress_bps", "95th percentile of egress", "Mbit/s"],
  ["peak_egress_bps", "Peak egress", "Mbit/s"],
  ["duration_s", "Length of a match", "s", "no traffic"],
  ["mean_group_size", "Mean group size", "receivers", "no traffic"],
  ["largest_group_size", "Largest group", "receivers", "no traffic"],
  ["down_link_saving", "Saving over all links, downstream", "%"],
  ["match_egress_saving", "Saving in egress without background", "%", "match traffic"],
  ["down_link_bytes", "Bytes over all links, downstream", "MB"],
];

/** @param {import("./measures.js").Measure} measure @param {import("./measures.js").Statistic} statistic @returns {Quantity} */
export function delayQuantity(measure, statistic) {
  return {
    key: `${measure.key}_${statistic.key}`,
    name: statistic.name(measure),
    unit: statistic.key === "loss" ? "%" : "ms",
    kind: "delay",
    meaning: `${measure.meaning} ${statistic.meaning}`,
    isAdded: statistic.key === "added_ms",
  };
}

/** @param {import("./types.js").AccessClass} access @param {import("./playerfigures.js").PlayerFigure} figure @returns {Quantity} */
export function classQuantity(access, { key, name, unit, meaning }) {
  const whose = onClass(access.name) ? `, players${onClass(access.name)}` : ", all players";
  return { key: `${access.key}_${key}`, name: name + whose, unit, kind: "delay", meaning };
}

/** The figures of some classes. A class that is listed twice counts once. @param {import("./types.js").AccessClass[]} classes */
export function classQuantities(classes) {
  const distinct = d3.groups(classes, ({ key }) => key).map(([, same]) => same[0]);
  return d3.cross(distinct, PLAYER_FIGURES, classQuantity);
}

/** @type {Quantity[]} */
export const QUANTITIES = [
  ...QUANTITY_ROWS.map(([key, name, unit, kind = "traffic"]) => ({ key, name, unit, kind })),
  ...d3.cross(MEASURES, DELAY_STATISTICS, delayQuantity),
];

/** @param {Quantity} quantity */
export function isSaving({ unit, kind }) {
  return unit === "%" && kind !== "delay";
}

/** Delay and loss need more digits than the others, for which this gives nothing. @param {Quantity} quantity @param {number | null} value In its unit. */
export function finerText({ unit, kind }, value) {
  return kind === "delay" && unit !== "players" ? (unit === "%" ? lossText : delayText)(value) : undefined;
}

/** @param {{name: string, unit: string}} quantity */
export function axisLabel({ name, unit }) {
  return `${name} (${unit})`;
}

/** @param {Quantity} quantity @param {number | null} value */
export function inUnit({ unit, kind }, value) {
  // A rare loss must not become none.
  const decimals = kind === "delay" && unit === "%" ? 12 : 6;
  return value === null ? null : Number((UNIT_FACTORS[unit] * value).toFixed(decimals));
}

/** @param {Quantity} quantity @param {import("./types.js").Estimate} estimate */
export function estimateInUnit(quantity, { mean, low, high }) {
  return { mean: inUnit(quantity, mean), low: inUnit(quantity, low), high: inUnit(quantity, high) };
}

/** @param {Quantity} quantity @param {boolean} hasBackground @returns {import("./description.js").Counting} */
export function countingOf(quantity, hasBackground) {
  if (quantity.kind === "no traffic") {
    return { words: "", file: [] };
  }
  const { words, file } =
    quantity.kind === "match traffic" ? WITHOUT_BACKGROUND : withAnyBackground(hasBackground);
  const meaning = isSaving(quantity) ? "Savings are against unicast." : quantity.meaning;
  return { words: meaning ? `${meaning} ${words}` : words, file };
}

/** A campaign's column. @param {string} scheme @param {{key: string}} quantity */
export function columnOf(scheme, { key }) {
  return `${scheme.replaceAll("-", "_")}_${key}`;
}
