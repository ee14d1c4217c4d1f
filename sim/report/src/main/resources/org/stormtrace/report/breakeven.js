// Savings against the settings that were searched, with the values at which they are 0.
import {
  addLegend,
  addPath,
  addText,
  addXAxis,
  addYAxis,
  circlePath,
  fitText,
  lineStyle,
  wrapWords,
} from "./axes.js";
import { add } from "./dom.js";
import { addFigure, INK } from "./figure.js";

/** @typedef {import("./types.js").Campaign["searches"][number]} Search */

const PANEL_HEIGHT = 150;
const ZERO_MARK = {
  label: "break-even, with its 95% interval",
  colour: INK,
  fill: "white",
  shape: circlePath(0, 0, 3.5),
};

/** The scale of one setting, and its ticks if they are not evenly spaced. @param {Search[]} searches @param {number} width */
function settingAxis(searches, width) {
  const domain = [
    Math.min(...searches.map(({ search }) => search.from)),
    Math.max(...searches.map(({ search }) => search.to)),
  ];
  const range = [54, width - 24];
  if (!searches.every(({ logarithmic }) => logarithmic)) {
    return { x: d3.scaleLinear(domain, range), ticks: undefined };
  }
  const powers = d3.range(Math.log10(domain[1]) + 1).map((power) => 10 ** power);
  const ticks = [0, ...powers].filter((tick) => tick >= domain[0] && tick <= domain[1]);
  return { x: d3.scaleSymlog(domain, range), ticks };
}

/**
 * Draws the searches of one setting, and gives the height.
 * @param {import("./types.js").Group} group
 * @param {Search[]} searches
 * @param {(search: import("./types.js").BreakEven) => string} labelOf
 * @param {number} width
 */
function addPanel(group, searches, labelOf, width) {
  const curves = searches.map(({ search }, index) => ({
    ...search,
    label: labelOf(search),
    ...lineStyle(index),
  }));
  const top = addLegend(group, curves, width);
  const { x, ticks } = settingAxis(searches, width);
  const shares = curves.flatMap(({ trials }) =>
    trials.flatMap(({ mean, low, high }) => [low ?? mean, high ?? mean]),
  );
  const y = d3
    .scaleLinear([100 * Math.min(0, ...shares), 100 * Math.max(0.01, ...shares)], [top + PANEL_HEIGHT, top])
    .nice(5);
  addYAxis(group, y, x.range(), "Saving against unicast (%)", false);
  addPath(group, `M${x.range()[0]},${y(0)}H${x.range()[1]}`, { colour: INK, width: 1 });
  for (const curve of curves) {
    const places = curve.trials.map(({ value, mean, low, high }) => ({
      x: x(value),
      mean: y(100 * mean),
      low: y(100 * (low ?? mean)),
      high: y(100 * (high ?? mean)),
    }));
    const edge = [...places.map((at) => [at.x, at.low]), ...places.map((at) => [at.x, at.high]).reverse()];
    addPath(group, `M${edge.join("L")}z`, { colour: "none", fill: curve.colour }).attr("fill-opacity", 0.15);
    addPath(group, `M${places.map((at) => [at.x, at.mean]).join("L")}`, { ...curve, width: 1.6 });
  }
  for (const { crossing, from, to, colour } of curves) {
    if (crossing) {
      addPath(group, `M${x(crossing.low ?? from)},${y(0)}H${x(crossing.high ?? to)}`, { colour, width: 4 });
      addPath(group, circlePath(x(crossing.value), y(0), 3.5), { ...ZERO_MARK, colour }).attr(
        "class",
        "crossing",
      );
    }
  }
  return addXAxis(group, x, top + PANEL_HEIGHT, curves[0].key, ticks) + 8;
}

/** @param {Element} parent @param {Search[]} searches @param {import("./types.js").Point[]} points */
export function addBreakEven(parent, searches, points) {
  /** @param {import("./types.js").BreakEven} search */
  function labelOf({ figure, point, crossing }) {
    const zero = crossing ? `: 0 at ${d3.format(",.3~r")(crossing.value)}` : "";
    return `${figure}${points.length > 1 ? `, point ${point}` : ""}${zero}`;
  }

  const figure = addFigure(parent, {
    id: "break-even",
    title: "When does it pay?",
    caption:
      "Means over the same seeds at every value, with their 95% confidence bands. Above 0, a scheme saves.",
    draw(group, width) {
      let height = addLegend(group, [ZERO_MARK], width) - 8;
      const numbers = points.length > 1 ? d3.sort(new Set(searches.map(({ search }) => search.point))) : [];
      for (const some of d3.group(searches, ({ search }) => search.key).values()) {
        height += addPanel(
          group.append("g").attr("transform", `translate(0,${height})`),
          some,
          labelOf,
          width,
        );
      }
      for (const number of numbers) {
        const words = `Point ${number}: ${points[number].label}`.split(" ");
        for (const line of wrapWords(words, width)) {
          addText(group, fitText(line, width), 0, height + 10).attr("font-size", 11);
          height += 14;
        }
      }
      return height + 2;
    },
    rows: () => [
      ["key", "figure", "point", "value", "mean", "low", "high"],
      ...searches.flatMap(({ search: { key, figure, point, trials } }) =>
        trials.map(({ value, mean, low, high }) => [key, figure, point, value, mean, low, high]),
      ),
    ],
  });
  const findings = add(figure.readout, "ul");
  for (const { search, finding } of searches) {
    add(findings, "li", { textContent: points.length > 1 ? `Point ${search.point}: ${finding}` : finding });
  }
}
