// What charts have in common: colours, legends, axes and labels.
import { FONT, INK } from "./figure.js";

/** @typedef {import("./types.js").Group} Group */

// Okabe and Ito's colours, then five of Tol's for more schemes. Dashes tell the lines apart in grey too.
export const COLOURS = [
  ...["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666"],
  ...["#882255", "#999933", "#332288", "#117733", "#aa4499"],
];
const DASHES = ["", "7 2", "2 2", "9 2 2 2", "4 4", "12 3"];
const LEGEND_ROW = 17;
const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** @param {number} index */
export function lineStyle(index) {
  return { colour: COLOURS[index % COLOURS.length], dash: DASHES[index % DASHES.length] };
}

/** @param {string} text */
export function textWidth(text) {
  return ruler ? Object.assign(ruler, { font: `12px ${FONT}` }).measureText(text).width : 7 * text.length;
}

/** @param {string} text @param {number} width */
export function fitText(text, width) {
  const letters = [...text];
  const share = width / textWidth(text);
  return share >= 1
    ? text
    : `${letters.slice(0, Math.max(1, Math.floor(share * letters.length) - 2)).join("")}…`;
}

/** As few lines as hold the words. @param {string[]} words @param {number} width */
export function wrapWords(words, width) {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    const last = lines.length - 1;
    if (textWidth(`${lines[last]} ${word}`) <= width) {
      lines[last] += ` ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

/** @param {Group} group @param {string} text @param {number} x @param {number} y @param {string} [anchor] */
export function addText(group, text, x, y, anchor = "start") {
  return group.append("text").attr("x", x).attr("y", y).attr("text-anchor", anchor).text(text);
}

/** Gives text a white edge, to stand out from what it covers. @param {ReturnType<typeof addText>} text */
export function halo(text) {
  text
    .attr("stroke", "white")
    .attr("stroke-width", 3)
    .attr("paint-order", "stroke")
    .attr("pointer-events", "none");
}

/** @typedef {{colour: string, dash?: string, fill?: string, width?: number}} Stroke */

/** @param {Group} group @param {string | null} path @param {Stroke} stroke */
export function addPath(group, path, stroke) {
  return group
    .append("path")
    .attr("d", path)
    .attr("fill", stroke.fill ?? "none")
    .attr("stroke", stroke.colour)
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
    const label = fitText(key.label, width - 40);
    const keyWidth = 26 + textWidth(label);
    if (x > 0 && x + keyWidth > width) {
      x = 0;
      y += LEGEND_ROW;
    }
    addPath(group, key.shape ?? "M-10,0h20", { width: key.shape ? 1.3 : 2, ...key }).attr(
      "transform",
      `translate(${x + 11},${y})`,
    );
    addText(group, label, x + 26, y + 4);
    x += keyWidth + 12;
  }
  return y + LEGEND_ROW;
}

/** Large numbers are written as 20k or 1M, since in full they would run into their neighbours. @param {{domain: () => number[]}} scale */
export function tickFormat(scale) {
  return Math.max(...scale.domain()) >= 10_000 ? "~s" : ",~r";
}

/** @param {Group} axis */
function styleAxis(axis) {
  axis.attr("font-family", null).attr("font-size", 11).attr("color", INK);
}

/**
 * @param {Group} group
 * @param {d3.ScaleContinuousNumeric<number, number>} x
 * @param {number} y
 * @param {string} label
 * @param {number[]} [ticks] Evenly spaced unless they are given.
 */
export function addXAxis(group, x, y, label, ticks) {
  const [left, right] = x.range();
  const axis = d3.axisBottom(x).tickSizeOuter(0);
  group
    .append("g")
    .attr("transform", `translate(0,${y})`)
    .call(
      ticks
        ? axis.tickValues(ticks).tickFormat(d3.format(","))
        : axis.ticks(Math.max(4, (right - left) / 75)),
    )
    .call(styleAxis);
  addText(group, label, (left + right) / 2, y + 32, "middle");
  return y + 38;
}

/**
 * @param {Group} group
 * @param {d3.ScaleLinear<number, number>} y
 * @param {number[]} xRange
 * @param {string} label
 * @param {boolean} onRight
 */
export function addYAxis(group, y, [left, right], label, onRight) {
  if (!onRight) {
    addPath(
      group,
      y
        .ticks(5)
        .map((tick) => `M${left},${y(tick)}H${right}`)
        .join(""),
      { colour: "#e2e5e9", width: 1 },
    );
  }
  const axis = (onRight ? d3.axisRight : d3.axisLeft)(y).ticks(5, tickFormat(y)).tickSizeOuter(0);
  group
    .append("g")
    .attr("transform", `translate(${onRight ? right : left},0)`)
    .call(axis)
    .call(styleAxis);
  addText(group, label, 0, 0, "middle").attr(
    "transform",
    `translate(${onRight ? right + 46 : left - 42},${d3.mean(y.range())}) rotate(-90)`,
  );
}
