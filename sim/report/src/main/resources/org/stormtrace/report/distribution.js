// One quantity of a campaign over the matches of one point.
import { addLegend, addPath, addXAxis, addYAxis } from "./axes.js";
import { addTable } from "./dom.js";
import { addFigure } from "./figure.js";
import { axisLabel, countingOf, inUnit } from "./quantities.js";
import { addText, fixed } from "./text.js";

const STATISTICS = /** @type {const} */ (["mean", "low", "high", "p01", "p05", "p50", "p95", "p99"]);

/**
 * @param {import("./types.js").Group} group
 * @param {(import("./axes.js").Stroke & {label: string, values: number[]})[]} curves
 * @param {string} axis
 * @param {number} width
 */
function addCurves(group, curves, axis, width) {
  const top = addLegend(group, curves, width);
  const [least = 0, most = 0] = d3.extent(curves.flatMap((curve) => curve.values));
  const x = d3.scaleLinear(least < most ? [least, most] : [least - 1, most + 1], [54, width - 20]).nice();
  const y = d3.scaleLinear([0, 1], [top + 230, top]);
  addYAxis(group, y, x.range(), "Share of matches at or below", false);
  const drawn = curves.filter(({ values }) => values.length);
  for (const curve of drawn) {
    const steps = curve.values.map((value, rank) => `H${x(value)}V${y((rank + 1) / curve.values.length)}`);
    addPath(group, `M${x(curve.values[0])},${y(0)}${steps.join("")}`, { ...curve, width: 1.7 });
  }
  if (drawn.length === 0) {
    addText(group, "No match has a value.", (34 + width) / 2, y(0.5), "middle");
  }
  return addXAxis(group, x, y(0), axis);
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
      note: [
        scope.settings,
        isThinned
          ? `Each curve has ${steps} steps, at evenly spaced quantiles of the matches with a value.`
          : "",
        counting.words,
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
    draw: (group, width) => addCurves(group, curves(), axisLabel(quantity.value), width),
    rows: () => [
      ["series", axisLabel(quantity.value), "share"],
      ...curves().flatMap(({ label, values }) =>
        values.map((value, rank) => [label, value, (rank + 1) / values.length]),
      ),
    ],
  });

  function tabulate() {
    figure.readout.replaceChildren();
    addTable(figure.readout, [
      ["", ...STATISTICS],
      ...curves().map(({ label, column }) => [
        label,
        ...STATISTICS.map((name) => fixed(inUnit(quantity.value, point.value.figures[column][name]), 2)),
      ]),
    ]);
  }

  quantity.onChange(tabulate);
  point.onChange(tabulate);
  tabulate();
}
