// What happens to the players of a match, in the order of time.

/**
 * @typedef {object} MatchEvent
 * @property {"knockdown" | "revival" | "elimination" | "leaving"} kind
 * @property {number} timeS
 * @property {number} player To whom it happens.
 * @property {number} [other] The attacker, or whom a leaving spectator watched last. The storm is nobody.
 */

/** @param {import("./types.js").Match} match @param {number} endS @returns {MatchEvent[]} */
function knockdownsAndRevivals({ knockdowns }, endS) {
  return knockdowns.flatMap(({ time_s, until_s, player, by, outcome }) => {
    /** @type {MatchEvent} */
    const knockdown = { kind: "knockdown", timeS: time_s, player, other: by };
    // The record also calls those winners revived who are still down when the match ends.
    const isRevived = outcome === "revived" && until_s < endS;
    return isRevived ? [knockdown, { kind: "revival", timeS: until_s, player }] : [knockdown];
  });
}

/** @param {import("./types.js").Match} match @returns {MatchEvent[]} */
function eliminationEvents({ eliminations }) {
  return eliminations.map(({ time_s, victim, killer, cause }) => ({
    kind: "elimination",
    timeS: time_s,
    player: victim,
    other: cause === "storm" ? undefined : killer,
  }));
}

/**
 * An eliminated player leaves when it stops watching before the match ends, or at once if it never watches.
 * @param {import("./types.js").Match} match
 * @param {number} endS
 */
function leavingEvents({ eliminations, spectating }, endS) {
  const lastWatch = new Map(spectating.map((interval) => [interval.player, interval]));
  /** @type {MatchEvent[]} */
  const ends = eliminations.map(({ victim, time_s }) => {
    const last = lastWatch.get(victim);
    return { kind: "leaving", timeS: last?.to_s ?? time_s, player: victim, other: last?.watched };
  });
  return ends.filter(({ timeS }) => timeS < endS);
}

/** Within a second, a player is knocked down before it is eliminated, and leaves last. @param {import("./types.js").Match} match */
export function matchEvents(match) {
  const endS = match.alive.length - 1;
  return d3.sort(
    [...knockdownsAndRevivals(match, endS), ...eliminationEvents(match), ...leavingEvents(match, endS)],
    ({ timeS }) => timeS,
  );
}
