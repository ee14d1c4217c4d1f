// The page of a study.
import { addBars } from "./bars.js";
import { Choice } from "./choice.js";
import { Clock } from "./clock.js";
import { schemeStyle } from "./colours.js";
import { addTimeControls } from "./controls.js";
import { countMatches, factsWithout, withAnyBackground } from "./description.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import { addLatency } from "./latency.js";
import { addNetwork } from "./network.js";
import { addSavings } from "./savings.js";
import { addTimeline, megabits } from "./timeline.js";

/** @typedef {import("./types.js").Study} Study */
/** @typedef {import("./types.js").Scope} Scope */

/** @param {Element} parent @param {Study} study @param {Scope} scope */
function addEgress(parent, { egress, built_in_schemes }, scope) {
  const hasOneSeed = egress.every(({ seed }) => seed === egress[0].seed);
  const match = new Choice(
    "Match",
    egress.map((value) => ({
      key: hasOneSeed ? value.match : `${value.match}-seed-${value.seed}`,
      label: `${value.match} of seed ${value.seed}`,
      value,
    })),
  );
  const lastSecond = () => match.value.bytes.unicast.length - 1;
  const clock = new Clock(lastSecond());
  match.onChange(() => clock.setEnd(lastSecond()));
  const counting = withAnyBackground(scope.hasBackground);
  const chart = addTimeline(parent, clock, {
    id: "egress",
    choices: [match],
    describe: () => ({
      title: "Server egress over time",
      subject: `match ${match.value.match} of seed ${match.value.seed}`,
      note: counting.words,
      conditions: factsWithout(scope.conditions, "Seed"),
      file: ["egress-by-scheme", ...counting.file, `match-${match.value.match}`, `seed-${match.value.seed}`],
    }),
    hint: "Click or drag in the chart, or press ← and →, to read values.",
    axis: "Server egress (Mbit/s)",
    unit: "Mbit/s",
    decimals: 3,
    series: () =>
      Object.entries(match.value.bytes).map(([label, bytes]) => ({
        label,
        values: megabits(bytes),
        ...schemeStyle(label, built_in_schemes),
      })),
  });
  addTimeControls(add(chart.options, "div", { className: "controls" }), clock);
}

/** @param {Element} parent @param {Study} study @param {Choice<string>} scheme @param {Scope} scope */
function addBusiestLinks(parent, { schemes, built_in_schemes }, scheme, scope) {
  const counting = withAnyBackground(scope.hasBackground);
  const links = () => schemes[scheme.value].busiest_links;
  addFigure(parent, {
    id: "busiest-links",
    choices: [scheme],
    describe: () => ({
      ...scope,
      title: `Busiest links under ${scheme.value}`,
      note: `Each is named from its end nearer the server. The clients' own links are left out. ${counting.words}`,
      file: ["busiest-links", ...counting.file, scheme.value, ...scope.file],
    }),
    draw(group, width) {
      const { colour } = schemeStyle(scheme.value, built_in_schemes);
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

/** @param {HTMLElement} main @param {Study} study @param {Record<string, string>} facts */
export function showStudy(main, study, facts) {
  const [left, right] = [add(main, "div"), add(main, "div")];
  /** @type {Scope} */
  const scope = {
    where: "",
    subject: `study of ${countMatches(study.matches)}`,
    settings: "",
    conditions: factsWithout(facts, "Matches"),
    hasBackground: study.has_background,
    file: ["study"],
  };
  const savers = Object.entries(study.schemes)
    .slice(1)
    .map(([label, { figures }]) => ({ label, figures, ...schemeStyle(label, study.built_in_schemes) }));
  if (savers.length > 0) {
    addSavings(
      left,
      () => savers,
      () => scope,
    );
  }
  addEgress(left, study, scope);
  const scheme = new Choice(
    "Scheme",
    Object.keys(study.schemes).map((name) => ({ key: name, label: name, value: name })),
  );
  addNetwork(right, study, scheme, scope);
  addBusiestLinks(right, study, scheme, scope);
  if (study.latency) {
    addLatency(main, study.latency, study.built_in_schemes, scope);
  }
}
