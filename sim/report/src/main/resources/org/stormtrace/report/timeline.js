// A chart of series over time, with the clock's cursor.
import { addLegend, addPath, addXAxis, addYAxis } from "./axes.js";
import { INK } from "./colours.js";
import { addFigure, showValues } from "./figure.js";
import { fixed } from "./text.js";
import { timeUnit } from "./units.js";

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {string} [readout] The label of its value at the cursor, if that needs other words.
 * @property {(number | null)[]} values By the clock's step; null where there is none.
 * @property {string} colour
 * @property {string} [dash]
 * @property {string} [ownAxis] The label of a second axis, for a count.
 */
/**
 * @typedef {object} Backdrop What is drawn behind the series.
 * @property {number} headroom
 * @property {Parameters<typeof addLegend>[1]} keys
 * @property {(group: import("./types.js").Group, x: d3.ScaleLinear<number, number>, top: number, bottom: number) => void} draw
 */
/** @typedef {import("./axes.js").Stroke & {label: string, value: number}} Level A line across the chart. */
/**
 * @typedef {object} TimeLabels Another clock than the seconds from 0.
 * @property {(timeS: number) => string} text
 * @property {(group: import("./types.js").Group, x: d3.ScaleLinear<number, number>, y: number) => number} addAxis Gives its bottom.
 */
/**
 * @typedef {object} Timeline
 * @property {string} axis
 * @property {string} unit As the readout and the CSV file give it.
 * @property {number} decimals
 * @property {() => Series[]} series
 * @property {() => Backdrop} [backdrop]
 * @property {() => Level[]} [levels] Those off the scale are only in the legend.
 * @property {() => number[]} [domain] Of the first axis. Otherwise it is from 0 to the highest value.
 * @property {TimeLabels} [times]
 * @property {boolean} [isStepped] Each value is drawn for the whole of its step, and time in a unit that fits its length.
 */

const PLOT_HEIGHT = 150;
/** A finger that has moved less sideways may be about to scroll. */
const DRAG_PX = 10;

/** @param {number[]} bytesBySecond */
export function megabits(bytesBySecond) {
  return bytesBySecond.map((bytes) => (8 * bytes) / 1e6);
}

/**
 * A mouse points at once. A finger points by a tap or a sideways drag, since its other moves scroll the page.
 * @param {ReturnType<typeof addPath>} area
 * @param {(x: number) => void} onPoint
 */
function followPointer(area, onPoint) {
  let start = { x: 0, y: 0 };
  let isDragging = false;
  area
    .on("pointerdown pointermove", (/** @type {PointerEvent} */ event) => {
      if (event.type === "pointerdown") {
        start = { x: event.clientX, y: event.clientY };
        isDragging = event.pointerType === "mouse";
      }
      const sidewaysPx = Math.abs(event.clientX - start.x);
      isDragging ||= sidewaysPx > Math.max(DRAG_PX, 2 * Math.abs(event.clientY - start.y));
      if (isDragging && event.buttons) {
        onPoint(d3.pointer(event)[0]);
      }
    })
    .on("click", (event) => onPoint(d3.pointer(event)[0]));
}

/**
 * An invisible area that reports where the reader points.
 * @param {import("./types.js").Group} group
 * @param {number[]} xRange
 * @param {number} top
 * @param {number} bottom
 * @param {(x: number) => void} onPoint
 */
export function addPointerArea(group, [left, right], top, bottom, onPoint) {
  addPath(group, `M${left},${top}H${right}V${bottom}H${left}z`, { colour: "none" })
    .attr("pointer-events", "all")
    .attr("cursor", "col-resize")
    .call(followPointer, onPoint);
}

/**
 * @param {import("./types.js").Group} group
 * @param {Level[]} levels
 * @param {d3.ScaleLinear<number, number>} x
 * @param {d3.ScaleLinear<number, number>} y
 */
function addLevels(group, levels, x, y) {
  const [least, most] = y.domain();
  for (const level of levels.filter(({ value }) => value >= least && value <= most)) {
    addPath(group, `M${x(0)},${y(level.value)}H${x.range()[1]}`, level).attr("class", "level");
  }
}

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {Timeline & Omit<import("./figure.js").Figure, "draw" | "rows">} chart
 */
export function addTimeline(parent, clock, chart) {
  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, width, live) {
    const all = chart.series();
    const backdrop = chart.backdrop?.();
    const levels = chart.levels?.() ?? [];
    const keys = [...all, ...levels, ...(backdrop?.keys ?? [])];
    const top = addLegend(group, keys, width) + (backdrop?.headroom ?? 0);
    const bottom = top + PLOT_HEIGHT * (live && !chart.isStepped ? 1 : 1.4);
    // All charts keep room for a second axis on wide screens, so that their cursors line up.
    const roomy = all.some((series) => series.ownAxis) || (live && width > 500 && !chart.isStepped);
    const spanS = clock.endS + (chart.isStepped ? 1 : 0);
    // An axis that does not start at 0 has longer numbers.
    const left = chart.domain?.()[0] ? 76 : 54;
    const x = d3.scaleLinear([0, spanS], [left, width - (roomy ? 52 : 16)]);
    backdrop?.draw(group, x, top, bottom);
    for (const [ownAxis, some] of d3.group(all, (series) => series.ownAxis)) {
      const most = d3.max(some, (series) => d3.max(series.values, (value) => value)) || 1;
      const y = d3.scaleLinear((!ownAxis && chart.domain?.()) || [0, most], [bottom, top]).nice(5);
      addYAxis(group, y, x.range(), ownAxis ?? chart.axis, ownAxis !== all[0].ownAxis);
      /** @type {d3.Line<number | null>} */
      const line = d3.line(
        (_, step) => x(Math.min(spanS, step * clock.stepS)),
        (value) => y(value ?? 0),
      );
      line.defined((value) => value !== null).digits(1);
      line.curve(chart.isStepped ? d3.curveStepAfter : d3.curveLinear);
      for (const series of some) {
        const values = chart.isStepped ? [...series.values, ...series.values.slice(-1)] : series.values;
        addPath(group, line(values), { ...series, width: ownAxis ? 1.6 : 1.1 });
      }
      addLevels(group, ownAxis ? [] : levels, x, y);
    }
    if (live) {
      addCursor(group, all, x, top, bottom);
    }
    if (chart.times) {
      return chart.times.addAxis(group, x, bottom);
    }
    const { name, seconds } = timeUnit(chart.isStepped ? spanS : 0);
    return addXAxis(group, x.copy().domain([0, spanS / seconds]), bottom, `Time (${name})`);
  }

  /**
   * @param {import("./types.js").Group} group
   * @param {Series[]} all
   * @param {d3.ScaleLinear<number, number>} x
   * @param {number} top
   * @param {number} bottom
   */
  function addCursor(group, all, x, top, bottom) {
    const cursor = addPath(group, `M0,${top}V${bottom}`, { colour: INK }).attr("class", "cursor");
    addPointerArea(group, x.range(), top, bottom, (pointedX) =>
      clock.set((chart.isStepped ? Math.floor : Math.round)(x.invert(pointedX))),
    );
    clock.watch(chart.id, () => {
      cursor.attr("transform", `translate(${x(clock.timeS)},0)`);
      showValues(
        figure.readout,
        all.map(({ label, readout, values, ownAxis }) => [
          readout ?? label,
          fixed(values[clock.step] ?? null, ownAxis ? 0 : chart.decimals),
          ownAxis ? "" : chart.unit.replace(/.*\((.*)\)/, "$1"),
        ]),
      );
    });
  }

  function rows() {
    const all = chart.series();
    const { times } = chart;
    /** @param {number} timeS */
    const timeCells = (timeS) => (times ? [timeS, times.text(timeS)] : [timeS]);
    return [
      [
        "time_s",
        ...(times ? ["clock"] : []),
        ...all.map((series) => (series.ownAxis ? series.label : `${series.label}: ${chart.unit}`)),
      ],
      ...d3
        .range(d3.max(all, (series) => series.values.length) ?? 0)
        .map((step) => [
          ...timeCells(step * clock.stepS),
          ...all.map((series) => series.values[step] ?? null),
        ]),
    ];
  }

  const figure = addFigure(parent, { ...chart, draw, rows });
  return figure;
}
