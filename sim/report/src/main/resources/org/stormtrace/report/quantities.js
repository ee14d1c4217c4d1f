// The figures of studies and campaigns: their names, their units, and what counts in them.
import { WITHOUT_BACKGROUND, withAnyBackground } from "./description.js";

/**
 * @typedef {object} Quantity
 * @property {string} key Its column, without the scheme.
 * @property {string} name
 * @property {keyof typeof UNIT_FACTORS} unit
 * @property {"traffic" | "match traffic" | "no traffic"} kind The match's traffic is without the background.
 */

/** From the stored number to the unit shown. */
const UNIT_FACTORS = { "%": 100, MB: 1e-6, "Mbit/s": 1e-6, s: 1, receivers: 1 };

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
/** @type {Quantity[]} */
export const QUANTITIES = QUANTITY_ROWS.map(([key, name, unit, kind = "traffic"]) => ({
  key,
  name,
  unit,
  kind,
}));

/** @param {Quantity} quantity */
export function isSaving({ unit }) {
  return unit === "%";
}

/** @param {Quantity} quantity */
export function axisLabel({ name, unit }) {
  return `${name} (${unit})`;
}

/** @param {Quantity} quantity @param {number | null} value */
export function inUnit({ unit }, value) {
  return value === null ? null : Number((UNIT_FACTORS[unit] * value).toFixed(6));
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
  return { words: isSaving(quantity) ? `Savings are against unicast. ${words}` : words, file };
}

/** A campaign's column. @param {string} scheme @param {{key: string}} quantity */
export function columnOf(scheme, { key }) {
  return `${scheme.replaceAll("-", "_")}_${key}`;
}
