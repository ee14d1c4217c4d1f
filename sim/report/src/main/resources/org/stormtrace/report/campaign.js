// The page of a campaign.

import { addBreakEven } from "./breakeven.js";
import { addCampaignClasses } from "./campaignclasses.js";
import { addCampaignDelays } from "./campaigndelay.js";
import { Choice } from "./choice.js";
import { schemeStyle } from "./colours.js";
import { addDistribution } from "./distribution.js";
import { add } from "./dom.js";
import { Points } from "./points.js";
import { axisLabel, columnOf } from "./quantities.js";
import { addSavings } from "./savings.js";
import { explainSchemes } from "./schemes.js";
import { addDifferences, addSweep } from "./sweep.js";

/** @param {Points} points @param {import("./types.js").Point} point @returns {import("./savings.js").Saver[]} */
function saversAt(points, point) {
  return points
    .schemesAt(point)
    .slice(1)
    .map((label) => ({
      label,
      ...schemeStyle(label, points.campaign.built_in_schemes),
      figures: Object.fromEntries(
        points.quantities.map((quantity) => [quantity.key, point.figures[columnOf(label, quantity)]]),
      ),
    }));
}

/** @param {HTMLElement} main @param {import("./types.js").Campaign} campaign @param {Record<string, string>} facts */
export function showCampaign(main, campaign, facts) {
  const points = new Points(campaign, facts);
  explainSchemes(campaign.schemes, campaign.scheme_help);
  const quantity = new Choice(
    "Figure",
    points.quantities.map((value) => ({ key: value.key, label: axisLabel(value), value })),
  );
  const point = new Choice(
    "Point",
    points.all.map((value) => ({
      key: String(value.number),
      label: `${value.number}: ${value.label}`,
      value,
    })),
  );
  if (points.hasClasses) {
    addCampaignClasses(main, points, point);
  }
  // A wide screen has two cells in a row. The sweep's figures may be very tall, so they share one.
  const addCell = () => add(main, "div");
  if (campaign.searches.length > 0) {
    addBreakEven(addCell(), points);
  }
  const besideBreakEven = campaign.searches.length > 0 ? addCell() : null;
  if (points.isSweep) {
    addSweep(addCell(), points, quantity);
    addDifferences(addCell(), points, quantity);
  }
  addDistribution(besideBreakEven ?? addCell(), points, quantity, point);
  if (campaign.schemes.length > 1) {
    addSavings(
      besideBreakEven ?? addCell(),
      () => saversAt(points, point.value),
      () => points.scopeOf(point.value),
      [point],
    );
  }
  if (points.quantities.some(({ kind }) => kind === "delay")) {
    addCampaignDelays(addCell(), points, point);
  }
}
