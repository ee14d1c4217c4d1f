// What the players of a study get, by access class and by scheme.
import { addBars } from "./bars.js";
import { Choice } from "./choice.js";
import { lineStyle, schemeStyle } from "./colours.js";
import { addDelayCurves, quantileRows, TAIL_SCALE } from "./delays.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import { bytesOnlyWords, OF_ARRIVED } from "./measures.js";
import { onClass, PLAYER_FIGURES, playerFigureText } from "./playerfigures.js";
import { addPlayerTable } from "./playertable.js";
import { axisLabel } from "./quantities.js";

/** @typedef {Choice<import("./types.js").Studied>} ScenarioChoice */

const CLASS_PACKETS = /** @type {const} */ ([
  { key: "down", label: "to the player", axis: "Downstream delay" },
  { key: "fight", label: "to the player in fights", axis: "Delay in fights" },
  { key: "up", label: "from the player", axis: "Upstream delay" },
]);

/** Empty for a scheme that gives only bytes, and in a study of an earlier format. @param {import("./types.js").Study} study @param {string} scheme */
export function classesUnder({ latency }, scheme) {
  const found = Object.entries(latency?.schemes ?? {}).find(([name]) => name === scheme);
  return Object.entries(found?.[1].access ?? {});
}

/** What one class gets under each scheme that gives its packets. @param {import("./types.js").Study} study @param {string} name */
function schemesOn(study, name) {
  return Object.keys(study.schemes).flatMap((scheme) =>
    classesUnder(study, scheme)
      .filter(([each]) => each === name)
      .map(([, summary]) => ({ scheme, summary })),
  );
}

/** @param {import("./types.js").Studied} studied */
function poolingWords({ scope }) {
  return `${scope.settings} The players of all matches${scope.where} are taken together.`.trim();
}

/** @param {import("./types.js").Study} study @param {string} scheme */
function withoutPacketsWords(study, scheme) {
  return bytesOnlyWords((study.latency?.bytes_only ?? []).filter((name) => name === scheme));
}

/** @param {Element} parent @param {ScenarioChoice} scenario @param {Choice<string>} scheme */
function addClassTable(parent, scenario, scheme) {
  addPlayerTable(parent, [scenario, scheme], () => ({
    title: ` under ${scheme.value}${scenario.value.scope.where}, by access class`,
    schemes: [scheme.value],
    groups: classesUnder(scenario.value.study, scheme.value).map(([label, summary]) => ({
      label,
      value: (figure) => figure.of(summary),
    })),
    isBrief: false,
    sentences: [withoutPacketsWords(scenario.value.study, scheme.value) || poolingWords(scenario.value)],
  }));
}

/** @param {Element} parent @param {ScenarioChoice} scenario @param {string} name */
function addOnlyClassTable(parent, scenario, name) {
  addPlayerTable(parent, [scenario], () => {
    const { study, scope } = scenario.value;
    const all = schemesOn(study, name);
    return {
      title: onClass(name) + scope.where,
      schemes: all.map(({ scheme }) => scheme),
      groups: all.map(({ scheme, summary }) => ({ label: scheme, value: (figure) => figure.of(summary) })),
      isBrief: true,
      sentences: [poolingWords(scenario.value), bytesOnlyWords(study.latency?.bytes_only ?? [])],
    };
  });
}

/** @param {Element} parent @param {ScenarioChoice} scenario @param {Choice<string>} scheme */
function addClassDistribution(parent, scenario, scheme) {
  const packets = new Choice(
    "Packets",
    CLASS_PACKETS.map((value) => ({ key: value.key, label: value.label, value })),
  );
  const percents = () => scenario.value.study.latency?.percents ?? [];
  const curves = () =>
    classesUnder(scenario.value.study, scheme.value).map(([label, summary], index) => ({
      label,
      delay: summary[packets.value.key],
      ...lineStyle(index),
    }));
  addFigure(parent, {
    id: "delay-by-class",
    choices: [scenario, scheme, packets],
    describe() {
      const { study, scope } = scenario.value;
      return {
        ...scope,
        title: `${packets.value.axis} by class under ${scheme.value}${scope.where}`,
        schemes: [scheme.value],
        note:
          withoutPacketsWords(study, scheme.value) ||
          `${poolingWords(scenario.value)} ${OF_ARRIVED} ${TAIL_SCALE.words}`,
        file: ["delay-by-class", packets.value.key, scheme.value, ...scope.file],
      };
    },
    draw(group, width) {
      const axis = `${packets.value.axis} (ms, logarithmic scale)`;
      const chart = { percents: percents(), scale: TAIL_SCALE, axis, counted: "packets", isLog: true };
      return addDelayCurves(group, curves(), chart, width);
    },
    rows: () => quantileRows("access", curves(), percents()),
  });
}

/** @param {Element} parent @param {ScenarioChoice} scenario @param {string[]} names */
function addSchemesByClass(parent, scenario, names) {
  const figure = new Choice(
    "Compare",
    PLAYER_FIGURES.filter(({ unit }) => unit !== "players").map((value) => ({
      key: value.key,
      label: axisLabel(value),
      value,
    })),
  );
  // A class alone gets an axis of its own, on which a fast class's differences show.
  const shown = new Choice("Class", [
    { key: "", label: "all", value: names },
    ...names.map((name) => ({ key: name, label: name, value: [name] })),
  ]);
  function sections() {
    const { study } = scenario.value;
    return shown.value.map((heading) => ({
      heading,
      bars: schemesOn(study, heading).map(({ scheme, summary }) => ({
        label: scheme,
        ...schemeStyle(scheme, study.built_in_schemes),
        mean: figure.value.of(summary),
        text: playerFigureText(figure.value, figure.value.of(summary)),
        low: null,
        high: null,
      })),
    }));
  }
  addFigure(parent, {
    id: "schemes-by-class",
    choices: [scenario, figure, shown],
    describe() {
      const { study, scope } = scenario.value;
      const bytesOnly = bytesOnlyWords(study.latency?.bytes_only ?? []);
      return {
        ...scope,
        title: `Schemes within ${shown.index ? shown.value[0] : "each class"}${scope.where}`,
        schemes: Object.keys(study.latency?.schemes ?? {}),
        note: `${figure.value.meaning} ${poolingWords(scenario.value)} ${bytesOnly}`.trim(),
        file: ["schemes-by-class", figure.value.key, ...(shown.index ? shown.value : []), ...scope.file],
      };
    },
    draw: (group, width) => addBars(group, sections(), axisLabel(figure.value), width),
    rows: () => [
      ["access", "scheme", axisLabel(figure.value)],
      ...sections().flatMap(({ heading, bars }) => bars.map(({ label, mean }) => [heading, label, mean])),
    ],
  });
}

/**
 * @param {Element} parent
 * @param {ScenarioChoice} scenario
 * @param {Choice<string>} scheme
 * @param {string[]} names Of the classes, which all scenarios share.
 */
export function addClasses(parent, scenario, scheme, names) {
  if (names.length === 1) {
    addOnlyClassTable(parent, scenario, names[0]);
    return;
  }
  addClassTable(parent, scenario, scheme);
  addClassDistribution(add(parent, "div"), scenario, scheme);
  addSchemesByClass(add(parent, "div"), scenario, names);
}
