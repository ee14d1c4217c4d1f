// Tells a fleet's times by the clock of its curve, or else from its start.
import { addXAxis } from "./axes.js";
import { textWidth } from "./text.js";
import { parseTime } from "./timetext.js";
import { clockText, durationText } from "./units.js";

/** @typedef {import("./types.js").FleetResults} FleetResults */
/** @typedef {import("./types.js").CurveClock} CurveClock */

const DAY_S = 86_400;
const TICK_STEPS_S = [
  ...[1, 2, 5, 10, 15, 30].flatMap((count) => [count, 60 * count]),
  ...[1, 2, 3, 6, 12].map((hours) => 3600 * hours),
  ...[1, 2, 4, 7, 14].map((days) => DAY_S * days),
].sort(d3.ascending);
const TICK_GAP_PX = 16;
const TYPED_CLOCK = /^(?:(\d{4}-\d\d-\d\d)[ T]|day ([1-9]\d*) )?(\d\d?):([0-5]\d)(?::([0-5]\d))?$/i;

/** The browser's time zone plays no part. @param {number} clockS From 1970. */
function dateText(clockS) {
  return new Date(1000 * clockS).toISOString().slice(0, 19).replace("T", " ");
}

/** As on the terminal. @param {FleetResults} results @param {number} timeS From the fleet's start. */
export function clockTime({ clock, duration_s }, timeS) {
  if (!clock) {
    return clockText(timeS, duration_s);
  }
  const clockS = clock.start_s + timeS;
  const reachS = Math.max(clock.start_s, duration_s);
  return clock.has_dates ? dateText(clockS) : clockText(reachS > DAY_S ? clockS : clockS % DAY_S, reachS);
}

/** Without a clock, as in 2 min 30 s. @param {FleetResults} results @param {number} timeS */
export function momentText(results, timeS) {
  return results.clock ? clockTime(results, timeS) : durationText(timeS);
}

/** @param {CurveClock} clock */
export function clockName({ utc_offset_s: offsetS }) {
  const offset = offsetS ? (offsetS < 0 ? "-" : "+") + clockText(Math.abs(offsetS), 0).slice(0, 5) : "";
  return `the curve's clock${offsetS === null ? "" : ` (UTC${offset})`}`;
}

/** @param {CurveClock} clock @param {number} clockS */
function dayText({ has_dates }, clockS) {
  return has_dates ? dateText(clockS).slice(0, 10) : `day ${1 + Math.floor(clockS / DAY_S)}`;
}

/** A midnight is labelled with the day that begins. @param {CurveClock} clock @param {number} clockS @param {number} stepS */
function tickText(clock, clockS, stepS) {
  if (clockS % DAY_S === 0 && (clock.has_dates || stepS >= 3 * 3600)) {
    return clock.has_dates ? d3.utcFormat("%b %-d")(new Date(1000 * clockS)) : dayText(clock, clockS);
  }
  return dateText(clockS).slice(11, stepS < 60 ? 19 : 16);
}

/** Ticks at round times of the clock. @param {CurveClock} clock @param {import("./types.js").Group} group @param {d3.ScaleLinear<number, number>} x @param {number} y */
function addClockAxis(clock, group, x, y) {
  const [fromS, toS] = x.domain().map((timeS) => clock.start_s + timeS);
  const stepS =
    TICK_STEPS_S.find(
      (step) => x(step) - x(0) >= TICK_GAP_PX + textWidth(step < 60 ? "00:00:00" : "May 00"),
    ) ?? 30 * DAY_S;
  const ticks = d3.range(Math.ceil(fromS / stepS) * stepS, toS + 1, stepS);
  const since = clock.has_dates ? `, from ${dayText(clock, fromS)}` : "";
  return addXAxis(
    group,
    x.copy().domain([fromS, toS]),
    y,
    `Time by ${clockName(clock)}${since}`,
    ticks,
    (clockS) => tickText(clock, Number(clockS), stepS),
  );
}

/** A time of day alone is the first such time in the fleet. Text without a colon counts from its start. @param {CurveClock} clock @param {number} durationS @param {string} typed */
function parseClockTime({ start_s }, durationS, typed) {
  const parts = TYPED_CLOCK.exec(typed);
  if (!parts) {
    return typed.includes(":") ? undefined : parseTime(typed);
  }
  const [, date, day, hours, minutes, seconds = 0] = parts;
  const days = date ? Date.parse(date) / 1000 / DAY_S : day ? Number(day) - 1 : Math.floor(start_s / DAY_S);
  const timeS = DAY_S * days + 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds) - start_s;
  if (Number.isNaN(timeS)) {
    return undefined;
  }
  return timeS < 0 && !date && !day && timeS + DAY_S <= durationS ? timeS + DAY_S : timeS;
}

/** @param {FleetResults} results @returns {import("./controls.js").TimeReader | undefined} */
export function clockReader(results) {
  const { clock, duration_s } = results;
  const hint = `Type a time such as ${clockTime(results, 0)}, or the seconds from the fleet's start.`;
  return clock ? { parse: (typed) => parseClockTime(clock, duration_s, typed), hint } : undefined;
}

/** @param {FleetResults} results @returns {import("./timeline.js").TimeLabels | undefined} */
export function timeLabels(results) {
  const { clock } = results;
  return clock
    ? {
        text: (timeS) => clockTime(results, timeS),
        addAxis: (group, x, y) => addClockAxis(clock, group, x, y),
      }
    : undefined;
}
