// One quantity of a campaign over the matches of one point.
import { addLegend, addXAxis, addYAxis } from "./axes.js";
import { addCoincidingNotes, addGroupedCurves, groupCoinciding, keyAmong } from "./coinciding.js";
import { delayDomain } from "./delays.js";
import { addFigure } from "./figure.js";
import { axisLabel, countingOf, finerText, inUnit } from "./quantities.js";
import { addFittedTable } from "./table.js";
import { addText, fixed } from "./text.js";

const STATISTICS = /** @type {const} */ (["mean", "low", "high", "p01", "p05", "p50", "p95", "p99"]);

/** @param {import("./quantities.js").Quantity} quantity @param {number[]} values */
function domainOf({ kind, unit }, values) {
  const [least = 0, most = 0] = d3.extent(values);
  if (unit === "ms") {
    return delayDomain(values);
  }
  return least < most ? [least, most] : [kind === "delay" ? Math.max(0, least - 1) : least - 1, most + 1];
}

/**
 * @param {import("./types.js").Group} group
 * @param {import("./coinciding.js").Curve[]} curves
 * @param {import("./quantities.js").Quantity} quantity
 * @param {number} width
 */
function addCurves(group, curves, quantity, width) {
  const x = d3
    .scaleLinear(
      domainOf(
        quantity,
        curves.flatMap((curve) => curve.values),
      ),
      [54, width - 20],
    )
    .nice();
  const drawn = curves.filter(({ values }) => values.length);
  // Delay and loss are often the same under all schemes.
  const groups = quantity.kind === "delay" ? groupCoinciding(drawn, x) : drawn.map((curve) => [curve]);
  const top = addLegend(
    group,
    curves.map((curve) => keyAmong(curve, groups)),
    width,
  );
  const y = d3.scaleLinear([0, 1], [top + 230, top]);
  addYAxis(group, y, x.range(), "Share of matches at or below", false);
  addGroupedCurves(group, groups, (values) => {
    const steps = values.map((value, rank) => `H${x(value)}V${y((rank + 1) / values.length)}`);
    return `M${x(values[0])},${y(0)}${steps.join("")}`;
  });
  if (drawn.length === 0) {
    addText(group, "No match has a value.", (34 + width) / 2, y(0.5), "middle");
  }
  return addCoincidingNotes(group, groups, addXAxis(group, x, y(0), axisLabel(quantity)), width);
}

/**
 * @param {Element} parent
 * @param {import("./points.js").Points} points
 * @param {import("./choice.js").Choice<import("./quantities.js").Quantity>} quantity
 * @param {import("./choice.js").Choice<import("./types.js").Point>} point
 */
export function addDistribution(parent, points, quantity, point) {
  const curves = () =>
    points.seriesAt(point.value, quantity.value).map((series) => ({
      ...series,
      values: point.value.quantiles[series.column].map((value) => inUnit(quantity.value, value) ?? 0),
    }));

  function describe() {
    const scope = points.scopeOf(point.value);
    const counting = countingOf(quantity.value, scope.hasBackground);
    const steps = d3.max(curves(), ({ values }) => values.length) ?? 0;
    const isThinned = steps > 0 && steps < points.campaign.matches;
    return {
      ...scope,
      title: `Distribution across matches${scope.where}`,
      schemes: curves().map(({ label }) => label),
      note: [
        scope.settings,
        isThinned
          ? `Each curve has ${steps} steps, at evenly spaced quantiles of the matches with a value.`
          : "",
        counting.words,
        points.withoutDelays([point.value], quantity.value),
      ]
        .filter(Boolean)
        .join(" "),
      file: ["distribution", quantity.value.key, ...counting.file, ...scope.file],
    };
  }

  const figure = addFigure(parent, {
    id: "distribution",
    choices: [quantity, point],
    describe,
    hint: "In the table, low and high are the mean's 95% confidence interval.",
    draw: (group, width) => addCurves(group, curves(), quantity.value, width),
    rows: () => [
      ["series", axisLabel(quantity.value), "share"],
      ...curves().flatMap(({ label, values }) =>
        values.map((value, rank) => [label, value, (rank + 1) / values.length]),
      ),
    ],
  });

  function tabulate() {
    figure.readout.replaceChildren();
    addFittedTable(figure.readout, [
      ["", ...STATISTICS],
      ...curves().map(({ label, column }) => [
        label,
        ...STATISTICS.map((name) => inUnit(quantity.value, point.value.figures[column][name])).map(
          (value) => finerText(quantity.value, value) ?? fixed(value, 2),
        ),
      ]),
    ]);
  }

  quantity.onChange(tabulate);
  point.onChange(tabulate);
  tabulate();
}
