// Labelled bars with their values and intervals, in sections that share one axis.
import { addLegend, addPath, addXAxis, GRID, xTicks } from "./axes.js";
import { INK } from "./colours.js";
import { addHeading, addText, fitText, fixed, halo, textWidth } from "./text.js";

/** @typedef {import("./types.js").Estimate & {label: string, colour: string, text?: string}} Bar `text` stands in place of its rounded mean. */
/** @typedef {{heading?: string, bars: Bar[]}} Section */

const BAR_PITCH = 15;
/** A whisker runs below its bar, so that the value can stand at the bar's own end. */
const WHISKER_ROOM = 7;
const WHISKER = { label: "95% confidence interval", colour: INK, shape: "M-8,-3v6m0,-3h16m0,-3v6" };

/** Enough for three digits of the longest bar. @param {Bar[]} bars */
function valueDecimals(bars) {
  const most = d3.max(bars, ({ mean }) => Math.abs(mean ?? 0)) || 10;
  return most >= 10 ? 1 : most >= 1 ? 2 : 3;
}

/** A value that rounds to 0 keeps its sign, since it stands on that side. @param {Bar} bar @param {number} decimals */
function valueText({ mean, text }, decimals) {
  return text ?? (mean !== null && mean < 0 ? `−${fixed(-mean, decimals)}` : fixed(mean, decimals));
}

/** Leaves room for the labels, and for the values beyond either end. @param {Bar[]} bars @param {number} width */
function barScale(bars, width) {
  const [least = 0, most = 0] = d3.extent(
    [0, ...bars.flatMap(({ mean, low, high }) => [mean, low, high])],
    (end) => end,
  );
  const decimals = valueDecimals(bars);
  /** @param {Bar[]} some */
  const room = (some) => 6 + (d3.max(some, (bar) => textWidth(valueText(bar, decimals))) ?? 0);
  const labelsEnd = Math.min(0.42 * width, 1 + (d3.max(bars, ({ label }) => textWidth(label)) ?? 0));
  const negative = bars.filter(({ mean }) => (mean ?? 0) < 0);
  const others = bars.filter(({ mean }) => (mean ?? 0) >= 0);
  const range = [labelsEnd + 2 + room(negative), width - Math.max(16, room(others))];
  return { x: d3.scaleLinear([least, least < most ? most : 1], range), labelsEnd, decimals };
}

/** @param {import("./types.js").Group} row @param {Bar} bar @param {ReturnType<typeof barScale>} scale */
function addBar(row, bar, { x, labelsEnd, decimals }) {
  const { label, colour, mean, low, high } = bar;
  addText(row, fitText(label, labelsEnd), labelsEnd, 4, "end").attr("class", "label");
  if (mean !== null) {
    addPath(row, `M${x(0)},-5.5H${x(mean)}v11H${x(0)}z`, { colour: "none", fill: colour });
  }
  if (low !== null && high !== null) {
    addPath(row, `M${x(low)},6v5m0,-2.5H${x(high)}m0,-2.5v5`, { ...WHISKER, width: 1 }).attr(
      "class",
      "whisker",
    );
  }
  const value =
    mean !== null && mean < 0
      ? addText(row, valueText(bar, decimals), x(mean) - 4, 4, "end")
      : addText(row, valueText(bar, decimals), x(mean ?? 0) + 4, 4);
  value.attr("class", "value").attr("font-size", 11).call(halo);
  row.append("title").text(label);
}

/**
 * Gives the height.
 * @param {import("./types.js").Group} group
 * @param {Section[]} sections
 * @param {string} axis
 * @param {number} width
 */
export function addBars(group, sections, axis, width) {
  const all = sections.flatMap(({ bars }) => bars);
  const scale = barScale(all, width);
  const { x } = scale;
  const hasWhiskers = all.some(({ low }) => low !== null);
  const pitch = BAR_PITCH + (hasWhiskers ? WHISKER_ROOM : 0);
  let bottom = hasWhiskers ? addLegend(group, [WHISKER], width) - 10 : 0;
  for (const { heading, bars } of sections) {
    const section = group.append("g").attr("class", "section");
    const top = heading ? addHeading(section, heading, bottom + 5, width) + 1 : bottom + 4;
    bottom = top + bars.length * pitch + 4;
    /** @param {number} value */
    const upright = (value) => `M${x(value)},${top}V${bottom}`;
    addPath(section, xTicks(x).map(upright).join(""), GRID).attr("class", "grid");
    bars.forEach((bar, index) => {
      const y = top + 2 + index * pitch + BAR_PITCH / 2;
      addBar(section.append("g").attr("class", "bar").attr("transform", `translate(0,${y})`), bar, scale);
    });
    addPath(section, upright(0), { colour: INK, width: 1 }).attr("class", "zero");
  }
  return addXAxis(group, x, bottom, axis);
}
