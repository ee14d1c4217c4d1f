// A campaign's delay and loss by scheme, in one table.
import { add } from "./dom.js";
import { chooseMeasure, DELAY_HEADINGS, DELAY_STATISTICS } from "./measures.js";
import { columnOf, delayQuantity, finerText, inUnit } from "./quantities.js";
import { addCaveat } from "./schemes.js";
import { addFittedTable } from "./table.js";

/**
 * @param {Element} parent
 * @param {import("./points.js").Points} points
 * @param {import("./choice.js").Choice<import("./types.js").Point>} point
 */
export function addCampaignDelays(parent, points, point) {
  const measure = chooseMeasure();
  const card = add(parent, "section", { id: "delays" });
  const heading = add(card, "h2");
  const options = add(card, "div", { className: "options" });
  const body = add(card, "div");

  function tabulate() {
    const scope = points.scopeOf(point.value);
    const schemes = points.schemesAt(point.value);
    const quantities = DELAY_STATISTICS.map((statistic) => delayQuantity(measure.value, statistic));
    /** @param {string} scheme @param {import("./quantities.js").Quantity} quantity */
    const cell = (scheme, quantity) =>
      finerText(quantity, inUnit(quantity, point.value.figures[columnOf(scheme, quantity)].mean)) ?? "";
    heading.textContent = `Delay and loss by scheme${scope.where}`;
    body.replaceChildren();
    addCaveat(body, schemes);
    addFittedTable(body, [
      ["", ...DELAY_HEADINGS],
      ...schemes.map((scheme) => [scheme, ...quantities.map((quantity) => cell(scheme, quantity))]),
    ]);
    const sentences = [
      measure.value.meaning,
      scope.settings,
      "Each number is the mean of the matches' own figures. Times are in ms, and 'added' is the mean less unicast's.",
      points.withoutDelays([point.value], quantities[0]),
    ];
    add(body, "p", { textContent: sentences.filter(Boolean).join(" ") });
  }

  for (const choice of [point, measure]) {
    if (choice.options.length > 1) {
      choice.addList(options);
    }
    choice.onChange(tabulate);
  }
  tabulate();
}
