// Answers what a campaign has at the points of its sweep, and puts those points into words.
import { schemeStyle } from "./colours.js";
import { countMatches } from "./description.js";
import { bytesOnlyWords } from "./measures.js";
import { classQuantities, columnOf, QUANTITIES } from "./quantities.js";

/** @typedef {import("./types.js").Point} Point */

const ALL_SCHEMES_COLOUR = "#9aa3ad";

export class Points {
  /** @param {import("./types.js").Campaign} campaign @param {Record<string, string>} facts The page's. */
  constructor(campaign, facts) {
    this.campaign = campaign;
    this.all = campaign.points;
    this.isSweep = this.all.length > 1;
    const ofClasses = classQuantities(this.all.flatMap(({ classes }) => classes));
    /** All that a search may be of. */
    this.known = [...QUANTITIES, ...ofClasses];
    /** A campaign of an earlier format version lacks some. */
    this.quantities = this.known.filter((quantity) =>
      [quantity.key, columnOf(campaign.schemes[0], quantity)].some((key) => key in this.all[0].figures),
    );
    this.hasClasses = ofClasses.some((quantity) => this.quantities.includes(quantity));
    const shard = campaign.shard ? ` in shard ${campaign.shard}` : "";
    this.matches = countMatches(campaign.matches) + shard;
    this.plugins = Object.fromEntries(Object.entries(facts).filter(([name]) => name === "Plug-ins"));
  }

  /** The schemes that ran at a point, unicast first. @param {Point} point */
  schemesAt({ figures }) {
    return this.campaign.schemes.filter(
      (scheme) => figures[columnOf(scheme, { key: "server_egress_bytes" })].mean !== null,
    );
  }

  /** A quantity's columns at a point. @param {Point} point @param {import("./quantities.js").Quantity} quantity */
  seriesAt(point, quantity) {
    return quantity.kind === "no traffic"
      ? [{ label: "all schemes", column: quantity.key, colour: ALL_SCHEMES_COLOUR, dash: "" }]
      : this.schemesAt(point).map((label) => ({
          label,
          column: columnOf(label, quantity),
          ...schemeStyle(label, this.campaign.built_in_schemes),
        }));
  }

  /** Why some schemes or points have no delays. @param {Point[]} points @param {import("./quantities.js").Quantity} quantity */
  withoutDelays(points, quantity) {
    if (quantity.kind !== "delay") {
      return "";
    }
    const timed = points.filter(({ conditions }) => "Links" in conditions);
    const plugins = timed
      .flatMap((point) => this.schemesAt(point))
      .filter((scheme) => !this.campaign.built_in_schemes.includes(scheme));
    const untimed =
      points.length > 1 ? "A point without study.latency" : "This point, without study.latency,";
    return [
      bytesOnlyWords([...new Set(plugins)]),
      timed.length < points.length && `${untimed} has no delay or loss.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** Of a figure that shows one point. @param {Point} point @returns {import("./types.js").Scope} */
  scopeOf(point) {
    const scope = this.scopeOfSeveral([point]);
    return this.isSweep
      ? {
          ...scope,
          where: ` at point ${point.number}`,
          subject: this.matches,
          settings: `Point ${point.number} has ${point.settings}.`,
          file: [`point-${point.number}`],
        }
      : scope;
  }

  /** Its conditions are those that the points share. @param {Point[]} points @returns {import("./types.js").Scope} */
  scopeOfSeveral(points) {
    const shared = Object.entries(points[0].conditions).filter(([name, value]) =>
      points.every(({ conditions }) => conditions[name] === value),
    );
    return {
      where: "",
      subject: this.isSweep ? `${this.matches} at each point` : `campaign of ${this.matches}`,
      settings: "",
      conditions: { ...Object.fromEntries(shared), ...this.plugins },
      hasBackground: points.some((point) => point.has_background),
      file: ["campaign"],
    };
  }
}

/** @param {Point} point */
export function namePoint({ number, label }) {
  return `Point ${number}: ${label}`;
}
