// Units that fit a time or a rate, from seconds to days and from bit/s to Tbit/s.

const TIME_UNITS = [
  { name: "d", seconds: 86_400 },
  { name: "h", seconds: 3600 },
  { name: "min", seconds: 60 },
];
const SECOND = { name: "s", seconds: 1 };
const RATE_PREFIXES = ["", "k", "M", "G", "T"];

/** For an axis of this length. @param {number} spanS */
export function timeUnit(spanS) {
  return TIME_UNITS.find(({ seconds }) => spanS >= 4 * seconds) ?? SECOND;
}

/** In the largest unit that it is a whole number of, as in 150 min. @param {number} spanS */
export function spanText(spanS) {
  const { name, seconds } = TIME_UNITS.find((unit) => spanS % unit.seconds === 0) ?? SECOND;
  return `${spanS / seconds} ${name}`;
}

/** Exact, as in 2 d 30 min. @param {number} timeS */
export function durationText(timeS) {
  const parts = [...TIME_UNITS, SECOND].flatMap(({ name, seconds }, index, units) => {
    const count = Math.floor((timeS % (units[index - 1]?.seconds ?? Infinity)) / seconds);
    return count ? [`${count} ${name}`] : [];
  });
  return parts.join(" ") || "0 s";
}

/** As in 17:40:06. A clock that runs for more than a day also has the day. @param {number} timeS @param {number} endS */
export function clockText(timeS, endS) {
  const hasDays = endS > 86_400;
  const hours = Math.floor(timeS / 3600);
  const parts = [hasDays ? hours % 24 : hours, Math.floor(timeS / 60) % 60, timeS % 60];
  return (hasDays ? `day ${1 + Math.floor(hours / 24)} ` : "") + parts.map(d3.format("02d")).join(":");
}

/** The largest that is not above a rate. @param {number} bps */
export function rateUnit(bps) {
  const power = d3.max(RATE_PREFIXES, (_, index) => (bps >= 1000 ** index ? index : 0)) ?? 0;
  return { name: `${RATE_PREFIXES[power]}bit/s`, size: 1000 ** power };
}

/** With up to four digits, as on the terminal. @param {number} bps */
export function rateText(bps) {
  const rounded = Number(bps.toPrecision(4));
  const { name, size } = rateUnit(rounded);
  return `${d3.format(".4~r")(rounded / size)} ${name}`;
}

/** A mean of few has a decimal. @param {number} count */
export function countText(count) {
  return d3.format(count < 100 ? ",.1~f" : ",.0f")(count);
}
