// A card with a drawing that follows its width, and buttons that save it.

import { INK } from "./colours.js";
import { fileName, footnotes } from "./description.js";
import { add } from "./dom.js";
import { saveCsv, savePng, saveSvg } from "./download.js";
import { addCaveat } from "./schemes.js";
import { addHeading, addParagraph, FONT } from "./text.js";

/** Saved figures have this width whatever the screen's, so that they match in a paper. */
const SAVED_WIDTH = 640;
const SAVED_MARGIN = 6;

/**
 * @typedef {object} Figure
 * @property {string} id
 * @property {() => import("./description.js").Description} describe
 * @property {string} [hint] How to use it on the page.
 * @property {Pick<import("./choice.js").Choice<unknown>, "options" | "addList" | "onChange">[]} [choices] Those that it offers and follows.
 * @property {(group: import("./types.js").Group, width: number, live: boolean) => number} draw Gives the height.
 * @property {() => import("./types.js").Rows} rows
 */

/** @param {string} title @param {number} width @param {(group: import("./types.js").Group) => number} draw */
function makeSvg(title, width, draw) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const root = d3
    .select(svg)
    .attr("font-family", FONT)
    .attr("font-size", 12)
    .attr("fill", INK)
    .attr("role", "img")
    .attr("aria-label", title);
  root.append("rect").attr("width", "100%").attr("height", "100%").attr("fill", "white");
  const height = Math.ceil(draw(root.append("g")));
  root.attr("width", width).attr("height", height).attr("viewBox", `0 0 ${width} ${height}`);
  return svg;
}

/** Title and notes are groups of their own, which an author with a caption can delete. @param {Figure} figure */
function makeSavedSvg(figure) {
  const description = figure.describe();
  const title = `${description.title}, ${description.subject}`;
  const width = SAVED_WIDTH - 2 * SAVED_MARGIN;
  return makeSvg(title, SAVED_WIDTH, (group) => {
    group.attr("transform", `translate(${SAVED_MARGIN},0)`);
    const top = addHeading(group.append("g").attr("id", "title"), title, SAVED_MARGIN, width) + 4;
    const drawing = group.append("g").attr("id", "drawing").attr("transform", `translate(0,${top})`);
    let bottom = top + figure.draw(drawing, width, false) + 2;
    const notes = group.append("g").attr("id", "notes").attr("font-size", 11).attr("fill", "#3d444d");
    for (const note of footnotes(description)) {
      bottom = addParagraph(notes, note, bottom, (width * 12) / 11.2);
    }
    return bottom + SAVED_MARGIN;
  });
}

/** @param {Element} parent @param {Figure} figure */
export function addFigure(parent, figure) {
  const card = add(parent, "figure", { id: figure.id });
  const head = add(card, "div", { className: "head" });
  const heading = add(head, "h2");
  const savers = {
    SVG: () => saveSvg(fileName(figure.describe()), makeSavedSvg(figure)),
    PNG: () => savePng(fileName(figure.describe()), makeSavedSvg(figure)),
    CSV: () => saveCsv(fileName(figure.describe()), figure.rows()),
  };
  for (const [format, onclick] of Object.entries(savers)) {
    add(head, "button", { textContent: format, name: format, title: `Save as ${format}`, onclick });
  }
  const options = add(card, "div", { className: "options" });
  const caveat = add(card, "div");
  const plot = add(card, "div", { className: "plot" });
  const readout = add(card, "div", { className: "readout" });
  const caption = add(card, "figcaption");
  let shownWidth = 0;

  function redraw() {
    const { title, note, schemes = [] } = figure.describe();
    heading.textContent = title;
    caveat.replaceChildren();
    addCaveat(caveat, schemes);
    caption.textContent = `${note} ${figure.hint ?? ""}`.trim();
    shownWidth = plot.clientWidth;
    const width = Math.max(240, shownWidth);
    plot.replaceChildren(makeSvg(title, width, (group) => figure.draw(group, width, true)));
  }

  for (const choice of figure.choices ?? []) {
    if (choice.options.length > 1) {
      choice.addList(options);
    }
    choice.onChange(redraw);
  }
  addEventListener("resize", () => shownWidth !== plot.clientWidth && redraw());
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
