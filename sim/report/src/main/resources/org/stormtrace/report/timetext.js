// Reads a time that was typed into the field or given in a link.

const DECIMAL = String.raw`\d+\.?\d*|\.\d+`;
/** As in 335 or 1.2e3. */
const PLAIN_SECONDS = new RegExp(String.raw`^-?(?:${DECIMAL})(?:e[+-]?\d+)?$`);
/** As in 5:35, 1:02:03 or day 2 17:40:06. */
const CLOCK_TIME = /^(?:day ([1-9]\d*) (?=\d+:\d+:))?(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d(?:\.\d+)?)$/;
/** As in 90s, 5m35 or 2 d 30 min. Only seconds that stand alone or follow minutes may lack their unit. */
const WITH_UNITS = new RegExp(
  `^${["d|days?", "h|hrs?|hours?", "m|mins?|minutes?", String.raw`s|secs?|seconds?|(?<=(?:m|min) ?\d\d?)`]
    .map((unit) => `(?:(${DECIMAL}) ?(?:${unit}) ?)?`)
    .join("")}$`,
);

/** @param {(string | number | undefined)[]} parts Days, hours, minutes and seconds. */
function totalSeconds(parts) {
  const totalS = d3.sum([86_400, 3600, 60, 1], (unitS, index) => unitS * Number(parts[index] ?? 0));
  // 4.1 min is 246 s, though the product of the two is just below.
  return Math.floor(totalS + 1e-6);
}

/** Gives whole seconds, or undefined if the text is no time. @param {string} typed */
export function parseTime(typed) {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    // The axes write 1,400.
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "");
  if (PLAIN_SECONDS.test(text)) {
    return Math.floor(Number(text));
  }
  const onClock = CLOCK_TIME.exec(text);
  if (onClock) {
    const [, day = 1, ...rest] = onClock;
    return totalSeconds([Number(day) - 1, ...rest]);
  }
  const withUnits = text ? WITH_UNITS.exec(text) : null;
  return withUnits ? totalSeconds(withUnits.slice(1)) : undefined;
}
