// Savings against the settings that were searched, with the values at which they are 0.
import { addLegend, addPath, addXAxis, addYAxis, circlePath } from "./axes.js";
import { INK, lineStyle, schemeStyle, translucent } from "./colours.js";
import { WITHOUT_BACKGROUND, withAnyBackground } from "./description.js";
import { add } from "./dom.js";
import { addFigure } from "./figure.js";
import { namePoint } from "./points.js";
import { columnOf, isSaving, QUANTITIES } from "./quantities.js";
import { addParagraph } from "./text.js";

/** @typedef {import("./types.js").Campaign["searches"][number]} Search */

const PANEL_HEIGHT = 160;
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
 * The scheme and the saving of a column. A scheme need not have run at any point, and a plug-in's name may end
 * as a saving's begins, as that of 'scale-down' does.
 * @param {string} column
 * @param {import("./types.js").Campaign} campaign
 */
function splitColumn(column, { schemes, built_in_schemes }) {
  const readings = QUANTITIES.filter(
    (saving) => isSaving(saving) && column.endsWith(columnOf("", saving)),
  ).map((saving) => ({ saving, scheme: column.slice(0, -saving.key.length - 1).replaceAll("_", "-") }));
  return (
    readings.find(({ scheme }) => [...schemes, ...built_in_schemes].includes(scheme)) ??
    d3.least(readings, ({ scheme }) => scheme.length)
  );
}

/** Each has its scheme's colour, and a dash of its own. @param {Search[]} searches @param {import("./points.js").Points} points */
function curvesOf(searches, { campaign, isSweep }) {
  return searches.map(({ search }, index) => {
    const reading = splitColumn(search.figure, campaign);
    const name = reading ? `${reading.scheme}, ${reading.saving.name.toLowerCase()}` : search.figure;
    const zero = search.crossing ? `: break-even at ${d3.format(",.3~r")(search.crossing.value)}` : "";
    return {
      ...search,
      label: `${name}${isSweep ? `, point ${search.point}` : ""}${zero}`,
      colour: reading ? schemeStyle(reading.scheme, campaign.built_in_schemes).colour : INK,
      dash: lineStyle(index).dash,
    };
  });
}

/**
 * Draws the searches of one setting, and gives the height.
 * @param {import("./types.js").Group} group
 * @param {Search[]} searches
 * @param {import("./points.js").Points} points
 * @param {number} width
 */
function addPanel(group, searches, points, width) {
  const curves = curvesOf(searches, points);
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
  for (const curve of curves.filter(({ trials }) => trials.length)) {
    const places = curve.trials.map(({ value, mean, low, high }) => ({
      x: x(value),
      mean: y(100 * mean),
      low: y(100 * (low ?? mean)),
      high: y(100 * (high ?? mean)),
    }));
    const edge = [...places.map((at) => [at.x, at.low]), ...places.map((at) => [at.x, at.high]).reverse()];
    addPath(group, `M${edge.join("L")}z`, { colour: "none", fill: translucent(curve.colour, 0.15) });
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
  const axis = curves[0].key + (ticks ? " (logarithmic scale)" : "");
  return addXAxis(group, x, top + PANEL_HEIGHT, axis, ticks) + 8;
}

/** @param {import("./points.js").Points} points @param {import("./types.js").Point[]} searched */
function describeBreakEven(points, searched) {
  const { campaign } = points;
  const scope = points.scopeOfSeveral(searched);
  const kinds = new Set(
    campaign.searches.map(({ search }) => splitColumn(search.figure, campaign)?.saving.kind),
  );
  const counting = kinds.has("traffic") ? withAnyBackground(scope.hasBackground) : WITHOUT_BACKGROUND;
  const isMixed = scope.hasBackground && kinds.size > 1;
  const sentences = [
    "Each curve is the mean over the same seeds at every value, with its 95% confidence band. Above 0, a scheme saves.",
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
    schemes: campaign.searches.flatMap(({ search }) => splitColumn(search.figure, campaign)?.scheme ?? []),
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
      for (const some of d3.group(searches, ({ search }) => search.key).values()) {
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
