// Tables of numbers that need no sideways scrolling. One that is too wide continues below itself.
import { add, addTable } from "./dom.js";

/** The rows of each table on the page. @type {WeakMap<Element, string[][]>} */
const rowsOfTable = new WeakMap();

/** Splits the columns evenly into as few parts as fit. Each part repeats the first column. @param {Element} holder */
function fitTable(holder) {
  const rows = rowsOfTable.get(holder) ?? [[]];
  const columns = rows[0].length - 1;
  for (let parts = 1; parts <= Math.max(1, columns); parts++) {
    holder.replaceChildren();
    for (const part of d3.range(parts)) {
      const [from, to] = [part, part + 1].map((edge) => 1 + Math.ceil((edge * columns) / parts));
      addTable(
        holder,
        rows.map((row) => [row[0], ...row.slice(from, to)]),
      );
    }
    if ([...holder.children].every((part) => part.scrollWidth <= part.clientWidth)) {
      return;
    }
  }
}

/** @param {Element} parent @param {string[][]} rows The first is the header, and each starts with its name. */
export function addFittedTable(parent, rows) {
  const holder = add(parent, "div", { className: "fitted" });
  rowsOfTable.set(holder, rows);
  // Its width is known once the rest of the page is there.
  queueMicrotask(() => fitTable(holder));
}

let tablesFitWidth = innerWidth;
addEventListener("resize", () => {
  if (tablesFitWidth !== innerWidth) {
    tablesFitWidth = innerWidth;
    document.querySelectorAll(".fitted").forEach(fitTable);
  }
});
