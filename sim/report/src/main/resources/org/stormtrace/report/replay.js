// The match from above.
import { addLegend, addPath, addText, BOX, COLOURS, circlePath, halo } from "./axes.js";
import { add } from "./dom.js";
import { addFigure, INK, showValues } from "./figure.js";
import { addIsland, ISLAND_KEYS } from "./island.js";

const TRAIL_S = 15;
const CROSS_S = 30;
const PLAYER = { colour: "white", fill: COLOURS[0], width: 0.8 };
const STORM = { colour: "#5b3a8c", fill: "#5b3a8c38" };
const NEXT_EYE = { colour: INK, dash: "5 3" };
const SELECTED = { colour: INK, width: 2 };
const CROSS = { colour: COLOURS[1], width: 1.8 };

/** A marker's area grows in step with its spectators. @param {number} spectators */
function markerRadius(spectators) {
  return Math.sqrt(11 + 3.5 * spectators);
}

/** @param {number} x @param {number} y */
function crossPath(x, y) {
  return `M${x - 4},${y - 4}l8,8m0,-8l-8,8`;
}

const REPLAY_KEYS = [
  { label: "player", shape: circlePath(0, 0, markerRadius(0)), ...PLAYER },
  { label: "with 15 spectators", shape: circlePath(0, 0, markerRadius(15)), ...PLAYER },
  { label: "selected view", shape: circlePath(0, 0, 6), ...SELECTED },
  { label: "elimination", shape: crossPath(0, 0), ...CROSS },
  { label: "storm", shape: BOX, ...STORM },
  { label: "next eye", ...NEXT_EYE },
  ...ISLAND_KEYS,
];

/**
 * @param {Element} parent
 * @param {import("./clock.js").Clock} clock
 * @param {import("./battle.js").Battle} battle
 * @param {(player: number) => void} onSelect
 */
export function addReplay(parent, clock, battle, onSelect) {
  const { map, eliminations, alive } = battle.match;
  const living = () => battle.players.filter((player) => battle.isAlive(player, clock.timeS));

  /** The square that is shown: its corner and side. */
  function shown() {
    const edge = zoom.checked ? battle.storm(clock.timeS)?.edge : undefined;
    const sideM = Math.min(map.width_m, Math.max(map.width_m / 12, 2.6 * (edge?.radius_m ?? Infinity)));
    /** @param {number} centreM */
    const corner = (centreM) => Math.max(0, Math.min(map.width_m - sideM, centreM - sideM / 2));
    return [corner(edge?.x_m ?? 0), corner(edge?.y_m ?? 0), sideM];
  }

  /** @param {import("./types.js").Group} land @param {import("./types.js").Group} layer @param {number} side */
  function paint(land, layer, side) {
    const timeS = clock.timeS;
    const [leftM, topM, sideM] = shown();
    const scale = side / sideM;
    /** @param {number[]} metres @returns {[number, number]} */
    const at = ([xM, yM]) => [scale * (xM - leftM), scale * (yM - topM)];
    land.attr("transform", `scale(${scale}) translate(${-leftM},${-topM})`);
    layer.selectChildren().remove();
    const storm = battle.storm(timeS);
    if (storm) {
      const [edge, eye] = [storm.edge, storm.eye].map((each) =>
        circlePath(...at([each.x_m, each.y_m]), scale * each.radius_m),
      );
      addPath(layer, `M-9,-9H${side + 9}V${side + 9}H-9z${edge}`, STORM).attr("fill-rule", "evenodd");
      addPath(layer, eye, NEXT_EYE).attr("class", "eye");
    }
    const spectators = battle.spectators(timeS);
    const players = d3.sort(living(), (player) => -spectators[player]);
    const times = [...d3.range(Math.max(0, clock.second - TRAIL_S), timeS), timeS];
    const trails = players.map((player) =>
      d3.line().digits(1)(times.map((time) => at(battle.position(player, time)))),
    );
    addPath(layer, trails.join(""), { colour: `${PLAYER.fill}80` });
    for (const end of eliminations.filter((each) => each.time_s <= timeS && timeS < each.time_s + CROSS_S)) {
      addPath(layer, crossPath(...at([end.x_m, end.y_m])), CROSS).attr(
        "opacity",
        1 - (0.7 * (timeS - end.time_s)) / CROSS_S,
      );
    }
    const markers = players.map((player) => ({
      player,
      xy: at(battle.position(player, timeS)),
      radius: markerRadius(spectators[player]),
    }));
    const viewed = battle.watched(battle.selected, timeS) ?? battle.selected;
    for (const { player, xy, radius } of markers) {
      addPath(layer, circlePath(...xy, radius), PLAYER).attr("data-player", player);
    }
    for (const { xy, radius } of markers.filter((marker) => marker.player === viewed)) {
      addPath(layer, circlePath(...xy, radius + 3), SELECTED);
      addText(layer, String(viewed), xy[0], xy[1] - radius - 7, "middle").call(halo);
    }
    const barM = d3.tickStep(0, sideM, 6);
    addPath(layer, `M10,${side - 10}h${scale * barM}`, { colour: INK, width: 2 });
    addText(layer, `${barM} m`, 10, side - 16).call(halo);
    addText(layer, `${clock.second} s`, 10, 20).call(halo);
    return markers;
  }

  /** @type {import("./figure.js").Figure["draw"]} */
  function draw(group, side, live) {
    // An inner svg element clips what lies beyond the square.
    const scene = group.append("svg").attr("width", side).attr("height", side).append("g");

    const land = scene.append("g").call(addIsland, map);
    const layer = scene.append("g").attr("pointer-events", "none");
    let markers = paint(land, layer, side);
    if (live) {
      clock.watch("replay", () => {
        markers = paint(land, layer, side);
        showValues(figure.readout, [
          ["Players left", String(alive[clock.second])],
          ["Spectators", String(d3.sum(battle.spectators(clock.timeS)))],
          ["Eye", String(battle.storm(clock.timeS)?.eye.number ?? "–")],
        ]);
      });
      scene.attr("cursor", "pointer").on("click", (event) => {
        const [x, y] = d3.pointer(event);
        const nearest = d3.least(markers, ({ xy }) => Math.hypot(xy[0] - x, xy[1] - y));
        onSelect(nearest?.player ?? battle.selected);
      });
    }
    return (
      side + addLegend(group.append("g").attr("transform", `translate(0,${side + 4})`), REPLAY_KEYS, side)
    );
  }

  function rows() {
    const spectators = battle.spectators(clock.second);
    return [
      ["time_s", "player", "x_m", "y_m", "mode", "spectators"],
      ...living().map((player) => [
        clock.second,
        player,
        ...battle.position(player, clock.second),
        battle.mode(player, clock.second),
        spectators[player],
      ]),
    ];
  }

  const figure = addFigure(parent, {
    id: "replay",
    title: "Replay",
    caption:
      "Click a player to select it. Keys: space plays, ← and → step (30 s with shift), + and − change the speed.",
    draw,
    rows,
  });
  const label = add(figure.options, "label");
  const zoom = add(label, "input", {
    type: "checkbox",
    name: "zoom",
    onchange: () => clock.set(clock.timeS),
  });
  label.append(" Zoom with the storm");
  return figure;
}
