// What the replay draws over the island: players, their fights, and eliminations.
import { addPath, circlePath } from "./axes.js";
import { COLOURS, INK, translucent } from "./colours.js";

/** @typedef {import("./battle.js").Battle} Battle */
/**
 * @typedef {object} Scene One frame of the replay.
 * @property {import("./types.js").Group} layer
 * @property {Battle} battle
 * @property {number} timeS
 * @property {number} side In pixels.
 * @property {boolean} isClose
 * @property {(metres: number[]) => [number, number]} at Gives pixels.
 */
/** @typedef {import("./placement.js").Disc & {player: number}} Marker The room that a player's mark takes, with its rings. */

export const CROSS_S = 30;
export const STORM_COLOUR = "#5b3a8c";
export const FIGHT_COLOUR = COLOURS[1];
const FRIEND_COLOUR = COLOURS[0];
// Without the colours of friends, of fights, of the heat and of the storm.
const FOE_COLOURS = [2, 3, 7, 8, 6, 14].map((index) => COLOURS[index]);
const FOLLOWED = { colour: INK, width: 2 };
const REVIVED = { colour: "#00694c", width: 2.5, dash: "3 2" };
const ATTACK = { colour: INK, width: 0.9 };
const RING_GAP = 3.5;
/** A triangle's corners reach this many times as far as a circle of its area. */
const TRIANGLE_REACH = 1.55;
const CROSS_RADIUS = 6;
const ENDS = {
  fight: { outline: "m-4,-4l8,8m0,-8l-8,8", colour: FIGHT_COLOUR, width: 1.8 },
  storm: { outline: "m0,-5l5,5l-5,5l-5,-5z", colour: STORM_COLOUR, width: 1.8 },
};

/** From afar, a fight is a wide band, which shows even where the two stand on one pixel. @param {boolean} isClose */
export function markSizes(isClose) {
  return isClose
    ? { radius: 5, trailS: 3, fight: { colour: translucent(FIGHT_COLOUR, 0.7), width: 4 } }
    : { radius: 3.3, trailS: 15, fight: { colour: translucent(FIGHT_COLOUR, 0.44), width: 13 } };
}

/** A marker's area grows in step with its spectators. @param {boolean} isClose @param {number} spectators */
function markerRadius(isClose, spectators) {
  return Math.sqrt(markSizes(isClose).radius ** 2 + 3.5 * spectators);
}

/** @param {number} x @param {number} y @param {number} radius Of a circle of the same area. */
function trianglePath(x, y, radius) {
  const corners = [0, 1, 2].map((third) =>
    d3.pointRadial((third * 2 * Math.PI) / 3, TRIANGLE_REACH * radius),
  );
  return `M${corners.map(([dx, dy]) => [x + dx, y + dy]).join("L")}z`;
}

/** @param {string} colour @param {boolean} isKnocked */
function markerStyle(colour, isKnocked) {
  return isKnocked ? { colour, fill: "white", width: 1.8 } : { colour: "white", fill: colour, width: 0.8 };
}

/** The legend's keys for the marks that a match has. @param {Battle} battle @param {boolean} isClose */
export function markKeys({ match, events, hasTeams }, isClose) {
  const { radius, fight } = markSizes(isClose);
  const dot = circlePath(0, 0, radius);
  const ring = circlePath(0, 0, 6);
  const standing = markerStyle(FRIEND_COLOUR, false);
  const hasStormDeaths = match.eliminations.some((end) => end.cause === "storm");
  return [
    { label: "followed player", shape: ring, ...FOLLOWED },
    { label: hasTeams ? "its team" : "player", shape: dot, ...standing },
    hasTeams && {
      label: "opponent",
      shape: trianglePath(0, 1, radius),
      ...markerStyle(FOE_COLOURS[0], false),
    },
    match.knockdowns.length > 0 && { label: "knocked down", shape: dot, ...markerStyle(FRIEND_COLOUR, true) },
    events.some(({ kind }) => kind === "revival") && { label: "revived", shape: ring, ...REVIVED },
    match.fights.length > 0 && { label: "fight", ...fight, width: Math.min(10, fight.width) },
    { label: "to its attacker", ...ATTACK },
    { label: "with 10 spectators", shape: circlePath(0, 0, markerRadius(isClose, 10)), ...standing },
    { label: "elimination", shape: `M0,0${ENDS.fight.outline}`, ...ENDS.fight },
    hasStormDeaths && { label: "by the storm", shape: `M0,0${ENDS.storm.outline}`, ...ENDS.storm },
  ].filter((key) => key !== false);
}

/**
 * How each living player in sight is drawn, from the bottom to the top. Knocked-down players are on top, and small
 * markers on large ones. Shape tells the followed team from the others, since teams outnumber colours.
 * @param {Scene} scene
 */
function playerLooks({ battle, timeS, side, isClose, at }) {
  const followed = battle.followed(timeS);
  const spectators = battle.spectators(timeS);
  const looks = battle.living(timeS).map((player) => {
    const isFoe = battle.hasTeams && !battle.areMates(player, followed);
    const size = markerRadius(isClose, spectators[player]);
    return {
      player,
      xy: at(battle.position(player, timeS)),
      size,
      reach: isFoe ? TRIANGLE_REACH * size : size,
      isFoe,
      isKnocked: Boolean(battle.knockdown(player, timeS)),
      colour: isFoe ? FOE_COLOURS[battle.team(player) % FOE_COLOURS.length] : FRIEND_COLOUR,
      rings: [
        battle.recentEvent(player, timeS)?.kind === "revival" && REVIVED,
        player === followed && FOLLOWED,
      ].filter((ring) => ring !== false),
    };
  });
  return d3.sort(
    looks.filter(({ xy, reach }) => xy.every((px) => px > -reach && px < side + reach)),
    ({ isKnocked }) => isKnocked,
    ({ size }) => -size,
  );
}

/** @typedef {ReturnType<typeof playerLooks>[number]} PlayerLook */

/** @param {Scene} scene @param {PlayerLook[]} looks */
function addTrails({ layer, battle, timeS, isClose, at }, looks) {
  const firstS = Math.max(0, Math.floor(timeS) - markSizes(isClose).trailS);
  const times = [...d3.range(firstS, timeS), timeS];
  const line = d3.line().digits(1);
  for (const [colour, some] of d3.group(looks, (look) => look.colour)) {
    const trails = some.map(({ player }) => line(times.map((time) => at(battle.position(player, time)))));
    addPath(layer, trails.join(""), { colour: translucent(colour, 0.5) });
  }
}

/** @param {Scene} scene @param {number[]} players */
function pathBetween({ battle, timeS, at }, players) {
  return `M${players.map((player) => at(battle.position(player, timeS))).join("L")}`;
}

/** @param {Scene} scene */
function addFights(scene) {
  for (const { player, opponent } of scene.battle.fightsAt(scene.timeS)) {
    addPath(scene.layer, pathBetween(scene, [player, opponent]), markSizes(scene.isClose).fight)
      .attr("stroke-linecap", "round")
      .attr("data-fight", `${player},${opponent}`);
  }
}

/** Joins the followed player to whoever has just knocked it down or eliminated it. @param {Scene} scene */
function addAttack(scene) {
  const followed = scene.battle.followed(scene.timeS);
  const attacker = scene.battle.attacker(followed, scene.timeS);
  if (attacker !== undefined) {
    addPath(scene.layer, pathBetween(scene, [followed, attacker]), ATTACK);
  }
}

/** @param {Scene} scene @returns {Marker[]} */
function addEliminationMarks({ layer, battle, timeS, at }) {
  return battle.match.eliminations
    .filter(({ time_s }) => time_s <= timeS && timeS < time_s + CROSS_S)
    .map(({ time_s, victim, cause, x_m, y_m }) => {
      const xy = at([x_m, y_m]);
      addPath(layer, `M${xy}${ENDS[cause].outline}`, ENDS[cause])
        .attr("opacity", 1 - (0.7 * (timeS - time_s)) / CROSS_S)
        .attr(`data-by-${cause}`, victim);
      return { player: victim, xy, radius: CROSS_RADIUS };
    });
}

/** @param {import("./types.js").Group} layer @param {PlayerLook} look @returns {Marker} */
function addPlayerMark(layer, { player, xy, size, reach, isFoe, isKnocked, colour, rings }) {
  rings.forEach((ring, index) => {
    addPath(layer, circlePath(...xy, reach + (index + 1) * RING_GAP), ring).attr("data-ring", player);
  });
  addPath(layer, (isFoe ? trianglePath : circlePath)(...xy, size), markerStyle(colour, isKnocked))
    .attr("data-player", player)
    .attr("data-knocked", isKnocked ? player : null);
  return { player, xy, radius: reach + rings.length * RING_GAP + 1 };
}

/** Gives the markers of the living players and of the latest eliminations. @param {Scene} scene */
export function addMarks(scene) {
  const looks = playerLooks(scene);
  addFights(scene);
  addTrails(scene, looks);
  addAttack(scene);
  const crosses = addEliminationMarks(scene);
  return [...crosses, ...looks.map((look) => addPlayerMark(scene.layer, look))];
}
