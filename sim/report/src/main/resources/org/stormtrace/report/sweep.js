// One quantity of a campaign at every point of its sweep: its means, and their differences from point 0.
import { addBars } from "./bars.js";
import { addFigure } from "./figure.js";
import { namePoint } from "./points.js";
import { axisLabel, countingOf, estimateInUnit, finerText, isSaving } from "./quantities.js";
import { NO_VALUE } from "./text.js";

/** @typedef {import("./quantities.js").Quantity} Quantity */
/**
 * @typedef {object} SweepChart
 * @property {string} id
 * @property {string} title
 * @property {string} note
 * @property {import("./types.js").Point[]} shown
 * @property {(spread: import("./types.js").Spread) => import("./types.js").Estimate} estimate
 * @property {(quantity: Quantity) => string} axis
 */

/**
 * @param {Element} parent
 * @param {import("./points.js").Points} points
 * @param {import("./choice.js").Choice<Quantity>} quantity
 * @param {SweepChart} chart
 */
function addSweepChart(parent, points, quantity, chart) {
  const scope = points.scopeOfSeveral(points.all);

  /** @param {import("./types.js").Point} point */
  function barsAt(point) {
    return points.seriesAt(point, quantity.value).map((series) => {
      const estimate = estimateInUnit(quantity.value, chart.estimate(point.figures[series.column]));
      return { ...series, ...estimate, text: finerText(quantity.value, estimate.mean) };
    });
  }

  /** Unicast saves and adds nothing against itself, so it has a bar for that only where it is alone. */
  function sections() {
    const isAgainstUnicast = isSaving(quantity.value) || quantity.value.isAdded;
    const first = isAgainstUnicast && points.campaign.schemes.length > 1 ? 1 : 0;
    return chart.shown.map((point) => ({
      heading: namePoint(point),
      bars: barsAt(point).slice(first),
    }));
  }

  function describe() {
    const counting = countingOf(quantity.value, scope.hasBackground);
    const lacksSome = sections().some(({ bars }) => bars.some(({ mean }) => mean === null));
    return {
      ...scope,
      title: chart.title,
      schemes: sections().flatMap(({ bars }) => bars.map(({ label }) => label)),
      note: [
        chart.note,
        counting.words,
        lacksSome && `A dash (${NO_VALUE}) means that no match has a value.`,
        points.withoutDelays(points.all, quantity.value),
      ]
        .filter(Boolean)
        .join(" "),
      file: [chart.id, quantity.value.key, ...counting.file],
    };
  }

  addFigure(parent, {
    id: chart.id,
    choices: [quantity],
    describe,
    draw: (group, width) => addBars(group, sections(), chart.axis(quantity.value), width),
    rows: () => [
      ["point", "series", chart.axis(quantity.value), "low", "high"],
      ...chart.shown.flatMap((point) =>
        barsAt(point).map(({ label, mean, low, high }) => [point.label, label, mean, low, high]),
      ),
    ],
  });
}

/** @param {import("./points.js").Points} points */
function haveOneSeed({ all }) {
  return all.every(({ conditions }) => conditions.Seed === all[0].conditions.Seed);
}

/** @param {Element} parent @param {import("./points.js").Points} points @param {import("./choice.js").Choice<Quantity>} quantity */
export function addSweep(parent, points, quantity) {
  addSweepChart(parent, points, quantity, {
    id: "sweep",
    title: "Across the sweep",
    note: `Means over matches. ${haveOneSeed(points) ? "Every point has the same seed." : "The seed is swept."}`,
    shown: points.all,
    estimate: (spread) => spread,
    axis: axisLabel,
  });
}

/** @type {typeof addSweep} */
export function addDifferences(parent, points, quantity) {
  const pairing = haveOneSeed(points)
    ? "Each match is compared with that of the same number and seed at point 0."
    : "Each match is compared with that of the same number at point 0, which is unrelated if its seed differs.";
  addSweepChart(parent, points, quantity, {
    id: "differences",
    title: "Paired differences from point 0",
    note: `${pairing} Bars are the mean differences. Point 0 has ${points.all[0].settings}.`,
    shown: points.all.slice(1),
    estimate: ({ change }) => change ?? { mean: null, low: null, high: null },
    axis: ({ name, unit }) => `${name}: change from point 0 (${unit === "%" ? "percentage points" : unit})`,
  });
}
