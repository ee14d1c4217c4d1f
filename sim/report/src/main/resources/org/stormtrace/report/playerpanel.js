// Draws a stretch of one player's match: the delay in each second, fights, stalls and the elimination.
import { addPath, addXAxis, addYAxis, BOX, logScale } from "./axes.js";
import { COLOURS, INK } from "./colours.js";
import { timeUnit } from "./units.js";

/**
 * @typedef {object} PlayerSecond A delay is null if no packet arrived.
 * @property {number} time_s
 * @property {number} packets
 * @property {number} lost
 * @property {number | null} mean_ms
 * @property {number | null} max_ms
 * @property {number} stalled_s
 * @property {number} alive
 * @property {number} in_fight
 */
/** @typedef {{x: d3.ScaleLinear<number, number>, top: number, bottom: number, domainMs: number[]}} PlayerPanel */

/** The strip of stalls, below the delays. */
const STALL_STRIP = 12;
/** In a whole match, one second is narrower than a pixel. */
const LEAST_MARK_PX = 1.5;
const MEAN_LINE = { label: "mean delay", colour: COLOURS[0], width: 1.3 };
const LONGEST_LINE = { label: "longest delay", colour: "#8cbfe0", width: 1 };
const FIGHT_SHADE = { label: "fight", shape: BOX, colour: "none", fill: "#fbd9a5" };
const STALL_MARK = { label: "stall", shape: "M-2,-5h4v10h-4z", colour: "none", fill: "#b2182b" };
const SPECTATOR_SHADE = { label: "eliminated, now a spectator", shape: BOX, colour: "none", fill: "#e9ebee" };

/** @param {PlayerSecond[]} seconds */
export function playerKeys(seconds) {
  const isEliminated = seconds.some(({ alive }) => !alive);
  return [MEAN_LINE, LONGEST_LINE, FIGHT_SHADE, STALL_MARK, ...(isEliminated ? [SPECTATOR_SHADE] : [])];
}

/** Runs of successive seconds, each with its start and its end. @param {PlayerSecond[]} seconds */
export function runsOf(seconds) {
  /** @type {[number, number][]} */
  const runs = [];
  for (const { time_s } of seconds) {
    const last = runs.at(-1);
    if (last?.[1] === time_s) {
      last[1]++;
    } else {
      runs.push([time_s, time_s + 1]);
    }
  }
  return runs;
}

/**
 * A step for each second. The line breaks where no packet arrived.
 * @param {PlayerSecond[]} seconds
 * @param {"mean_ms" | "max_ms"} key
 * @param {(timeS: number) => number} x
 * @param {(ms: number) => number} y
 */
function stepPath(seconds, key, x, y) {
  const arrived = seconds.filter((second) => second[key] !== null);
  const steps = arrived.map(({ time_s, [key]: ms }, at) => {
    const start = arrived[at - 1]?.time_s === time_s - 1 ? "V" : `M${x(time_s).toFixed(1)},`;
    return `${start}${y(ms ?? 0).toFixed(1)}H${x(time_s + 1).toFixed(1)}`;
  });
  return steps.join("");
}

/**
 * Draws the seconds in the domain of `x`, and gives the bottom.
 * @param {import("./types.js").Group} group
 * @param {PlayerSecond[]} all
 * @param {PlayerPanel} panel
 */
export function addPlayerPanel(group, all, { x, top, bottom, domainMs }) {
  const [fromS, toS] = x.domain();
  const seconds = all.filter(({ time_s }) => time_s >= fromS && time_s < toS);
  const floor = bottom - STALL_STRIP;
  /** @param {number[][]} runs @param {number} from @param {import("./axes.js").Stroke} style @param {string} name */
  function shade(runs, from, style, name) {
    for (const [left, right] of runs.map((run) => run.map((timeS) => x(timeS)))) {
      const width = Math.max(LEAST_MARK_PX, right - left).toFixed(1);
      addPath(group, `M${left.toFixed(1)},${from}h${width}V${bottom}h-${width}z`, style).attr("class", name);
    }
  }
  const eliminatedS = all.find(({ alive }) => !alive)?.time_s ?? Infinity;
  shade(eliminatedS < toS ? [[Math.max(fromS, eliminatedS), toS]] : [], top, SPECTATOR_SHADE, "spectating");
  shade(runsOf(seconds.filter(({ in_fight }) => in_fight)), top, FIGHT_SHADE, "fight");
  shade(runsOf(seconds.filter(({ stalled_s }) => stalled_s > 0)), floor + 3, STALL_MARK, "stall");
  const { scale: y, ticks } = logScale(domainMs, [floor, top], 14);
  addYAxis(group, y, x.range(), "Delay (ms, log scale)", false, ticks);
  if (eliminatedS >= fromS && eliminatedS < toS) {
    addPath(group, `M${x(eliminatedS)},${top}V${bottom}`, { colour: INK, width: 1, dash: "3 3" });
  }
  addPath(group, stepPath(seconds, "max_ms", x, y), LONGEST_LINE).attr("class", "longest");
  addPath(group, stepPath(seconds, "mean_ms", x, y), MEAN_LINE).attr("class", "mean");
  const unit = timeUnit(toS - fromS);
  const inUnits = x.copy().domain([fromS / unit.seconds, toS / unit.seconds]);
  return addXAxis(group, inUnits, bottom, `Time (${unit.name})`);
}
