// The page of a live run, with a study's prediction beside it if there is one.

import { Choice } from "./choice.js";
import { INK, lineStyle } from "./colours.js";
import { addDelayCurves, chooseShareScale, quantileRows } from "./delays.js";
import { countMatches, factsWithout } from "./description.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import { addLivePlayer } from "./liveplayer.js";
import { addOwnFaults } from "./livetool.js";
import { delayText, lossText, lostPercent, OF_ARRIVED } from "./measures.js";
import { addPlayerTable } from "./playertable.js";
import { addFittedTable } from "./table.js";

/** With more hosts than this, only their sum is drawn. */
const MAX_HOST_CURVES = 6;

/** @type {Record<string, string>} */
const LIVE_MEASURES = {
  down: "Downstream",
  up: "Upstream",
  background_down: "Background's downstream",
  background_up: "Background's upstream",
};

/** What the study's figures are over, where that is more than the run played. @param {import("./types.js").Live} live */
function studyExtent({ run, study }) {
  if (study && study.matches > 1) {
    return countMatches(study.matches);
  }
  return study && !run.played.is_whole ? "whole match" : "";
}

/** @param {import("./types.js").Live} live */
function studyExtentWords(live) {
  return studyExtent(live)
    ? `The study's figures are over all clients and the ${studyExtent(live)}, which is more than the run played. They differ from the run's wherever the load does.`
    : "";
}

/** @param {import("./types.js").Live} live @param {string} measure @returns {import("./delays.js").DelayCurve[]} */
function liveCurves(live, measure) {
  const { hosts, measures } = live.run;
  const curves = [{ label: "measured", delay: measures[measure], ...lineStyle(0) }];
  if (measure === "down" || measure === "up") {
    if (hosts.length > 1 && hosts.length <= MAX_HOST_CURVES) {
      curves.push(
        ...hosts.map(({ name, players }, at) => ({
          label: name,
          delay: players[measure],
          ...lineStyle(at + 1),
        })),
      );
    }
    if (live.study) {
      const label = ["study", studyExtent(live)].filter(Boolean).join(", ");
      curves.push({ label, delay: live.study.figures.measures[measure], colour: INK, dash: "5 3" });
    }
  }
  return curves;
}

/** @param {Element} parent @param {import("./types.js").Live} live @param {import("./types.js").DescribeLive} describe */
function addLiveDistribution(parent, live, describe) {
  const { measures, percents } = live.run;
  const measure = new Choice(
    "Measure",
    Object.keys(measures).map((key) => ({
      key,
      label: (LIVE_MEASURES[key] ?? key).toLowerCase(),
      value: key,
    })),
  );
  const scale = chooseShareScale();
  const name = () => `${LIVE_MEASURES[measure.value] ?? measure.value} delay`;
  const curves = () => liveCurves(live, measure.value);
  const figure = addFigure(parent, {
    id: "delay",
    choices: [measure, scale],
    describe: () =>
      describe(
        `Distribution of ${name().toLowerCase()}`,
        `A delay counts from when the packet was really sent. ${OF_ARRIVED} ${scale.value.words} ${studyExtentWords(live)}`.trim(),
        ["delay", measure.value, scale.value.file],
      ),
    draw(group, width) {
      const chart = {
        percents,
        scale: scale.value,
        axis: `${name()} (ms, logarithmic scale)`,
        counted: "packets",
        isLog: true,
      };
      return addDelayCurves(group, curves(), chart, width);
    },
    rows: () => quantileRows("source", curves(), percents),
  });
  function tabulate() {
    figure.readout.replaceChildren();
    addFittedTable(figure.readout, [
      ["", "packets", "lost %", "mean ms", "median ms", "p99 ms", "max ms"],
      ...curves().map(({ label, delay }) => [
        label,
        d3.format(",")(delay.packets),
        lossText(lostPercent(delay)),
        ...[delay.mean_ms, delay.p50_ms, delay.p99_ms, delay.max_ms].map(delayText),
      ]),
    ]);
  }
  measure.onChange(tabulate);
  tabulate();
}

/** @param {Element} parent @param {import("./types.js").Live} live */
function addHostTable(parent, live) {
  const predicted = Object.entries(live.study?.figures.access ?? {});
  const groups = [
    ...live.run.hosts.map(({ name, players }) => ({ label: name, summary: players })),
    ...predicted.map(([name, summary]) => ({
      label: predicted.length > 1 ? `study, ${name}` : "study",
      summary,
    })),
  ];
  addPlayerTable(parent, [], () => ({
    title: ", by client host",
    schemes: [],
    groups: groups.map(({ label, summary }) => ({ label, value: (figure) => figure.of(summary) })),
    isBrief: false,
    sentences: [studyExtentWords(live)],
  }));
}

/** @param {HTMLElement} main @param {import("./types.js").Live} live @param {Record<string, string>} facts */
export function showLive(main, live, facts) {
  const { scheme } = live.run.played;
  /** @type {import("./types.js").DescribeLive} */
  const describe = (title, note, file) => ({
    title,
    note,
    subject: `match ${facts.Match} of seed ${facts.Seed}`,
    origin: "Simulated traffic, measured over real sockets by stormtrace.",
    conditions: factsWithout(facts, "Match", "Seed"),
    file: ["live", ...file, scheme, `match-${facts.Match}`, `seed-${facts.Seed}`],
  });
  addLiveDistribution(add(main, "div"), live, describe);
  addOwnFaults(add(main, "div"), live.run, describe);
  addHostTable(main, live);
  if (Object.keys(live.timelines).length > 0) {
    addLivePlayer(add(main, "div", { className: "wide" }), live, describe);
  }
}
