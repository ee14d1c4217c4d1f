// The page of a study.

import { addBars } from "./bars.js";
import { Choice } from "./choice.js";
import { addClasses, classesUnder } from "./classes.js";
import { Clock } from "./clock.js";
import { schemeStyle } from "./colours.js";
import { addTimeControls } from "./controls.js";
import { countMatches, factsWithout, withAnyBackground } from "./description.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import { addLatency } from "./latency.js";
import { addNetwork } from "./network.js";
import { addPlayerDelay } from "./playerdelay.js";
import { addSavings } from "./savings.js";
import { addCaveat, explainSchemes } from "./schemes.js";
import { addFittedTable } from "./table.js";
import { NO_VALUE } from "./text.js";
import { addTimeline, megabits } from "./timeline.js";

/** @typedef {import("./types.js").Study} Study */
/** @typedef {import("./types.js").Studied} Studied */

/** Its list has the matches of all scenarios. @param {Element} parent @param {Studied[]} all */
function addEgress(parent, all) {
  const match = new Choice(
    "Match",
    all.flatMap(({ study, scope }, number) => {
      const hasOneSeed = study.egress.every(({ seed }) => seed === study.egress[0].seed);
      return study.egress.map((egress) => ({
        key: `${egress.match}${hasOneSeed ? "" : `-seed-${egress.seed}`}${number ? `-scenario-${number}` : ""}`,
        label: `${egress.match} of seed ${egress.seed}${scope.where}`,
        value: { ...egress, scope },
      }));
    }),
  );
  const lastSecond = () => match.value.bytes.unicast.length - 1;
  const clock = new Clock(lastSecond());
  match.onChange(() => clock.setEnd(lastSecond()));
  const chart = addTimeline(parent, clock, {
    id: "egress",
    choices: [match],
    describe() {
      const { scope, seed, match: number } = match.value;
      const counting = withAnyBackground(scope.hasBackground);
      const scenario = scope.where ? scope.file : [];
      return {
        title: `Server egress over time${scope.where}`,
        subject: `match ${number} of seed ${seed}`,
        schemes: Object.keys(match.value.bytes),
        note: `${scope.settings} ${counting.words}`.trim(),
        conditions: factsWithout(scope.conditions, "Seed"),
        file: ["egress-by-scheme", ...counting.file, ...scenario, `match-${number}`, `seed-${seed}`],
      };
    },
    hint: "Click or drag in the chart, or press ← and →, to read values.",
    axis: "Server egress (Mbit/s)",
    unit: "Mbit/s",
    decimals: 3,
    series: () =>
      Object.entries(match.value.bytes).map(([label, bytes]) => ({
        label,
        values: megabits(bytes),
        ...schemeStyle(label, all[0].study.built_in_schemes),
      })),
  });
  addTimeControls(add(chart.options, "div", { className: "controls" }), clock);
}

/** @param {Element} parent @param {Choice<Studied>} scenario @param {Choice<string>} scheme */
function addBusiestLinks(parent, scenario, scheme) {
  const links = () => scenario.value.study.schemes[scheme.value].busiest_links;
  addFigure(parent, {
    id: "busiest-links",
    choices: [scenario, scheme],
    describe() {
      const { scope } = scenario.value;
      const counting = withAnyBackground(scope.hasBackground);
      return {
        ...scope,
        title: `Busiest links under ${scheme.value}${scope.where}`,
        schemes: [scheme.value],
        note: `Each is named from its end nearer the server. The clients' own links are left out. ${counting.words}`,
        file: ["busiest-links", ...counting.file, scheme.value, ...scope.file],
      };
    },
    draw(group, width) {
      const { colour } = schemeStyle(scheme.value, scenario.value.study.built_in_schemes);
      const bars = links().map(({ from, to, bytes }) => ({
        label: `${from} to ${to}`,
        colour,
        mean: bytes / 1e6,
        low: null,
        high: null,
      }));
      return addBars(group, [{ bars }], "Mean load in a match, both ways (MB)", width);
    },
    rows: () => [["from", "to", "mean_bytes"], ...links().map(({ from, to, bytes }) => [from, to, bytes])],
  });
}

/** All schemes but unicast. @param {Study} study */
function saversOf({ schemes, built_in_schemes }) {
  return Object.entries(schemes)
    .slice(1)
    .map(([label, { figures }]) => ({ label, figures, ...schemeStyle(label, built_in_schemes) }));
}

/** Each shows one scenario at a time. @param {HTMLElement} main @param {(Studied & {label: string})[]} all */
function addStudyFigures(main, all) {
  /** @type {Choice<Studied>} */
  const scenario = new Choice(
    "Scenario",
    all.map((value, number) => ({ key: String(number), label: `${number}: ${value.label}`, value })),
  );
  const { schemes, network, latency, scheme_help } = all[0].study;
  explainSchemes(Object.keys(schemes), scheme_help);
  const [left, right] = [add(main, "div"), add(main, "div")];
  if (Object.keys(schemes).length > 1) {
    addSavings(
      left,
      () => saversOf(scenario.value.study),
      () => scenario.value.scope,
      [scenario],
    );
  }
  addEgress(network ? left : right, all);
  const scheme = new Choice(
    "Scheme",
    Object.keys(schemes).map((name) => ({ key: name, label: name, value: name })),
  );
  if (network) {
    addNetwork(right, network, scenario, scheme);
    addBusiestLinks(right, scenario, scheme);
  }
  if (latency) {
    addLatency(main, () => scenario.value.study.latency ?? latency, scenario);
  }
  const classes = classesUnder(all[0].study, "unicast").map(([name]) => name);
  const first = document.createElement("div");
  if (classes.length > 0) {
    addClasses(first, scenario, scheme, classes);
  }
  if (all.some(({ study }) => study.players.length)) {
    // With one class, a single player's delay says less than the schemes' figures, and comes last.
    addPlayerDelay(add(classes.length > 1 ? first : main, "div", { className: "wide" }), all, scheme);
  }
  left.before(...first.children);
}

/** @param {Study} study @param {Record<string, string>} facts @returns {import("./types.js").Scope} */
function studyScope(study, facts) {
  return {
    where: "",
    subject: `study of ${countMatches(study.matches)}`,
    settings: "",
    conditions: factsWithout(facts, "Matches"),
    hasBackground: study.has_background,
    file: ["study"],
  };
}

/** @param {HTMLElement} main @param {Study} study @param {Record<string, string>} facts */
export function showStudy(main, study, facts) {
  addStudyFigures(main, [{ label: "", study, scope: studyScope(study, facts) }]);
}

/** @param {HTMLElement} main @param {import("./types.js").Scenario[]} scenarios */
function addScenarioTable(main, scenarios) {
  const section = add(main, "section", { id: "scenarios" });
  add(section, "h2", { textContent: "Scenarios" });
  /** @param {import("./types.js").Estimate} saving */
  const percent = ({ mean }) => (mean === null ? NO_VALUE : d3.format(".1f")(100 * mean));
  addCaveat(section, Object.keys(scenarios[0].study.schemes));
  addFittedTable(section, [
    ["Scenario", "Matches", ...saversOf(scenarios[0].study).map(({ label }) => label)],
    ...scenarios.map(({ label, study }, number) => [
      `${number}: ${label}`,
      String(study.matches),
      ...saversOf(study).map(
        ({ figures }) => `${percent(figures.egress_saving)} / ${percent(figures.link_saving)}`,
      ),
    ]),
  ]);
  add(section, "p", {
    textContent:
      "Mean savings against unicast in percent: in the server's egress / over all links. Each figure below shows one scenario.",
  });
}

/** @param {HTMLElement} main @param {import("./types.js").Scenario[]} scenarios @param {Record<string, string>} facts */
export function showScenarios(main, scenarios, facts) {
  addScenarioTable(main, scenarios);
  // The page's facts list the plug-ins of all scenarios. A scenario's label names those that are its own.
  const common = Object.fromEntries(Object.entries(facts).filter(([name]) => name === "Plug-ins"));
  addStudyFigures(
    main,
    scenarios.map(({ label, study, facts: own }, number) => ({
      label,
      study,
      scope: {
        ...studyScope(study, { ...own, ...common }),
        where: ` in scenario ${number}`,
        subject: countMatches(study.matches),
        settings: `Scenario ${number} has ${label}.`,
        file: [`scenario-${number}`],
      },
    })),
  );
}
