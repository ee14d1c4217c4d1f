// Bars of savings against unicast, with their intervals.
import { addLegend, addPath, addText, addXAxis, BOX, COLOURS, fitText, textWidth } from "./axes.js";
import { addFigure, INK } from "./figure.js";

/** @typedef {{label: string, figures: Record<string, import("./types.js").Estimate>}} Saver */

const BAR = 15;
const SAVINGS = [
  { key: "egress_saving", label: "server egress", colour: COLOURS[0], fill: COLOURS[0], shape: BOX },
  {
    key: "match_egress_saving",
    label: "egress without background",
    colour: COLOURS[0],
    fill: "#bfe0f5",
    shape: BOX,
  },
  { key: "link_saving", label: "all links", colour: "#8a5f00", fill: "#f5d08a", shape: BOX },
  { key: "down_link_saving", label: "all links, downstream", colour: "#8a5f00", fill: "#b98200", shape: BOX },
];

/** Older results lack some, and without background traffic two are the same. @param {Saver[]} savers */
function savingsOf(savers) {
  return SAVINGS.filter(({ key }) =>
    savers.some(
      ({ figures }) =>
        figures[key] && (key !== "match_egress_saving" || figures[key].mean !== figures.egress_saving.mean),
    ),
  );
}

/** @param {number | null} share */
function percent(share) {
  return share === null ? null : Number((100 * share).toFixed(4));
}

/** @param {Element} parent @param {() => Saver[]} savers */
export function addSavings(parent, savers) {
  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, width) {
    const all = savers();
    const savings = savingsOf(all);
    const estimates = all.flatMap((saver) => savings.map(({ key }) => saver.figures[key]));
    const ends = estimates.flatMap(({ mean, low, high }) =>
      [mean, low, high].map((share) => percent(share) ?? 0),
    );
    const interval = { label: "95% confidence interval", colour: INK, shape: "M-8,-3v6m0,-3h16m0,-3v6" };
    const top = addLegend(
      group,
      estimates.some(({ low }) => low !== null) ? [...savings, interval] : savings,
      width,
    );
    const left = Math.min(0.4 * width, 10 + (d3.max(all, (saver) => textWidth(saver.label)) ?? 0));
    const x = d3.scaleLinear([Math.min(0, ...ends), Math.max(1, ...ends)], [left, width - 44]).nice();
    const rowHeight = savings.length * BAR + 12;
    all.forEach((saver, row) => {
      const rowTop = top + row * rowHeight;
      addText(group, fitText(saver.label, left - 8), left - 8, rowTop + (savings.length * BAR) / 2 + 4, "end")
        .append("title")
        .text(saver.label);
      savings.forEach((saving, index) => {
        const estimate = saver.figures[saving.key];
        const [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map(percent);
        const y = rowTop + (index + 0.5) * BAR;
        addPath(group, `M${x(0)},${y - BAR / 2 + 1.5}H${x(mean ?? 0)}v${BAR - 3}H${x(0)}z`, {
          ...saving,
          width: 0.7,
        });
        if (low !== null && high !== null) {
          addPath(group, `M${x(low)},${y - 3}v6m0,-3H${x(high)}m0,-3v6`, interval);
        }
        addText(group, d3.format(".1f")(mean ?? NaN), x(Math.max(0, high ?? mean ?? 0)) + 5, y + 4)
          .attr("class", "value")
          .attr("font-size", 11);
      });
    });
    const bottom = top + all.length * rowHeight;
    addPath(group, `M${x(0)},${top - 4}V${bottom}`, { colour: INK, width: 1 });
    return addXAxis(group, x, bottom, "Saving against unicast (%)");
  }

  return addFigure(parent, {
    id: "savings",
    title: "Savings by scheme",
    caption: "Means over matches, with every overhead charged. A negative saving costs more than unicast.",
    draw,
    rows: () => [
      ["scheme", "figure", "mean_percent", "low_percent", "high_percent"],
      ...savers().flatMap(({ label, figures }) =>
        savingsOf(savers()).map(({ key }) => [
          label,
          key,
          ...[figures[key].mean, figures[key].low, figures[key].high].map(percent),
        ]),
      ),
    ],
  });
}
