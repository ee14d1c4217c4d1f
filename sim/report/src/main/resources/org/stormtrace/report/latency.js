// A study's delay and loss by scheme.

import { addBars } from "./bars.js";
import { Choice } from "./choice.js";
import { schemeStyle } from "./colours.js";
import { addDelayCurves, chooseShareScale, quantileRows } from "./delays.js";
import { withAnyBackground } from "./description.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import {
  bytesOnlyWords,
  chooseMeasure,
  DELAY_HEADINGS,
  DELAY_STATISTICS,
  lostPercent,
  OF_ARRIVED,
} from "./measures.js";
import { axisLabel, delayQuantity, finerText } from "./quantities.js";
import { addFittedTable } from "./table.js";
import { NO_VALUE } from "./text.js";

/**
 * @typedef {object} Delays What both figures draw from.
 * @property {() => import("./types.js").Latency} latency That of the chosen scenario.
 * @property {Choice<import("./types.js").Studied>} scenario
 * @property {Choice<import("./measures.js").Measure>} measure
 * @property {() => import("./delays.js").DelayCurve[]} curves Those of the chosen measure.
 * @property {(title: string, sentences: (string | false)[], file: string[]) => import("./description.js").Description} describe
 */

/** In ms or percent. @param {import("./measures.js").Statistic} statistic @param {import("./types.js").Delay} delay @param {import("./types.js").Delay} unicast */
function statisticValue({ key }, delay, unicast) {
  if (key === "added_ms") {
    return delay.mean_ms === null || unicast.mean_ms === null
      ? null
      : Number((delay.mean_ms - unicast.mean_ms).toFixed(6));
  }
  return key === "loss" ? lostPercent(delay) : delay[key];
}

/** @param {Element} parent @param {Delays} delays */
function addDelayDistribution(parent, { latency, scenario, measure, curves, describe }) {
  const { percents } = latency();
  const scale = chooseShareScale();
  addFigure(parent, {
    id: "delay",
    choices: [scenario, measure, scale],
    describe: () =>
      describe(
        `Distribution of ${measure.value.name} delay`,
        [OF_ARRIVED, scale.value.words],
        ["delay", measure.value.key, scale.value.file],
      ),
    draw(group, width) {
      const { name, counted } = measure.value;
      const axis = `${name[0].toUpperCase()}${name.slice(1)} delay (ms)`;
      return addDelayCurves(group, curves(), { percents, scale: scale.value, axis, counted }, width);
    },
    rows: () => quantileRows("scheme", curves(), percents),
  });
}

/** @param {Element} parent @param {Delays} delays */
function addDelayStatistics(parent, { latency, scenario, measure, curves, describe }) {
  const statistic = new Choice(
    "Statistic",
    DELAY_STATISTICS.map((value) => ({ key: value.key, label: value.label, value })),
  );
  const quantity = () => delayQuantity(measure.value, statistic.value);
  /** @param {import("./measures.js").Statistic} shown @param {import("./types.js").Delay} delay */
  function cell(shown, delay) {
    const value = statisticValue(shown, delay, latency().schemes.unicast.measures[measure.value.key]);
    return { mean: value, text: finerText(delayQuantity(measure.value, shown), value) ?? "" };
  }
  const bars = () =>
    curves().map((curve) => ({ ...curve, ...cell(statistic.value, curve.delay), low: null, high: null }));

  const figure = addFigure(parent, {
    id: "delay-by-scheme",
    choices: [scenario, measure, statistic],
    describe: () =>
      describe(
        `${quantity().name} by scheme`,
        [
          statistic.value.meaning,
          bars().some(({ mean }) => mean === null) &&
            `A dash (${NO_VALUE}) means that nothing was sent, or nothing arrived.`,
        ],
        ["delay-by-scheme", quantity().key],
      ),
    hint: "In the table, times are in ms, and 'added' is the mean less unicast's.",
    draw: (group, width) => addBars(group, [{ bars: bars() }], axisLabel(quantity()), width),
    rows: () => [
      [
        "scheme",
        "measure",
        "sent",
        ...DELAY_STATISTICS.map(({ key }) => (key === "loss" ? "loss_percent" : key)),
      ],
      ...curves().map(({ label, delay }) => [
        label,
        measure.value.key,
        delay.packets,
        ...DELAY_STATISTICS.map((each) => cell(each, delay).mean),
      ]),
    ],
  });

  function tabulate() {
    figure.readout.replaceChildren();
    addFittedTable(figure.readout, [
      ["", ...DELAY_HEADINGS],
      ...curves().map(({ label, delay }) => [
        label,
        ...DELAY_STATISTICS.map((each) => cell(each, delay).text),
      ]),
      ...latency().bytes_only.map((name) => [name, "bytes only", ...DELAY_STATISTICS.slice(1).map(() => "")]),
    ]);
  }

  scenario.onChange(tabulate);
  measure.onChange(tabulate);
  tabulate();
}

/**
 * @param {HTMLElement} main
 * @param {() => import("./types.js").Latency} latency
 * @param {Choice<import("./types.js").Studied>} scenario
 */
export function addLatency(main, latency, scenario) {
  const measure = chooseMeasure();
  const scope = () => scenario.value.scope;
  const counting = () => withAnyBackground(scope().hasBackground);
  /** @type {Delays} */
  const delays = {
    latency,
    scenario,
    measure,
    curves: () =>
      Object.entries(latency().schemes).map(([label, { measures }]) => ({
        label,
        delay: measures[measure.value.key],
        ...schemeStyle(label, scenario.value.study.built_in_schemes),
      })),
    describe: (title, sentences, file) => ({
      ...scope(),
      title: title + scope().where,
      schemes: Object.keys(latency().schemes),
      note: [
        measure.value.meaning,
        scope().settings,
        `All matches${scope().where} are taken together.`,
        ...sentences,
        counting().words,
        bytesOnlyWords(latency().bytes_only),
      ]
        .filter(Boolean)
        .join(" "),
      file: [...file, ...counting().file, ...scope().file],
    }),
  };
  addDelayDistribution(add(main, "div"), delays);
  addDelayStatistics(add(main, "div"), delays);
}
