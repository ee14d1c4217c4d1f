// A card with a drawing that follows its width, and buttons that save it.
import { add } from "./dom.js";
import { saveCsv, savePng, saveSvg } from "./download.js";

export const INK = "#1b1f24";
export const FONT = "Helvetica, Arial, sans-serif";
/** Saved figures have this width whatever the screen's, so that they match in a paper. */
const SAVED_WIDTH = 640;

/**
 * @typedef {object} Figure
 * @property {string} id Also the name of its files.
 * @property {string} title
 * @property {string} caption
 * @property {(group: import("./types.js").Group, width: number, live: boolean) => number} draw Gives the height.
 * @property {() => import("./types.js").Rows} rows
 */

/** @param {Figure} figure @param {number} width @param {boolean} live */
function render(figure, width, live) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const root = d3
    .select(svg)
    .attr("font-family", FONT)
    .attr("font-size", 12)
    .attr("fill", INK)
    .attr("role", "img")
    .attr("aria-label", figure.title);
  root.append("rect").attr("width", "100%").attr("height", "100%").attr("fill", "white");
  const height = Math.ceil(figure.draw(root.append("g"), width, live));
  root.attr("width", width).attr("height", height).attr("viewBox", `0 0 ${width} ${height}`);
  return svg;
}

/** @param {Element} parent @param {Figure} figure */
export function addFigure(parent, figure) {
  const card = add(parent, "figure", { id: figure.id });
  const head = add(card, "div", { className: "head" });
  add(head, "h2", { textContent: figure.title });
  const savers = {
    SVG: () => saveSvg(figure.id, render(figure, SAVED_WIDTH, false)),
    PNG: () => savePng(figure.id, render(figure, SAVED_WIDTH, false)),
    CSV: () => saveCsv(figure.id, figure.rows()),
  };
  for (const [format, onclick] of Object.entries(savers)) {
    add(head, "button", { textContent: format, name: format, title: `Save as ${format}`, onclick });
  }
  const options = add(card, "div", { className: "options" });
  const plot = add(card, "div", { className: "plot" });
  const readout = add(card, "div", { className: "readout" });
  add(card, "figcaption", { textContent: figure.caption });
  let width = 0;
  const redraw = () => {
    width = plot.clientWidth;
    plot.replaceChildren(render(figure, Math.max(240, width), true));
  };
  addEventListener("resize", () => width !== plot.clientWidth && redraw());
  queueMicrotask(redraw);
  return { options, readout, redraw };
}

/** @param {HTMLElement} readout @param {string[][]} items Each is a label, a value and maybe a unit. */
export function showValues(readout, items) {
  readout.replaceChildren();
  for (const [label, value, unit = ""] of items) {
    add(add(readout, "span", { textContent: `${label} ` }), "b", { textContent: value }).after(` ${unit}`);
  }
}
