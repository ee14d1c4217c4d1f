// The main savings of each scheme against unicast.
import { addBars } from "./bars.js";
import { withAnyBackground } from "./description.js";
import { addFigure } from "./figure.js";
import { estimateInUnit, QUANTITIES } from "./quantities.js";
import { NO_VALUE } from "./text.js";

/** @typedef {{label: string, colour: string, figures: Record<string, import("./types.js").Estimate>}} Saver */

const MAIN_SAVINGS = ["egress_saving", "match_egress_saving", "link_saving", "down_link_saving"].flatMap(
  (key) => QUANTITIES.filter((quantity) => quantity.key === key),
);

/** Older results lack some, and without background traffic two are the same. @param {Saver[]} savers */
function savingsOf(savers) {
  return MAIN_SAVINGS.filter(({ key }) =>
    savers.some(
      ({ figures }) =>
        figures[key] && (key !== "match_egress_saving" || figures[key].mean !== figures.egress_saving.mean),
    ),
  );
}

/** @param {Saver[]} savers */
function savingSections(savers) {
  return savingsOf(savers).map((saving) => ({
    heading: saving.name,
    bars: savers.map((saver) => ({ ...saver, ...estimateInUnit(saving, saver.figures[saving.key]) })),
  }));
}

/** @param {Saver[]} savers @param {import("./types.js").Scope} scope @returns {import("./description.js").Description} */
function describeSavings(savers, scope) {
  const counting = withAnyBackground(scope.hasBackground);
  const savings = savingsOf(savers);
  const sentences = [
    scope.settings,
    savers.length ? "Means over matches. A negative saving costs more than unicast." : "Only unicast ran.",
    counting.words,
    savings.some(({ kind }) => kind === "match traffic") && "One saving leaves it out, as its heading says.",
    savers.some(({ figures }) => savings.some(({ key }) => figures[key].mean === null)) &&
      `A saving has no value (${NO_VALUE}) where unicast sends nothing.`,
  ];
  return {
    ...scope,
    title: `Savings by scheme${scope.where}`,
    schemes: savers.map(({ label }) => label),
    note: sentences.filter(Boolean).join(" "),
    file: ["savings", ...counting.file, ...scope.file],
  };
}

/**
 * @param {Element} parent
 * @param {() => Saver[]} savers
 * @param {() => import("./types.js").Scope} scope
 * @param {import("./figure.js").Figure["choices"]} [choices]
 */
export function addSavings(parent, savers, scope, choices) {
  addFigure(parent, {
    id: "savings",
    choices,
    describe: () => describeSavings(savers(), scope()),
    draw: (group, width) => addBars(group, savingSections(savers()), "Saving against unicast (%)", width),
    rows: () => [
      ["scheme", "figure", "mean_percent", "low_percent", "high_percent"],
      ...savers().flatMap(({ label, figures }) =>
        savingsOf(savers()).map((saving) => {
          const { mean, low, high } = estimateInUnit(saving, figures[saving.key]);
          return [label, saving.key, mean, low, high];
        }),
      ),
    ],
  });
}
