// Charts of one figure of a campaign: over its matches, and over its sweep.
import { addLegend, addPath, addText, addXAxis, addYAxis, circlePath, fitText, lineStyle } from "./axes.js";
import { addFigure } from "./figure.js";

/**
 * @typedef {object} Chosen The figure on show.
 * @property {string} axis Its name and unit.
 * @property {(value: number | null) => number | null} inUnit
 * @property {{label: string, column: string}[]} series
 */

/** @param {Element} parent @param {() => Chosen} chosen @param {() => import("./types.js").Point} point */
export function addDistribution(parent, chosen, point) {
  function curves() {
    const { series, inUnit } = chosen();
    return series.map(({ label, column }, index) => ({
      label,
      ...lineStyle(index),
      values: point().quantiles[column].map((value) => inUnit(value) ?? 0),
    }));
  }

  return addFigure(parent, {
    id: "distribution",
    title: "Distribution across matches",
    caption: "Of a large campaign, evenly spaced quantiles stand for the matches.",
    draw(group, width) {
      const all = curves();
      const top = addLegend(group, all, width);
      const [least = 0, most = 0] = d3.extent(all.flatMap((curve) => curve.values));
      const x = d3.scaleLinear(least < most ? [least, most] : [least - 1, most + 1], [54, width - 20]).nice();
      const y = d3.scaleLinear([0, 1], [top + 230, top]);
      addYAxis(group, y, x.range(), "Share of matches at or below", false);
      for (const curve of all.filter(({ values }) => values.length)) {
        const steps = curve.values.map(
          (value, rank) => `H${x(value)}V${y((rank + 1) / curve.values.length)}`,
        );
        addPath(group, `M${x(curve.values[0])},${y(0)}${steps.join("")}`, { ...curve, width: 1.7 });
      }
      return addXAxis(group, x, y(0), chosen().axis);
    },
    rows: () => [
      ["series", chosen().axis, "share"],
      ...curves().flatMap(({ label, values }) =>
        values.map((value, rank) => [label, value, (rank + 1) / values.length]),
      ),
    ],
  });
}

/** @param {Element} parent @param {() => Chosen} chosen @param {import("./types.js").Point[]} points */
export function addSweep(parent, chosen, points) {
  function means() {
    const { series, inUnit } = chosen();
    return series.map(({ label, column }, index) => ({
      label,
      ...lineStyle(index),
      shape: d3.symbol(d3.symbolsFill[index % d3.symbolsFill.length], 36)() ?? circlePath(0, 0, 3),
      estimates: points.map(({ figures }) =>
        [figures[column].mean, figures[column].low, figures[column].high].map(inUnit),
      ),
    }));
  }

  return addFigure(parent, {
    id: "sweep",
    title: "Across the sweep",
    caption:
      "Means with 95% confidence intervals. Every point has the same seeds; campaign.json has the paired differences.",
    draw(group, width) {
      const all = means().map((series) => ({ ...series, dash: "", fill: series.colour }));
      const top = addLegend(group, all, width);
      const [least = 0, most = 0] = d3.extent(
        all.flatMap((series) => series.estimates.flat()),
        (value) => value,
      );
      const x = d3.scaleLinear([Math.min(0, least), Math.max(0, most) || 1], [20, width - 20]).nice();
      const rowHeight = 9 * all.length + 28;
      points.forEach((point, row) => {
        const rowTop = top + row * rowHeight;
        addPath(group, `M0,${rowTop}H${width - 20}`, { colour: "#e2e5e9", width: 1 });
        addText(group, fitText(`${row}: ${point.label}`, width - 20), 0, rowTop + 14)
          .append("title")
          .text(point.label);
        all.forEach((series, index) => {
          const [mean, low, high] = series.estimates[row];
          const y = rowTop + 26 + 9 * index;
          if (mean !== null) {
            addPath(group, `M${x(low ?? mean)},${y}H${x(high ?? mean)}`, series);
            addPath(group, series.shape, series).attr("transform", `translate(${x(mean)},${y})`);
          }
        });
      });
      return addXAxis(group, x, top + points.length * rowHeight, chosen().axis);
    },
    rows: () => [
      ["point", "series", chosen().axis, "low", "high"],
      ...means().flatMap(({ label, estimates }) =>
        estimates.map((values, row) => [points[row].label, label, ...values]),
      ),
    ],
  });
}
