// Distributions of delay, drawn from their quantiles.
import { addLegend, addPath, addXAxis, GRID, logScale, styleAxis } from "./axes.js";
import { Choice } from "./choice.js";
import { addCoincidingNotes, addGroupedCurves, groupCoinciding, keyAmong } from "./coinciding.js";
import { lossText, lostPercent } from "./measures.js";
import { addText } from "./text.js";

/** @typedef {import("./axes.js").Stroke & {label: string, delay: import("./types.js").Delay}} DelayCurve */
/**
 * @typedef {object} ShareScale
 * @property {(percent: number) => number} place From 0 to 1.
 * @property {number[]} ticks
 * @property {string} words
 * @property {string} file
 */

const CURVES_HEIGHT = 230;
/** Quantiles are to the microsecond, so a narrower axis would show nothing more. */
const LEAST_SPAN_MS = 0.004;
/** The stretched axis has room for the five nines of 99.999%, and one step for the longest delay. */
const NINES = 6;

/** @type {ShareScale} */
export const TAIL_SCALE = {
  place: (percent) => Math.min(NINES, -Math.log10(1 - percent / 100)) / NINES,
  ticks: [0, 50, 90, 99, 99.9, 99.99, 99.999, 100],
  words: "The upright axis stretches the tail, and ends at the longest delay.",
  file: "tail",
};

export function chooseShareScale() {
  /** @type {ShareScale} */
  const linear = {
    place: (percent) => percent / 100,
    ticks: d3.range(0, 101, 25),
    words: "",
    file: "linear",
  };
  return new Choice("Scale", [
    { key: "tail", label: "stretched tail", value: TAIL_SCALE },
    { key: "linear", label: "linear", value: linear },
  ]);
}

/** An axis for some delays, in ms. @param {number[]} values */
export function delayDomain(values) {
  const [least = 0, most = 0] = d3.extent(values);
  const margin = least === most ? 1 : Math.max(0, LEAST_SPAN_MS - (most - least));
  return [least < 0 ? least - margin : Math.max(0, least - margin), most + margin];
}

/**
 * @param {import("./types.js").Group} group
 * @param {ShareScale} scale
 * @param {d3.ScaleLinear<number, number>} y Of places.
 * @param {number[]} xRange
 * @param {string} label
 */
function addShareAxis(group, { place, ticks }, y, [left, right], label) {
  addPath(group, ticks.map((tick) => `M${left},${y(place(tick))}H${right}`).join(""), GRID);
  const axis = d3
    .axisLeft(y)
    .tickValues(ticks.map(place))
    .tickFormat((_, index) => String(ticks[index]))
    .tickSizeOuter(0);
  group.append("g").attr("transform", `translate(${left},0)`).call(axis).call(styleAxis);
  addText(group, label, 0, 0, "middle").attr("transform", `translate(12,${d3.mean(y.range())}) rotate(-90)`);
}

/** What follows a curve's name in the legend. @param {import("./types.js").Delay} delay */
function keyEnding(delay) {
  const loss = delay.lost ? `, ${lossText(lostPercent(delay))}% lost` : "";
  return delay.packets ? loss : ", none sent";
}

/**
 * Gives the height.
 * @param {import("./types.js").Group} group
 * @param {DelayCurve[]} curves
 * @param {{percents: number[], scale: ShareScale, axis: string, counted: string, isLog?: boolean, share?: string}} chart `share` says what the counted things did.
 * @param {number} width
 */
export function addDelayCurves(
  group,
  curves,
  { percents, scale, axis, counted, isLog, share = "Arrived" },
  width,
) {
  const all = curves.map((curve) => ({
    ...curve,
    values: curve.delay.quantiles_ms.filter((ms) => ms !== null),
  }));
  const delays = all.flatMap(({ values }) => values);
  const range = [68, width - 20];
  const { scale: x, ticks } = isLog
    ? logScale(delays, range, 38)
    : { scale: d3.scaleLinear(delayDomain(delays), range).nice(), ticks: undefined };
  const groups = groupCoinciding(all, x);
  const keys = all.map((curve) => ({
    ...keyAmong(curve, groups),
    label: curve.label + keyEnding(curve.delay),
  }));
  const top = addLegend(group, keys, width);
  const y = d3.scaleLinear([0, 1], [top + CURVES_HEIGHT, top]);
  addShareAxis(group, scale, y, x.range(), `${share} ${counted} at or below (%)`);
  addGroupedCurves(group, groups, (values) => {
    const places = values.map((ms, at) => [x(ms), y(scale.place(percents[at]))].map((px) => px.toFixed(1)));
    return `M${places.join("L")}`;
  });
  if (groups.length === 0) {
    const words = curves.some(({ delay }) => delay.packets) ? "Nothing arrived." : `There are no ${counted}.`;
    addText(group, words, d3.mean(x.range()) ?? 0, y(0.58), "middle");
  }
  return addCoincidingNotes(group, groups, addXAxis(group, x, y(0), axis, ticks), width);
}

/** @param {string} heading Of the curves' names. @param {DelayCurve[]} curves @param {number[]} percents @returns {import("./types.js").Rows} */
export function quantileRows(heading, curves, percents) {
  return [
    [heading, "percent", "delay_ms"],
    ...curves.flatMap(({ label, delay }) =>
      percents.map((percent, at) => [label, percent, delay.quantiles_ms[at]]),
    ),
  ];
}
