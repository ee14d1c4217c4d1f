// How well stormtrace itself did in a live run, apart from the network.

import { lineStyle } from "./colours.js";
import { addDelayCurves, quantileRows, TAIL_SCALE } from "./delays.js";
import { addFigure } from "./figure.js";
import { delayText } from "./measures.js";
import { addFittedTable } from "./table.js";
import { fixed } from "./text.js";

/** The latest ends are drawn. */
const MAX_END_CURVES = 7;

/** @param {Element} parent @param {import("./types.js").LiveRun} run @param {import("./types.js").DescribeLive} describe */
export function addOwnFaults(parent, { server, hosts, percents, padded, surplus }, describe) {
  const ends = [
    { name: "server", clients: "", clock_error_ms: null, clock_drift_ppm: null, tool: server },
    ...hosts,
  ];
  const curves = ends.map(({ name, tool }, at) => ({ label: name, delay: tool.lateness, ...lineStyle(at) }));
  const latest = new Set(d3.sort(curves, ({ delay }) => -(delay.p99_ms ?? 0)).slice(0, MAX_END_CURVES));
  const count = d3.format(",");
  const figure = addFigure(parent, {
    id: "lateness",
    describe: () =>
      describe(
        "How late stormtrace sent",
        `Lateness is the time from when a packet was due until it was sent. It is no part of any delay. ${TAIL_SCALE.words}`,
        ["lateness"],
      ),
    hint: `Drops are datagrams that found a socket's buffer full, and strays are not of this run. ${count(padded)} packets were padded to 8 bytes, and ${count(surplus)} arrived that nobody was owed.`,
    draw(group, width) {
      const chart = {
        percents,
        scale: TAIL_SCALE,
        axis: "Lateness (ms, logarithmic scale)",
        counted: "packets",
        isLog: true,
        share: "Sent",
      };
      return addDelayCurves(
        group,
        curves.filter((curve) => latest.has(curve)),
        chart,
        width,
      );
    },
    rows: () => quantileRows("end", curves, percents),
  });
  addFittedTable(figure.readout, [
    ["", "clients", "median ms", "p99 ms", "unsent", "drops", "strays", "clock ± ms", "drift ppm"],
    ...ends.map(({ name, clients, clock_error_ms, clock_drift_ppm, tool }) => [
      name,
      clients,
      delayText(tool.lateness.p50_ms),
      delayText(tool.lateness.p99_ms),
      count(tool.unsent),
      tool.socket_drops === null ? "unknown" : count(tool.socket_drops),
      count(tool.strays),
      delayText(clock_error_ms),
      fixed(clock_drift_ppm, 1),
    ]),
  ]);
}
