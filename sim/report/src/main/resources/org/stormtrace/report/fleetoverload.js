// Says at the top of a fleet's page whether and when its link is overloaded.
import { add, addTopCard } from "./dom.js";
import { WAYS } from "./fleettables.js";
import { clockName, clockTime } from "./fleettime.js";
import { lossText, lostPercent } from "./measures.js";
import { durationText, rateText } from "./units.js";

const WAY_SUBJECTS = { egress: "Egress (from the servers)", ingress: "Ingress (to the servers)" };

/** @param {import("./types.js").Stretch} stretch @param {import("./types.js").FleetResults} results */
function stretchWords({ from_s, to_s, overloaded_s, peak_bps }, results) {
  const share = overloaded_s < to_s - from_s ? `on and off, for ${durationText(overloaded_s)}` : "throughout";
  const span = `From ${clockTime(results, from_s)} to ${clockTime(results, to_s)}`;
  return `${span} (${durationText(to_s - from_s)}): ${share}, with a peak of ${rateText(peak_bps)}.`;
}

/** @param {import("./types.js").Fleet} fleet @param {import("./types.js").SharedLink} link @param {import("./types.js").Way} way */
function wayLossWords({ results, overloads }, link, way) {
  const { delay, overloaded_s } = link[way];
  if (!delay) {
    const excess = lossText(100 * (overloads?.[way].excess_share ?? 0));
    return overloaded_s
      ? `Loss is not known, since the scheme gives only bytes, but ${excess}% of the bytes are above the link's rate.`
      : "";
  }
  const packets = results.packets?.is_sample ? "a sample of its packets" : "all its packets";
  if (!delay.lost) {
    return `Of ${packets}, none is lost.`;
  }
  const cause = overloaded_s ? "" : ", in bursts shorter than a second";
  return `Of ${packets}, ${lossText(lostPercent(delay))}% are lost${cause}.`;
}

/** @param {Element} card @param {import("./types.js").Fleet} fleet @param {import("./types.js").SharedLink} link @param {import("./types.js").Way} way */
function addWayOverload(card, fleet, link, way) {
  const { duration_s } = fleet.results;
  const { overloaded_s } = link[way];
  const bound = link.lacks_framing ? "at least " : "";
  const state = overloaded_s
    ? `is overloaded for ${bound}${durationText(overloaded_s)} of the fleet's ${durationText(duration_s)}.`
    : `is not overloaded${link.lacks_framing ? " before framing is counted" : ""}.`;
  const words = add(card, "p", { className: way });
  add(words, "strong", { textContent: `${WAY_SUBJECTS[way]} ${state}` });
  words.append(` ${wayLossWords(fleet, link, way)}`.trimEnd());
  if (!overloaded_s || !fleet.overloads) {
    return;
  }
  const { longest, stretches } = fleet.overloads[way];
  const list = add(card, "ul", { className: way });
  for (const stretch of longest) {
    add(list, "li", { textContent: stretchWords(stretch, fleet.results) });
  }
  const others = stretches - longest.length;
  if (others > 0) {
    const restS = overloaded_s - d3.sum(longest, (stretch) => stretch.overloaded_s);
    const where = others === 1 ? "1 other stretch" : `${d3.format(",")(others)} other stretches`;
    add(list, "li", { textContent: `For ${durationText(restS)} more, in ${where}.` });
  }
}

/** @param {import("./types.js").Fleet} fleet */
export function showOverload(fleet) {
  const { link, clock } = fleet.results;
  if (!link) {
    const textContent = "The fleet was given no link's rate, so this page shows its load and no overload.";
    add(addTopCard("overload", "No link to overload"), "p", { textContent });
    return;
  }
  const name = `link of ${rateText(link.rate_bps)}`;
  const otherwise = link.lacks_framing
    ? `Whether the ${name} is overloaded is not known`
    : `The ${name} is not overloaded`;
  const card = addTopCard("overload", fleet.overloads ? `The ${name} is overloaded` : otherwise);
  card.classList.toggle("alarm", fleet.overloads !== null);
  for (const way of WAYS) {
    addWayOverload(card, fleet, link, way);
  }
  const meaning = "A second is overloaded if more comes in it than the link can send.";
  const times = clock
    ? `Times are by ${clockName(clock)}.`
    : `Times count from the fleet's start, which is ${clockTime(fleet.results, 0)}.`;
  add(card, "p", { textContent: `${meaning} ${fleet.overloads ? times : fleet.verdict}` });
}
