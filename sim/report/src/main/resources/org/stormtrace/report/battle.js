// Answers where everything is at a time of a match.
import { matchEvents } from "./events.js";

/** For so long, the status and the labels tell of an event, and the view stays with an eliminated player. */
const RECENT_S = 10;

export class Battle {
  /** @param {import("./types.js").Match} match */
  constructor(match) {
    this.match = match;
    this.players = d3.range(match.tracks.length);
    this.xM = match.tracks.map((track) => d3.cumsum(track.steps_x_dm).map((dm) => dm / 10));
    this.yM = match.tracks.map((track) => d3.cumsum(track.steps_y_dm).map((dm) => dm / 10));
    this.ends = d3.index(match.eliminations, (end) => end.victim);
    this.watching = d3.group(match.spectating, (interval) => interval.player);
    this.knockdowns = d3.group(match.knockdowns, (knockdown) => knockdown.player);
    this.events = matchEvents(match);
    this.eventsByPlayer = d3.group(this.events, (event) => event.player);
    this.hasTeams = this.team(1) === 0;
    /** The elimination that puts each team out; the winners have none. */
    this.teamEnds = new Map(
      match.eliminations.filter((end) => !this.hasWon(end.victim)).map((end) => [this.team(end.victim), end]),
    );
    this.selected = match.selected;
  }

  /** @param {number} player */
  team(player) {
    return this.match.standings[player].team;
  }

  /** A player counts as its own mate. @param {number} player @param {number} other */
  areMates(player, other) {
    return this.team(player) === this.team(other);
  }

  /** As in "11 (team 2)", or only "11" in a solo match. @param {number} player */
  withTeam(player) {
    return this.hasTeams ? `${player} (team ${this.team(player)})` : String(player);
  }

  /** True of the winning team's dead too. @param {number} player */
  hasWon(player) {
    return this.match.standings[player].place === 1;
  }

  /** @param {number} timeS */
  living(timeS) {
    return this.players.filter((player) => this.isAlive(player, timeS));
  }

  /** @param {number} timeS */
  fightsAt(timeS) {
    return this.match.fights.filter((fight) => fight.from_s <= timeS && timeS < fight.to_s);
  }

  /** Whom a player fights. @param {number} player @param {number} timeS */
  opponents(player, timeS) {
    return d3.sort(
      this.fightsAt(timeS)
        .filter((fight) => fight.player === player || fight.opponent === player)
        .map((fight) => (fight.player === player ? fight.opponent : fight.player)),
    );
  }

  /** @param {number} player @param {number} timeS */
  knockdown(player, timeS) {
    return this.knockdowns.get(player)?.find((each) => each.time_s <= timeS && timeS < each.until_s);
  }

  /** The last that has happened to a player. @param {number} player @param {number} timeS */
  lastEvent(player, timeS) {
    return this.eventsByPlayer
      .get(player)
      ?.filter((event) => event.timeS <= timeS)
      .at(-1);
  }

  /** As {@link lastEvent}, if that was in the last seconds. @param {number} player @param {number} timeS */
  recentEvent(player, timeS) {
    const event = this.lastEvent(player, timeS);
    return event && timeS < event.timeS + RECENT_S ? event : undefined;
  }

  /** @param {number} player @param {number} timeS */
  nextEvent(player, timeS) {
    return this.eventsByPlayer.get(player)?.find((event) => event.timeS > timeS);
  }

  /** Who has knocked a player down or eliminated it in the last seconds. @param {number} player @param {number} timeS */
  attacker(player, timeS) {
    const event = this.recentEvent(player, timeS);
    return event?.kind === "leaving" ? undefined : event?.other;
  }

  /** The spectators of a player who have left in the last seconds. @param {number} player @param {number} timeS */
  leavers(player, timeS) {
    return this.events
      .filter((event) => event.kind === "leaving" && event.other === player)
      .filter((event) => event === this.recentEvent(event.player, timeS))
      .map((event) => event.player);
  }

  /** The selected player until shortly after its elimination, and then whom it watches or watched last. @param {number} timeS */
  followed(timeS) {
    if (this.recentEvent(this.selected, timeS)?.kind === "elimination") {
      return this.selected;
    }
    const begun = this.watching.get(this.selected)?.filter((each) => each.from_s <= timeS);
    return begun?.at(-1)?.watched ?? this.selected;
  }

  /** @param {number} player @param {number} timeS */
  isAlive(player, timeS) {
    return timeS < (this.ends.get(player)?.time_s ?? Infinity);
  }

  /** @param {number} player @param {number} timeS @returns {[number, number]} */
  position(player, timeS) {
    const last = this.xM[player].length - 1;
    const from = Math.min(last, Math.floor(timeS));
    const to = Math.min(last, from + 1);
    /** @param {Float64Array} metres */
    const between = (metres) => metres[from] + (timeS % 1) * (metres[to] - metres[from]);
    return [between(this.xM[player]), between(this.yM[player])];
  }

  /** @param {number} player @param {number} other @param {number} timeS */
  distanceM(player, other, timeS) {
    const [[x1, y1], [x2, y2]] = [player, other].map((each) => this.position(each, timeS));
    return Math.hypot(x2 - x1, y2 - y1);
  }

  /** @param {number} player @param {number} timeS */
  mode(player, timeS) {
    const track = this.match.tracks[player];
    return timeS < track.jump_s ? "bus" : timeS < track.land_s ? "air" : "ground";
  }

  /** @param {number} player @param {number} timeS */
  watched(player, timeS) {
    return this.watching.get(player)?.find((each) => each.from_s <= timeS && timeS < each.to_s)?.watched;
  }

  /** Each player's number of spectators. @param {number} timeS */
  spectators(timeS) {
    const counts = this.players.map(() => 0);
    for (const each of this.match.spectating) {
      counts[each.watched] += Number(each.from_s <= timeS && timeS < each.to_s);
    }
    return counts;
  }

  /** The announced eye and the storm's edge; neither before the first eye. @param {number} timeS */
  storm(timeS) {
    const index = this.match.eyes.filter((eye) => eye.announced_s <= timeS).length - 1;
    if (index < 0) {
      return undefined;
    }
    const eye = this.match.eyes[index];
    const from = this.match.shrinks_from[index];
    const share =
      timeS >= eye.shrink_end_s
        ? 1
        : Math.max(0, (timeS - eye.shrink_start_s) / (eye.shrink_end_s - eye.shrink_start_s));
    /** @param {"x_m" | "y_m" | "radius_m"} key */
    const now = (key) => from[key] + share * (eye[key] - from[key]);
    return { eye, edge: { x_m: now("x_m"), y_m: now("y_m"), radius_m: now("radius_m") } };
  }
}
