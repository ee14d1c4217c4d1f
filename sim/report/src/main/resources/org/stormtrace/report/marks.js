// What the replay draws over the island: players, their teams and fights, and eliminations.
import { addPath, circlePath } from "./axes.js";
import { COLOURS, INK, translucent } from "./colours.js";
import { addText, halo } from "./text.js";

/** @typedef {import("./battle.js").Battle} Battle */
/**
 * @typedef {object} Scene One frame of the replay.
 * @property {import("./types.js").Group} layer
 * @property {Battle} battle
 * @property {number} timeS
 * @property {(metres: number[]) => [number, number]} at Gives pixels.
 */
/** @typedef {{player: number, xy: [number, number], radius: number}} Marker */

export const TRAIL_S = 15;
export const CROSS_S = 30;
export const STORM_COLOUR = "#5b3a8c";
export const FIGHT_COLOUR = COLOURS[1];
// Without the colours of fights, of the heat and of the storm.
const TEAM_COLOURS = [0, 2, 3, 7, 5, 8, 6].map((index) => COLOURS[index]);
const SELECTED = { colour: INK, width: 2 };
const RELATED = { colour: INK, width: 0.9 };
const FIGHT = { colour: translucent(FIGHT_COLOUR, 0.44), width: 13 };
const ENDS = {
  fight: { outline: "m-4,-4l8,8m0,-8l-8,8", colour: FIGHT_COLOUR, width: 1.8 },
  storm: { outline: "m0,-5l5,5l-5,5l-5,-5z", colour: STORM_COLOUR, width: 1.8 },
};

/** @param {Battle} battle @param {number} player */
export function teamColour(battle, player) {
  return TEAM_COLOURS[battle.hasTeams ? battle.team(player) % TEAM_COLOURS.length : 0];
}

/** A marker's area grows in step with its spectators. @param {number} spectators */
function markerRadius(spectators) {
  return Math.sqrt(11 + 3.5 * spectators);
}

/** @param {string} colour @param {boolean} isKnocked */
function markerStyle(colour, isKnocked) {
  return isKnocked ? { colour, fill: "white", width: 1.8 } : { colour: "white", fill: colour, width: 0.8 };
}

/** The legend's keys for the marks that a match has. @param {Battle} battle */
export function markKeys({ match, hasTeams }) {
  const dot = circlePath(0, 0, markerRadius(0));
  const standing = markerStyle(TEAM_COLOURS[0], false);
  const hasStormDeaths = match.eliminations.some((end) => end.cause === "storm");
  return [
    { label: hasTeams ? "player, by team" : "player", shape: dot, ...standing },
    { label: "with 15 spectators", shape: circlePath(0, 0, markerRadius(15)), ...standing },
    match.knockdowns.length > 0 && {
      label: "knocked down",
      shape: dot,
      ...markerStyle(TEAM_COLOURS[0], true),
    },
    { label: "selected view", shape: circlePath(0, 0, 6), ...SELECTED },
    { label: hasTeams ? "mate or killer" : "killer", shape: circlePath(0, 0, 6), ...RELATED },
    match.fights.length > 0 && {
      label: "fight",
      shape: "M-4,-5h8a5,5 0 0 1 0,10h-8a5,5 0 0 1 0,-10z",
      colour: "none",
      fill: FIGHT.colour,
    },
    { label: "elimination", shape: `M0,0${ENDS.fight.outline}`, ...ENDS.fight },
    hasStormDeaths && { label: "by the storm", shape: `M0,0${ENDS.storm.outline}`, ...ENDS.storm },
  ].filter((key) => key !== false);
}

/** @param {Scene} scene @param {number[]} players */
function addTrails({ layer, battle, timeS, at }, players) {
  const times = [...d3.range(Math.max(0, Math.floor(timeS) - TRAIL_S), timeS), timeS];
  const line = d3.line().digits(1);
  for (const [colour, some] of d3.group(players, (player) => teamColour(battle, player))) {
    const trails = some.map((player) => line(times.map((time) => at(battle.position(player, time)))));
    addPath(layer, trails.join(""), { colour: translucent(colour, 0.5) });
  }
}

/** A band with round ends, which shows even where the two stand on one pixel. @param {Scene} scene */
function addFights({ layer, battle, timeS, at }) {
  for (const { player, opponent } of battle.fightsAt(timeS)) {
    const ends = [player, opponent].map((each) => at(battle.position(each, timeS)));
    addPath(layer, `M${ends.join("L")}`, FIGHT)
      .attr("stroke-linecap", "round")
      .attr("data-fight", `${player},${opponent}`);
  }
}

/** @param {import("./types.js").Elimination} end @param {number} timeS */
export function isMarked(end, timeS) {
  return end.time_s <= timeS && timeS < end.time_s + CROSS_S;
}

/** @param {Scene} scene */
function addEliminationMarks({ layer, battle, timeS, at }) {
  for (const end of battle.match.eliminations.filter((each) => isMarked(each, timeS))) {
    addPath(layer, `M${at([end.x_m, end.y_m])}${ENDS[end.cause].outline}`, ENDS[end.cause])
      .attr("opacity", 1 - (0.7 * (timeS - end.time_s)) / CROSS_S)
      .attr(`data-by-${end.cause}`, end.victim);
  }
}

/**
 * Rings the selected view and its mates and, while its mark shows, joins the selected player's end to its killer.
 * @param {Scene} scene
 * @param {Marker[]} markers
 */
function addSelection({ layer, battle, timeS, at }, markers) {
  const viewed = battle.viewed(timeS);
  const end = battle.ends.get(battle.selected);
  const fresh = end && isMarked(end, timeS) ? end : undefined;
  const killer = markers.find(({ player }) => fresh?.cause === "fight" && player === fresh.killer);
  const own = markers.find(({ player }) => player === viewed);
  const mates = markers.filter(({ player }) => battle.team(player) === battle.team(viewed));
  for (const { player, xy, radius } of new Set(killer ? [...mates, killer] : mates)) {
    addPath(layer, circlePath(...xy, radius + 3), player === viewed ? SELECTED : RELATED).attr(
      "data-ring",
      player,
    );
  }
  /** @type {Marker[]} */
  const named = [...new Set([own, killer])].filter((marker) => marker !== undefined);
  if (fresh) {
    const xy = at([fresh.x_m, fresh.y_m]);
    addPath(layer, killer ? `M${xy}L${killer.xy}` : null, RELATED);
    named.push({ player: fresh.victim, xy, radius: 2 });
  }
  addNumbers(layer, named);
}

/**
 * Numbers stand above their markers, and move up to make room for each other.
 * @param {import("./types.js").Group} layer
 * @param {Marker[]} markers
 */
function addNumbers(layer, markers) {
  const names = markers.map(({ player, xy, radius }) => ({ player, x: xy[0], y: xy[1] - radius - 7 }));
  d3.sort(names, ({ y }) => -y).forEach((name, index, lowestFirst) => {
    for (const lower of lowestFirst.slice(0, index).filter(({ x }) => Math.abs(x - name.x) < 24)) {
      name.y = Math.min(name.y, lower.y - 12);
    }
    addText(layer, String(name.player), name.x, name.y, "middle").attr("class", "name").call(halo);
  });
}

/** Gives the living players' markers. @param {Scene} scene @returns {Marker[]} */
export function addMarks(scene) {
  const { layer, battle, timeS, at } = scene;
  const spectators = battle.spectators(timeS);
  const players = d3.sort(battle.living(timeS), (player) => -spectators[player]);
  const markers = players.map((player) => ({
    player,
    xy: at(battle.position(player, timeS)),
    radius: markerRadius(spectators[player]),
  }));
  addFights(scene);
  addTrails(scene, players);
  addEliminationMarks(scene);
  for (const { player, xy, radius } of markers) {
    const knockdown = battle.knockdown(player, timeS);
    addPath(layer, circlePath(...xy, radius), markerStyle(teamColour(battle, player), Boolean(knockdown)))
      .attr("data-player", player)
      .attr("data-knocked", knockdown ? player : null);
  }
  addSelection(scene, markers);
  return markers;
}
