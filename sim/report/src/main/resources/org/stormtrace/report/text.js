// Text in drawings: measuring, wrapping and placing it, and numbers as text.

/** @typedef {import("./types.js").Group} Group */

export const FONT = "Helvetica, Arial, sans-serif";
export const LINE_HEIGHT = 15;
/** Stands for a figure that is null. */
export const NO_VALUE = "–";
const ruler = new OffscreenCanvas(1, 1).getContext("2d");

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

/** As few lines as hold the words. @param {string} text @param {number} width */
export function wrapText(text, width) {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const last = lines.length - 1;
    if (textWidth(`${lines[last]} ${word}`) <= width) {
      lines[last] += ` ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines.map((line) => fitText(line, width));
}

/** @param {Group} group @param {string} text @param {number} x @param {number} y @param {string} [anchor] */
export function addText(group, text, x, y, anchor = "start") {
  return group.append("text").attr("x", x).attr("y", y).attr("text-anchor", anchor).text(text);
}

/** Gives its bottom. @param {Group} group @param {string} text @param {number} top @param {number} width */
export function addParagraph(group, text, top, width) {
  const lines = wrapText(text, width);
  lines.forEach((line, index) => {
    addText(group, line, 0, top + 11 + index * LINE_HEIGHT);
  });
  return top + lines.length * LINE_HEIGHT;
}

/** As {@link addParagraph}, in bold, which is wider. @type {typeof addParagraph} */
export function addHeading(group, text, top, width) {
  return addParagraph(group.append("g").attr("font-weight", "bold"), text, top, 0.9 * width);
}

/** Gives text a white edge, to stand out from what it covers. @param {ReturnType<typeof addText>} text */
export function halo(text) {
  text
    .attr("stroke", "white")
    .attr("stroke-width", 3)
    .attr("stroke-linejoin", "round")
    .attr("paint-order", "stroke")
    .attr("pointer-events", "none");
}

/** @param {number | null} value @param {number} decimals */
export function fixed(value, decimals) {
  return value === null ? NO_VALUE : d3.format(`.${decimals}f`)(value);
}
