// Says in words what the selected player is doing.

/** @typedef {import("./battle.js").Battle} Battle */

const MODE_WORDS = { bus: "in the bus", air: "in the air", ground: "on foot" };

/** As in "players 3, 8 and 9". @param {number[]} players */
function playersText(players) {
  return `${players.length > 1 ? "players" : "player"} ${new Intl.ListFormat("en-GB").format(players.map(String))}`;
}

/** @param {Battle} battle @param {import("./types.js").Elimination} end @param {number} second */
function eliminatedStatus(battle, { victim, killer, cause, time_s }, second) {
  const how = `eliminated by ${cause === "storm" ? "the storm" : `player ${killer}`} at ${time_s} s`;
  const leaving = battle.lastEvent(victim, second);
  if (leaving?.kind === "leaving") {
    return leaving.other === undefined
      ? [how, "left without watching"]
      : [how, `left at ${leaving.timeS} s after watching player ${leaving.other}`];
  }
  const watched = battle.watched(victim, second);
  return watched === undefined
    ? [how]
    : [how, `watching ${battle.areMates(watched, victim) ? "its teammate, " : ""}player ${watched}`];
}

/** @param {Battle} battle @param {number} player @param {number} second */
function knockdownStatus(battle, player, second) {
  const last = battle.lastEvent(player, second);
  if (last?.kind === "revival") {
    return [`revived at ${last.timeS} s`];
  }
  if (!last || !battle.knockdown(player, second)) {
    return [];
  }
  const next = battle.nextEvent(player, second);
  const outcome = next && `, to be ${next.kind === "revival" ? "revived" : "eliminated"} at ${next.timeS} s`;
  return [`knocked down by player ${last.other} at ${last.timeS} s${outcome ?? ""}`];
}

/** @param {Battle} battle @param {number} player @param {number} second */
function livingStatus(battle, player, second) {
  const [xM, yM] = battle.position(player, second).map((metres) => metres.toFixed(1));
  const opponents = battle.opponents(player, second);
  const spectators = battle.spectators(second)[player];
  const leavers = battle.leavers(player, second);
  const mode = battle.knockdown(player, second) ? "lying" : MODE_WORDS[battle.mode(player, second)];
  return [
    ...(opponents.length ? [`fighting ${playersText(opponents)}`] : []),
    ...knockdownStatus(battle, player, second),
    `${mode} at (${xM}, ${yM}) m`,
    `${spectators} ${spectators === 1 ? "spectator" : "spectators"}`,
    ...(leavers.length ? [`${playersText(leavers)} stopped watching and left`] : []),
  ];
}

/** @param {Battle} battle @param {number} second */
export function statusText(battle, second) {
  const player = battle.selected;
  const end = battle.ends.get(player);
  const parts =
    end && end.time_s <= second
      ? eliminatedStatus(battle, end, second)
      : livingStatus(battle, player, second);
  return `Player ${battle.withTeam(player)}: ${parts.join("; ")}`;
}
