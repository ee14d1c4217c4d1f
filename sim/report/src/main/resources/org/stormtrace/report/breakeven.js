// Figures against the settings that were searched, with the values at which they reach a target or unicast's.
import { addLegend, addPath, addXAxis, addYAxis, circlePath } from "./axes.js";
import { INK, lineStyle, schemeStyle, translucent } from "./colours.js";
import { WITHOUT_BACKGROUND, withAnyBackground } from "./description.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import { namePoint } from "./points.js";
import { columnOf, inUnit, isSaving } from "./quantities.js";
import { settingName } from "./settingnames.js";
import { addHeading, addParagraph } from "./text.js";

/** @typedef {import("./types.js").Campaign["searches"][number]} Search */

const PANEL_HEIGHT = 160;
const TARGET_LINE = { colour: INK, width: 1, dash: "5 3" };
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
 * The scheme and the quantity of a column. A scheme need not have run at any point, and a plug-in's name may end
 * as a quantity's begins, as that of 'scale-down' does.
 * @param {string} column
 * @param {import("./points.js").Points} points
 */
function splitColumn(column, { campaign: { schemes, built_in_schemes }, known }) {
  const readings = known
    .filter((quantity) => column.endsWith(columnOf("", quantity)))
    .map((quantity) => ({
      quantity,
      scheme: column.slice(0, -quantity.key.length - 1).replaceAll("_", "-"),
    }));
  return (
    readings.find(({ scheme }) => [...schemes, ...built_in_schemes].includes(scheme)) ??
    d3.least(readings, ({ scheme }) => scheme.length)
  );
}

/**
 * What a search's upright axis shows. Savings share one, and any other figure has its own, under a heading.
 * @param {import("./types.js").BreakEven} search
 * @param {import("./points.js").Points} points
 */
function figureAxis({ figure, target }, points) {
  const quantity = splitColumn(figure, points)?.quantity;
  /** @param {number} value */
  const shown = (value) => (quantity && inUnit(quantity, value)) ?? value;
  if (quantity && isSaving(quantity)) {
    return { shown, unit: "%", heading: "", label: "Saving against unicast (%)" };
  }
  const [name, unit] = quantity ? [quantity.name, quantity.unit] : [figure, "as stored"];
  return target === null
    ? {
        shown,
        unit,
        heading: `${name}: difference from unicast`,
        label: `Difference (${unit === "%" ? "percentage points" : unit})`,
      }
    : { shown, unit, heading: name, label: `Mean (${unit})` };
}

/** Each has its scheme's colour, and a dash of its own. @param {Search[]} searches @param {import("./points.js").Points} points */
function curvesOf(searches, points) {
  const { campaign, isSweep } = points;
  return searches.map(({ search }, index) => {
    const reading = splitColumn(search.figure, points);
    const { shown, unit, heading } = figureAxis(search, points);
    const saving = reading && !heading ? `, ${reading.quantity.name.toLowerCase()}` : "";
    const name = (reading?.scheme ?? search.figure) + saving;
    const level = shown(search.target ?? 0);
    const levelText = `${d3.format(",")(level)}${unit === "%" ? "" : " "}${unit}`;
    const event = search.target === null ? "break-even" : `reaches ${levelText}`;
    const zero = search.crossing ? `: ${event} at ${d3.format(",.3~r")(search.crossing.value)}` : "";
    return {
      ...search,
      level,
      levelText,
      trials: search.trials.map(({ value, mean, low, high }) => ({
        value,
        mean: shown(mean),
        low: shown(low ?? mean),
        high: shown(high ?? mean),
      })),
      label: `${name}${isSweep ? `, point ${search.point}` : ""}${zero}`,
      colour: reading ? schemeStyle(reading.scheme, campaign.built_in_schemes).colour : INK,
      dash: lineStyle(index).dash,
    };
  });
}

/**
 * Draws the searches that share both axes, and gives the height.
 * @param {import("./types.js").Group} group
 * @param {Search[]} searches
 * @param {import("./points.js").Points} points
 * @param {number} width
 */
function addPanel(group, searches, points, width) {
  const curves = curvesOf(searches, points);
  const { heading, label } = figureAxis(searches[0].search, points);
  const targets = new Set(curves.filter(({ target }) => target !== null).map(({ levelText }) => levelText));
  const keys = [...curves, ...[...targets].map((text) => ({ ...TARGET_LINE, label: `target: ${text}` }))];
  const legendTop = heading ? addHeading(group, heading, 4, width) : 0;
  const top =
    legendTop + addLegend(group.append("g").attr("transform", `translate(0,${legendTop})`), keys, width);
  const { x, ticks } = settingAxis(searches, width);
  const [least = 0, most = 0] = d3.extent([
    ...(heading ? [] : [0, 1]),
    ...curves.flatMap(({ level, trials }) => [level, ...trials.flatMap(({ low, high }) => [low, high])]),
  ]);
  const y = d3.scaleLinear([least, least < most ? most : least + 1], [top + PANEL_HEIGHT, top]).nice(5);
  addYAxis(group, y, x.range(), label, false);
  for (const [level, [{ target }]] of d3.group(curves, (curve) => curve.level)) {
    const stroke = target === null ? { colour: INK, width: 1 } : TARGET_LINE;
    addPath(group, `M${x.range()[0]},${y(level)}H${x.range()[1]}`, stroke).attr("class", "level");
  }
  for (const curve of curves.filter(({ trials }) => trials.length)) {
    const places = curve.trials.map(({ value, mean, low, high }) => ({
      x: x(value),
      mean: y(mean),
      low: y(low),
      high: y(high),
    }));
    const edge = [...places.map((at) => [at.x, at.low]), ...places.map((at) => [at.x, at.high]).reverse()];
    addPath(group, `M${edge.join("L")}z`, { colour: "none", fill: translucent(curve.colour, 0.15) });
    addPath(group, `M${places.map((at) => [at.x, at.mean]).join("L")}`, { ...curve, width: 1.6 });
  }
  for (const { crossing, from, to, colour, level } of curves) {
    if (crossing) {
      addPath(group, `M${x(crossing.low ?? from)},${y(level)}H${x(crossing.high ?? to)}`, {
        colour,
        width: 4,
      });
      addPath(group, circlePath(x(crossing.value), y(level), 3.5), { ...ZERO_MARK, colour }).attr(
        "class",
        "crossing",
      );
    }
  }
  const { key } = curves[0];
  const name = settingName(key);
  const axis = `${name ? `${name}: ` : ""}${key}${ticks ? " (logarithmic scale)" : ""}`;
  return addXAxis(group, x, top + PANEL_HEIGHT, axis, ticks) + 8;
}

/** @param {import("./points.js").Points} points @param {import("./types.js").Point[]} searched */
function describeBreakEven(points, searched) {
  const { campaign } = points;
  const scope = points.scopeOfSeveral(searched);
  const quantities = campaign.searches.flatMap(
    ({ search }) => splitColumn(search.figure, points)?.quantity ?? [],
  );
  const kinds = new Set(quantities.map(({ kind }) => kind));
  const hasAllTraffic = kinds.has("traffic") || kinds.has("delay");
  const counting = hasAllTraffic ? withAnyBackground(scope.hasBackground) : WITHOUT_BACKGROUND;
  const isMixed = scope.hasBackground && hasAllTraffic && kinds.has("match traffic");
  const againstUnicast = campaign.searches
    .filter(({ search }) => search.target === null)
    .map(({ search }) => figureAxis(search, points));
  const sentences = [
    "Each curve is the mean over the same seeds at every value, with its 95% confidence band.",
    againstUnicast.some(({ heading }) => !heading) && "Above 0, a scheme saves.",
    againstUnicast.some(({ heading }) => heading) && "A difference is the scheme's figure minus unicast's.",
    ...new Set(quantities.map(({ meaning }) => meaning)),
    "A panel varies the setting on its axis, whatever value is stated for that elsewhere.",
    counting.words,
    isMixed && "Egress without background and spectators' load leave it out.",
  ];
  /** @param {(search: import("./types.js").BreakEven) => string} part */
  const filePart = (part) => {
    const all = new Set(campaign.searches.map(({ search }) => part(search)));
    return all.size === 1 ? [...all] : [];
  };
  return {
    ...scope,
    title: "Break-even points",
    schemes: campaign.searches.flatMap(({ search }) => splitColumn(search.figure, points)?.scheme ?? []),
    subject: `${points.matches} at each value`,
    note: sentences.filter(Boolean).join(" "),
    file: [
      "break-even",
      ...filePart(({ figure }) => figure),
      ...filePart(({ key }) => key),
      ...counting.file,
      ...(points.isSweep ? [`point-${searched.map(({ number }) => number).join("-")}`] : []),
    ],
  };
}

/** @param {Element} parent @param {import("./points.js").Points} points */
export function addBreakEven(parent, points) {
  const { searches } = points.campaign;
  const searched = points.all.filter(({ number }) => searches.some(({ search }) => search.point === number));
  // A label may name only what differs from point 0.
  const needsFirst = searched.some(({ label, settings }) => label !== settings);
  const named = points.isSweep ? new Set(needsFirst ? [points.all[0], ...searched] : searched) : [];
  const figure = addFigure(parent, {
    id: "break-even",
    describe: () => describeBreakEven(points, searched),
    draw(group, width) {
      let height = addLegend(group, [ZERO_MARK], width) - 8;
      const panels = d3.group(
        searches,
        ({ search }) => `${search.key} ${figureAxis(search, points).heading}`,
      );
      for (const some of panels.values()) {
        height += addPanel(
          group.append("g").attr("transform", `translate(0,${height})`),
          some,
          points,
          width,
        );
      }
      for (const point of named) {
        height = addParagraph(group.append("g").attr("font-size", 11), namePoint(point), height, width);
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
    add(findings, "li", { textContent: points.isSweep ? `Point ${search.point}: ${finding}` : finding });
  }
}
