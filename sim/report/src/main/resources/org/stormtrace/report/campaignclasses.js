// What the players get at a point of a campaign, by access class.
import { Choice } from "./choice.js";
import { onClass } from "./playerfigures.js";
import { addPlayerTable } from "./playertable.js";
import { classQuantity, columnOf, inUnit } from "./quantities.js";

/**
 * @param {Element} parent
 * @param {import("./points.js").Points} points
 * @param {Choice<import("./types.js").Point>} point
 */
export function addCampaignClasses(parent, points, point) {
  const hasSeveral = points.all.some(({ classes }) => classes.length > 1);
  const { schemes, built_in_schemes } = points.campaign;
  const timed = schemes.filter((name) => built_in_schemes.includes(name));
  const scheme = new Choice(
    "Scheme",
    timed.map((name) => ({ key: name, label: name, value: name })),
  );

  /** @param {string} label @param {string} under @param {import("./types.js").AccessClass} access @returns {import("./playertable.js").PlayerGroup} */
  const groupOf = (label, under, access) => ({
    label,
    value(figure) {
      const quantity = classQuantity(access, figure);
      return inUnit(quantity, point.value.figures[columnOf(under, quantity)].mean);
    },
  });

  addPlayerTable(parent, hasSeveral ? [point, scheme] : [point], () => {
    const { classes } = point.value;
    const scope = points.scopeOf(point.value);
    const ran = points.schemesAt(point.value).filter((name) => timed.includes(name));
    const sentences = [
      scope.settings,
      classes.length
        ? "Each number is the mean of the matches' own figures."
        : "This point, without study.latency, has no results for players.",
    ];
    if (hasSeveral) {
      return {
        title: ` under ${scheme.value}${scope.where}, by access class`,
        schemes: [scheme.value],
        groups: classes.map((access) => groupOf(access.name, scheme.value, access)),
        isBrief: false,
        sentences: [
          ...sentences,
          !ran.includes(scheme.value) && `${scheme.value} did not run at this point.`,
        ],
      };
    }
    return {
      title: classes.map(({ name }) => onClass(name)).join("") + scope.where,
      schemes: ran,
      groups: classes.flatMap((access) => ran.map((name) => groupOf(name, name, access))),
      isBrief: true,
      sentences,
    };
  });
}
