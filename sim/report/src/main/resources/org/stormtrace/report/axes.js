// What charts have in common: paths, legends and axes.
import { INK } from "./colours.js";
import { addText, LINE_HEIGHT, textWidth, wrapText } from "./text.js";

/** @typedef {import("./types.js").Group} Group */
/** @typedef {{colour: string, dash?: string, fill?: string, width?: number}} Stroke */

const LEGEND_ROW = 17;
export const GRID = { colour: "#e2e5e9", width: 1 };

/**
 * SVG 1.1 has no colours with an opacity of their own, and Inkscape paints them black.
 * @param {d3.Selection<SVGPathElement, unknown, null, undefined>} path
 * @param {"fill" | "stroke"} part
 * @param {string} colour
 */
function setPaint(path, part, colour) {
  const rgb = d3.color(colour);
  path
    .attr(part, rgb?.formatHex() ?? "none")
    .attr(`${part}-opacity`, rgb && rgb.opacity < 1 ? rgb.opacity : null);
}

/** @param {Group} group @param {string | null} path @param {Stroke} stroke */
export function addPath(group, path, stroke) {
  return group
    .append("path")
    .attr("d", path)
    .call(setPaint, "fill", stroke.fill ?? "none")
    .call(setPaint, "stroke", stroke.colour)
    .attr("stroke-width", stroke.width ?? 1.3)
    .attr("stroke-dasharray", stroke.dash || null)
    .attr("stroke-linejoin", "round");
}

export const BOX = "M-8,-5h16v10h-16z";

/** @param {number} x @param {number} y @param {number} radius */
export function circlePath(x, y, radius) {
  return `M${x - radius},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0z`;
}

/**
 * Lays keys out in rows, and gives their height. A key is a line unless it has a shape.
 * @param {Group} group
 * @param {(Stroke & {label: string, shape?: string})[]} keys
 * @param {number} width
 */
export function addLegend(group, keys, width) {
  let x = 0;
  let y = LEGEND_ROW / 2 + 2;
  for (const key of keys) {
    const lines = wrapText(key.label, width - 26);
    const keyWidth = lines.length > 1 ? width : 26 + textWidth(lines[0]);
    if (x > 0 && x + keyWidth > width) {
      x = 0;
      y += LEGEND_ROW;
    }
    addPath(group, key.shape ?? "M-10,0h20", { width: key.shape ? 1.3 : 2, ...key }).attr(
      "transform",
      `translate(${x + 11},${y})`,
    );
    for (const [index, line] of lines.entries()) {
      addText(group, line, x + 26, y + 4 + index * LINE_HEIGHT);
    }
    y += (lines.length - 1) * LINE_HEIGHT;
    x += keyWidth + 12;
  }
  return y + LEGEND_ROW;
}

/** Large numbers are written as 20k or 1M, since in full they would run into their neighbours. @param {{domain: () => number[]}} scale */
export function tickFormat(scale) {
  return Math.max(...scale.domain().map(Math.abs)) >= 10_000 ? "~s" : ",~r";
}

/** Delays are stored to the microsecond. */
const LEAST_LOG_VALUE = 0.001;

/**
 * A logarithmic scale between round numbers, and its ticks. Values of 0 are at its start.
 * @param {number[]} values
 * @param {number[]} range
 * @param {number} tickPx The room that a tick's label needs.
 */
export function logScale(values, range, tickPx) {
  const [least = 1, most = 1] = d3.extent(values, (value) => Math.max(LEAST_LOG_VALUE, value));
  const powers = d3.range(Math.floor(Math.log10(least)) - 1, Math.ceil(Math.log10(most)) + 2);
  const round = d3.cross(powers, [1, 2, 5], (power, digit) => Number(`${digit}e${power}`));
  const within = round.slice(d3.bisectLeft(round, least) - 1, d3.bisectRight(round, most) + 1);
  const scale = d3.scaleLog([within[0], within[within.length - 1]], range).clamp(true);
  /** @type {number[]} */
  const ticks = [];
  // Powers of ten have the first claim to the room.
  for (const tick of d3.sort(within, (each) => each.toExponential()[0])) {
    if (ticks.every((other) => Math.abs(scale(other) - scale(tick)) >= tickPx)) {
      ticks.push(tick);
    }
  }
  return { scale, ticks: d3.sort(ticks) };
}

/** @param {Group} axis */
export function styleAxis(axis) {
  axis.attr("font-family", null).attr("font-size", 11).attr("color", INK);
}

/** @param {d3.ScaleContinuousNumeric<number, number>} x */
function xTickCount(x) {
  const [left, right] = x.range();
  return Math.max(3, (right - left) / 70);
}

/** @param {d3.ScaleContinuousNumeric<number, number>} x */
export function xTicks(x) {
  return x.ticks(xTickCount(x));
}

/**
 * Gives its bottom.
 * @param {Group} group
 * @param {d3.ScaleContinuousNumeric<number, number>} x
 * @param {number} y
 * @param {string} label
 * @param {number[]} [ticks] Evenly spaced unless they are given.
 * @param {(tick: d3.NumberValue) => string} [tickText] For ticks that are given.
 */
export function addXAxis(group, x, y, label, ticks, tickText = d3.format(",")) {
  const [left, right] = x.range();
  const axis = d3.axisBottom(x).tickSizeOuter(0);
  group
    .append("g")
    .attr("transform", `translate(0,${y})`)
    .call(
      ticks
        ? axis.tickValues(ticks).tickFormat(tickText)
        : axis.tickValues(xTicks(x)).tickFormat(d3.format(tickFormat(x))),
    )
    .call(styleAxis);
  // On a narrow screen, a long label reaches beyond the axis to the left.
  const lines = wrapText(label, right + 12);
  const middle = Math.min((left + right) / 2, right + 12 - Math.max(...lines.map(textWidth)) / 2);
  lines.forEach((line, index) => {
    addText(group, line, middle, y + 32 + index * LINE_HEIGHT, "middle");
  });
  return y + 23 + lines.length * LINE_HEIGHT;
}

/**
 * @param {Group} group
 * @param {d3.ScaleContinuousNumeric<number, number>} y
 * @param {number[]} xRange
 * @param {string} label
 * @param {boolean} onRight
 * @param {number[]} [ticks] Evenly spaced unless they are given.
 */
export function addYAxis(group, y, [left, right], label, onRight, ticks) {
  if (!onRight) {
    addPath(group, (ticks ?? y.ticks(5)).map((tick) => `M${left},${y(tick)}H${right}`).join(""), GRID);
  }
  const axis = (onRight ? d3.axisRight : d3.axisLeft)(y).ticks(5, tickFormat(y)).tickSizeOuter(0);
  if (ticks) {
    axis.tickValues(ticks).tickFormat((tick) => d3.format(Number(tick) >= 10_000 ? "~s" : ",")(tick));
  }
  group
    .append("g")
    .attr("transform", `translate(${onRight ? right : left},0)`)
    .call(axis)
    .call(styleAxis);
  addText(group, label, 0, 0, "middle").attr(
    "transform",
    `translate(${onRight ? right + 46 : 12},${d3.mean(y.range())}) rotate(-90)`,
  );
}
