// The figures of what the players of an access class get: their names, units and meanings.
import { lossText, lostPercent } from "./measures.js";
import { fixed } from "./text.js";

/** @typedef {import("./types.js").ClassSummary} ClassSummary */
/**
 * @typedef {object} PlayerFigure
 * @property {string} key Its column in a campaign, after the scheme and the class.
 * @property {string} name
 * @property {"ms" | "%" | "per minute" | "players"} unit
 * @property {string} meaning
 * @property {(summary: ClassSummary) => number | null} of In its unit.
 */

/** The one class of a study that lists none. */
const DEFAULT_CLASS = "default";
export const PLAYER_TERMS = {
  stall:
    "A stall is a time in which a player has no fresh data: a packet newer than any received is overdue by more than study.stall_ms (100 ms by default).",
  jitter: "Jitter is the mean difference between the delays of successive packets.",
  duel: "A duel is a fight of two players: a player's round trip is the median delay up plus the median delay down during it, and the gap is that round trip minus the opponent's.",
  outcome: "Delay does not change who wins in this simulation.",
};
const TO_PLAYERS = "It is of the packets from the server to the players.";
const FROM_PLAYERS = "It is of the packets from the players to the server.";
const IN_FIGHTS = "It is of the packets that the server sends to a player during that player's encounters.";
const OF_DUELS = `${PLAYER_TERMS.duel} ${PLAYER_TERMS.outcome}`;

/** @type {[string, string, PlayerFigure["unit"], string, PlayerFigure["of"]][]} */
const PLAYER_FIGURE_ROWS = [
  ["stalls_per_min", "Stalls", "per minute", PLAYER_TERMS.stall, (own) => own.stalls_per_min],
  [
    "stalled_share",
    "Time stalled",
    "%",
    PLAYER_TERMS.stall,
    (own) => (own.stalled_share === null ? null : 100 * own.stalled_share),
  ],
  ["fight_p50_ms", "Delay in fights, median", "ms", IN_FIGHTS, (own) => own.fight.p50_ms],
  ["fight_p99_ms", "Delay in fights, 99th percentile", "ms", IN_FIGHTS, (own) => own.fight.p99_ms],
  ["p50_ms", "Delay, median", "ms", TO_PLAYERS, (own) => own.down.p50_ms],
  ["p99_ms", "Delay, 99th percentile", "ms", TO_PLAYERS, (own) => own.down.p99_ms],
  ["jitter_ms", "Jitter", "ms", PLAYER_TERMS.jitter, (own) => own.jitter_ms],
  ["loss", "Loss", "%", TO_PLAYERS, (own) => lostPercent(own.down)],
  ["duel_rtt_ms", "Duel round trip", "ms", OF_DUELS, (own) => own.duel_rtt_ms],
  ["duel_gap_ms", "Duel gap", "ms", OF_DUELS, (own) => own.duel_gap_ms],
  ["up_p50_ms", "Upstream delay, median", "ms", FROM_PLAYERS, (own) => own.up.p50_ms],
  ["up_p99_ms", "Upstream delay, 99th percentile", "ms", FROM_PLAYERS, (own) => own.up.p99_ms],
  ["up_loss", "Upstream loss", "%", FROM_PLAYERS, (own) => lostPercent(own.up)],
  ["players", "Class size", "players", "Outside viewers do not count.", (own) => own.players],
];

/** @type {PlayerFigure[]} */
export const PLAYER_FIGURES = PLAYER_FIGURE_ROWS.map(([key, name, unit, meaning, of]) => ({
  key,
  name,
  unit,
  meaning,
  of,
}));

/** A rare stall or loss must not read as none. @param {PlayerFigure} figure @param {number | null} value In its unit. */
export function playerFigureText({ unit }, value) {
  if (unit === "ms") {
    return fixed(value, 1);
  }
  return unit === "players" && value !== null ? d3.format(",.1~f")(value) : lossText(value);
}

/** Ends a figure's name or title. @param {string} name */
export function onClass(name) {
  return name === DEFAULT_CLASS ? "" : ` on ${name}`;
}
