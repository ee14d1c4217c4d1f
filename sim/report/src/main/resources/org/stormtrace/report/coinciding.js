// Draws curves that would hide each other as one line, whose colours take turns.
import { addPath } from "./axes.js";
import { addParagraph } from "./text.js";

/** @typedef {import("./axes.js").Stroke & {label: string, values: number[]}} Curve Without values, it is only in the legend. */

const TURN_PX = 7;

/**
 * Groups the curves whose values are nowhere a pixel apart.
 * @param {Curve[]} curves
 * @param {(value: number) => number} x
 */
export function groupCoinciding(curves, x) {
  /** @type {Curve[][]} */
  const groups = [];
  for (const curve of curves.filter(({ values }) => values.length)) {
    const same = groups.find(
      ([{ values }]) =>
        values.length === curve.values.length &&
        values.every((value, at) => Math.abs(x(value) - x(curve.values[at])) < 1),
    );
    if (same) {
      same.push(curve);
    } else {
      groups.push([curve]);
    }
  }
  return groups;
}

/** A curve that shares its line has no dash of its own. @param {Curve} curve @param {Curve[][]} groups */
export function keyAmong(curve, groups) {
  return groups.some((some) => some.length > 1 && some.includes(curve)) ? { ...curve, dash: "" } : curve;
}

/** @param {import("./types.js").Group} group @param {Curve[][]} groups @param {(values: number[]) => string} pathOf */
export function addGroupedCurves(group, groups, pathOf) {
  for (const some of groups) {
    some.forEach((curve, turn) => {
      // Its stretch of the line lies between two gaps, which the others fill.
      const dash = `0 ${turn * TURN_PX} ${TURN_PX} ${(some.length - turn - 1) * TURN_PX}`;
      const stroke = some.length > 1 ? { ...curve, dash, width: 3 } : { ...curve, width: 1.7 };
      addPath(group, pathOf(some[0].values), stroke).attr("class", "curve");
    });
  }
}

/**
 * Names those that share a line, and gives the bottom.
 * @param {import("./types.js").Group} group
 * @param {Curve[][]} groups
 * @param {number} top
 * @param {number} width
 */
export function addCoincidingNotes(group, groups, top, width) {
  let bottom = top;
  for (const some of groups.filter(({ length }) => length > 1)) {
    const words = `These coincide, and share a line: ${some.map(({ label }) => label).join(", ")}.`;
    const note = group.append("g").attr("class", "coinciding").attr("font-size", 11);
    bottom = addParagraph(note, words, bottom + 2, width) + 1;
  }
  return bottom;
}
