// The page of a campaign.
import { addBreakEven } from "./breakeven.js";
import { add, addChoice, addTable } from "./dom.js";
import { addSavings } from "./savings.js";
import { addDistribution, addSweep } from "./spread.js";

/** Each is a column, without its scheme; a name with a unit; and the factor to that unit. @type {[string, string, number][]} */
const FIGURES = [
  ["egress_saving", "Saving in server egress (%)", 100],
  ["link_saving", "Saving over all links (%)", 100],
  ["ingress_saving", "Saving in server ingress (%)", 100],
  ["peak_egress_saving", "Saving in peak egress (%)", 100],
  ["spectator_load_removed", "Spectators' load removed (%)", 100],
  ["server_egress_bytes", "Server egress (MB)", 1e-6],
  ["server_ingress_bytes", "Server ingress (MB)", 1e-6],
  ["link_bytes", "Bytes over all links (MB)", 1e-6],
  ["mean_egress_bps", "Mean egress (Mbit/s)", 1e-6],
  ["p95_egress_bps", "95th percentile of egress (Mbit/s)", 1e-6],
  ["peak_egress_bps", "Peak egress (Mbit/s)", 1e-6],
  ["duration_s", "Length of a match (s)", 1],
  ["mean_group_size", "Mean group size (receivers)", 1],
  ["largest_group_size", "Largest group (receivers)", 1],
  ["down_link_saving", "Saving over all links, downstream (%)", 100],
  ["match_egress_saving", "Saving in egress without background (%)", 100],
  ["down_link_bytes", "Bytes over all links, downstream (MB)", 1e-6],
];
const STATISTICS = /** @type {const} */ (["mean", "low", "high", "p01", "p05", "p50", "p95", "p99"]);

/** @param {string} scheme @param {string} figure */
function columnOf(scheme, figure) {
  return `${scheme.replaceAll("-", "_")}_${figure}`;
}

/** @param {HTMLElement} main @param {import("./types.js").Campaign} campaign */
export function showCampaign(main, { schemes, points, searches }) {
  const [left, right] = [add(main, "div"), add(main, "div")];
  let point = points[0];
  // A campaign of an earlier format version lacks some.
  const figures = FIGURES.filter(
    ([key]) => key in point.figures || columnOf(schemes[0], key) in point.figures,
  );
  let figure = figures[0];

  /** @returns {import("./spread.js").Chosen} */
  function chosen() {
    const [key, axis, factor] = figure;
    return {
      axis,
      inUnit: (value) => (value === null ? null : Number((factor * value).toFixed(6))),
      series:
        key in point.figures
          ? [{ label: "all schemes", column: key }]
          : schemes.map((label) => ({ label, column: columnOf(label, key) })),
    };
  }

  function savers() {
    return schemes
      .slice(1)
      .map((label) => ({
        label,
        figures: Object.fromEntries(figures.map(([key]) => [key, point.figures[columnOf(label, key)]])),
      }))
      .filter((saver) => saver.figures.egress_saving.mean !== null);
  }

  if (searches.length > 0) {
    addBreakEven(left, searches, points);
  }
  const charts = [addDistribution(left, chosen, () => point)];
  const sweep = points.length > 1 ? addSweep(right, chosen, points) : null;
  if (sweep) {
    charts.push(sweep);
  }
  if (schemes.length > 1) {
    charts.push(addSavings(right, savers));
  }

  function tabulate() {
    const { series, inUnit } = chosen();
    charts[0].readout.replaceChildren();
    addTable(charts[0].readout, [
      ["", ...STATISTICS],
      ...series.map(({ label, column }) => [
        label,
        ...STATISTICS.map((name) => inUnit(point.figures[column][name])?.toFixed(2) ?? null),
      ]),
    ]);
    if (sweep) {
      sweep.readout.replaceChildren();
      addTable(sweep.readout, [
        ["point", ...series.map(({ label }) => label)],
        ...points.map(({ figures }, number) => [
          number,
          ...series.map(({ column }) => inUnit(figures[column].mean)?.toFixed(1) ?? null),
        ]),
      ]);
    }
  }

  function update() {
    for (const chart of charts) {
      chart.redraw();
    }
    tabulate();
  }

  addChoice(
    charts[0].options,
    "Figure",
    figures.map(([, name]) => name),
    (index) => {
      figure = figures[index];
      update();
    },
  );
  if (points.length > 1) {
    addChoice(
      charts[0].options,
      "Point",
      points.map(({ label }) => label),
      (index) => {
        point = points[index];
        update();
      },
    );
  }
  tabulate();
}
