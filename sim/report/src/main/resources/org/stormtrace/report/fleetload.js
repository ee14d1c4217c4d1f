// A fleet's load, matches and clients over time.
import { addPath, BOX } from "./axes.js";
import { Choice } from "./choice.js";
import { INK, schemeStyle } from "./colours.js";
import { withAnyBackground } from "./description.js";
import { momentText, timeLabels } from "./fleettime.js";
import { addTimeline } from "./timeline.js";
import { countText, durationText, rateText, rateUnit, spanText } from "./units.js";

/**
 * @typedef {object} FleetView What a fleet's figures share.
 * @property {import("./types.js").Fleet} fleet
 * @property {import("./types.js").Subject} subject
 * @property {import("./clock.js").Clock} clock
 * @property {Choice<boolean>} range Whether the axes start at 0.
 */

const COUNT_COLOUR = "#3d444d";
const FRAMED_COLOUR = "#8c2d04";
const OVERLOADED = { colour: "none", fill: "#fbd0bb" };
/** One second of a month would be far narrower than a pixel. */
const LEAST_SHADE_PX = 2;
/** A rate that is more times the peak would flatten the load. */
const MAX_HEADROOM = 5;
/** With fewer, an axis of a count would have ticks between whole numbers. */
const LEAST_COUNT_SPAN = 5;
const COUNTS = {
  matches: { title: "Matches", note: "The matches that run in each second." },
  clients: { title: "Clients", note: "Living players, spectators who are still there, and viewers." },
};

export function chooseRange() {
  return new Choice("Range", [
    { key: "zero", label: "from zero", value: true },
    { key: "close", label: "close up", value: false },
  ]);
}

/**
 * @param {import("./types.js").Fleet} fleet
 * @param {import("./types.js").LoadKey} key
 * @param {string} colour
 * @param {number} size Of the unit.
 * @returns {import("./timeline.js").Series[]}
 */
function stepSeries({ steps }, key, colour, size) {
  /** @param {"least" | "mean" | "peak"} part */
  const values = (part) => steps[key][part].map((value) => value / size);
  if (steps.step_s === 1) {
    return [{ label: key.replace("_bps", ""), values: values("mean"), colour }];
  }
  const light = d3.interpolateRgb(colour, "white")(0.5);
  const step = `${spanText(steps.step_s)} step`;
  // The mean is drawn last, since all three are often one line.
  return [
    { label: "peak", readout: `busiest second of this ${step}`, values: values("peak"), colour: light },
    { label: "least", readout: "its quietest", values: values("least"), colour: light, dash: "2 2" },
    { label: "mean", readout: "its mean", values: values("mean"), colour },
  ];
}

/**
 * The load that the link's rate is held against, if it differs from a capture's.
 * @param {import("./types.js").Fleet} fleet
 * @param {import("./types.js").Way} way
 * @param {number} size Of the unit.
 * @returns {import("./timeline.js").Series[]}
 */
function framedSeries({ steps }, way, size) {
  if (!steps.framed) {
    return [];
  }
  const values = steps.framed[way].peak.map((bps) => bps / size);
  const labels =
    steps.step_s === 1
      ? { label: "with framing" }
      : { label: "peak with framing", readout: "its busiest with framing" };
  return [{ ...labels, values, colour: FRAMED_COLOUR }];
}

/** @param {import("./types.js").Fleet} fleet @param {import("./types.js").LoadKey} key @param {(value: number) => string} text */
function stepWords({ steps, results }, key, text) {
  const { mean, peak, peak_time_s } = results.load[key];
  const whole = peak
    ? `Over the whole fleet, the mean is ${text(mean)}, and the peak ${text(peak)} at ${momentText(results, peak_time_s)}.`
    : "";
  const step = `Each step of ${spanText(steps.step_s)} has its busiest second, its quietest and its mean, so no peak is lost.`;
  return [results.pool.starts ? whole : "No match runs.", steps.step_s > 1 && step];
}

/** The rates that a direction's load is held against, in bit/s. @param {import("./types.js").FleetResults} results @param {import("./types.js").Way} way */
function ratesOf({ link, needed }, way) {
  const neededBps = needed?.[`${way}_bps`];
  return [
    link && { label: "link", value: link.rate_bps, colour: INK, width: 1.6 },
    neededBps && { label: "needed", value: neededBps, colour: INK, width: 1.3, dash: "6 4" },
  ].flatMap((rate) => rate || []);
}

/** Shades each run of steps that have a second above the rate. @param {import("./types.js").Fleet} fleet @param {number[]} peaks @param {number} rateBps @returns {import("./timeline.js").Backdrop} */
function overloadShades({ steps, results }, peaks, rateBps) {
  const isOver = peaks.map((bps) => bps > rateBps);
  const starts = d3.range(peaks.length).filter((step) => isOver[step] && !isOver[step - 1]);
  const ends = d3.range(peaks.length + 1).filter((step) => !isOver[step] && isOver[step - 1]);
  return {
    headroom: 0,
    keys: starts.length ? [{ label: "overloaded", shape: BOX, ...OVERLOADED }] : [],
    draw(group, x, top, bottom) {
      for (const run of d3.zip(starts, ends)) {
        const [left, right] = run.map((step) => x(Math.min(results.duration_s, step * steps.step_s)));
        const shade = `M${left},${top}h${Math.max(LEAST_SHADE_PX, right - left)}V${bottom}H${left}z`;
        addPath(group, shade, OVERLOADED).attr("class", "overloaded");
      }
    },
  };
}

/** @param {Element} parent @param {FleetView} view @param {import("./types.js").Way} way */
export function addFleetLoad(parent, { fleet, subject, clock, range }, way) {
  const { link, needed, load, framed_load } = fleet.results;
  const key = /** @type {const} */ (`${way}_bps`);
  const { min } = load[key];
  const { peak } = (framed_load ?? load)[key];
  const rates = ratesOf(fleet.results, way);
  const near = rates.map(({ value }) => value).filter((bps) => peak === 0 || bps <= MAX_HEADROOM * peak);
  const most = Math.max(peak, ...near) || 1000;
  const unit = rateUnit(peak || most);
  const domainBps = () => (range.value || min === peak ? [0, 1.02 * most] : [min, peak]);
  // As the chart will round it, which decides whether a rate is on it.
  const domain = () =>
    d3
      .scaleLinear(
        domainBps().map((bps) => bps / unit.size),
        [0, 1],
      )
      .nice(5)
      .domain();
  const counting = withAnyBackground(fleet.has_background);
  const overloadedS = link?.[way].overloaded_s;
  const shaded = clock.stepS > 1 ? "A step with any such second is shaded." : "That time is shaded.";
  const note = [
    `What the servers of all matches ${way === "egress" ? "send" : "are sent"}, over whole seconds.`,
    ...stepWords(fleet, key, rateText),
    framed_load && `With Ethernet framing, which the link also carries, the peak is ${rateText(peak)}.`,
    overloadedS && `For ${durationText(overloadedS)} in all, more comes than the link can send. ${shaded}`,
    needed?.[key] && `At the needed rate, 99% of the packets cross the link within ${needed.bound_ms} ms.`,
    counting.words,
  ];
  const { colour } = schemeStyle(fleet.scheme, fleet.built_in_schemes);
  addTimeline(parent, clock, {
    id: `fleet-${way}`,
    choices: [range],
    describe: () => ({
      ...subject,
      title: `Fleet ${way} over time`,
      schemes: [fleet.scheme],
      note: note.filter(Boolean).join(" "),
      file: [way, ...(range.value ? [] : ["close-up"]), ...counting.file, ...subject.file],
    }),
    hint: "Click or drag in the chart, or press ← and →, to read values.",
    axis: `Fleet ${way} (${unit.name})`,
    unit: unit.name,
    decimals: 3,
    isStepped: true,
    times: timeLabels(fleet.results),
    domain,
    series: () => [...stepSeries(fleet, key, colour, unit.size), ...framedSeries(fleet, way, unit.size)],
    levels: () =>
      rates.map((rate) => {
        const value = rate.value / unit.size;
        const where =
          value > domain()[1] ? " (above the chart)" : value < domain()[0] ? " (below the chart)" : "";
        return { ...rate, value, label: `${rate.label}: ${rateText(rate.value)}${where}` };
      }),
    backdrop: () =>
      overloadShades(fleet, (fleet.steps.framed?.[way] ?? fleet.steps[key]).peak, link?.rate_bps ?? Infinity),
  });
}

/** @param {Element} parent @param {FleetView} view @param {keyof typeof COUNTS} key */
export function addFleetCount(parent, { fleet, subject, clock, range }, key) {
  const { min, peak } = fleet.results.load[key];
  const { title, note } = COUNTS[key];
  addTimeline(parent, clock, {
    id: `fleet-${key}`,
    choices: [range],
    describe: () => ({
      ...subject,
      title: `${title} over time`,
      note: [note, ...stepWords(fleet, key, countText)].filter(Boolean).join(" "),
      file: [key, ...(range.value ? [] : ["close-up"]), ...subject.file],
    }),
    axis: `${title} at once`,
    unit: "at once",
    decimals: clock.stepS > 1 ? 1 : 0,
    isStepped: true,
    times: timeLabels(fleet.results),
    domain() {
      const least = range.value ? 0 : min;
      return [least, Math.max(peak, least + LEAST_COUNT_SPAN)];
    },
    series: () => stepSeries(fleet, key, COUNT_COLOUR, 1),
  });
}
