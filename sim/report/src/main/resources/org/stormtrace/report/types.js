// The data that the Java side embeds, and types that the modules share. Not part of the page.

/** @typedef {d3.Selection<SVGGElement, unknown, null, undefined>} Group */
/** @typedef {(string | number | null)[][]} Rows A table whose first row is its header. */
/** @typedef {{mean: number | null, low: number | null, high: number | null}} Estimate */
/** @typedef {Pick<import("./description.js").Description, "subject" | "conditions" | "file">} Subject What the figures of a page or point say alike. */
/**
 * @typedef {Subject & {where: string, settings: string, hasBackground: boolean}} Scope
 * At a point of a sweep, `where` ends a title and `settings` is a sentence. Elsewhere both are empty.
 */
/**
 * @typedef {object} Page
 * @property {string} title
 * @property {Record<string, string>} facts
 * @property {Record<"kind" | "name" | "jar" | "sha256", string>[]} plugins
 * @property {string[]} warnings
 * @property {string[]} commands
 * @property {string} remark
 * @property {Match} [match]
 * @property {Study} [study]
 * @property {{scenarios: Scenario[]}} [studies] In place of `study`, for one of several scenarios.
 * @property {Campaign} [campaign]
 * @property {Fleet} [fleet]
 * @property {Live} [live]
 */
/**
 * @typedef {object} Match
 * @property {number} index
 * @property {{width_m: number, island: number[][], places: number[][], heat: number[][]}} map
 * @property {Eye[]} eyes
 * @property {Circle[]} shrinks_from For each eye, the storm's edge before it shrinks.
 * @property {{steps_x_dm: number[], steps_y_dm: number[], jump_s: number, land_s: number}[]} tracks
 * @property {Record<"player" | "team" | "place" | "kills", number>[]} standings By player.
 * @property {Elimination[]} eliminations
 * @property {Record<"from_s" | "to_s" | "player" | "opponent", number>[]} fights
 * @property {(Record<"time_s" | "until_s" | "player" | "by", number> & {outcome: "revived" | "eliminated"})[]} knockdowns
 * @property {{player: number, watched: number, from_s: number, to_s: number}[]} spectating
 * @property {number[]} alive
 * @property {number} selected The player selected at first.
 * @property {Traffic | null} traffic
 */
/** @typedef {Record<"x_m" | "y_m" | "radius_m", number>} Circle */
/**
 * @typedef {Circle & Record<"number" | "announced_s" | "shrink_start_s" | "shrink_end_s" | "damage_per_s", number>} Eye
 */
/**
 * @typedef {Record<"time_s" | "victim" | "killer" | "x_m" | "y_m" | "alive", number> & {cause: "fight" | "storm"}} Elimination
 */
/**
 * @typedef {object} Traffic All series are by second. Only the clients' bytes are without headers.
 * @property {{label: string, up_bytes: number[], down_bytes: number[]}[]} server
 * @property {{label: string, up_bytes: number[], down_bytes: number[]}[]} background
 * @property {(Record<"up_packets" | "up_bytes" | "down_packets" | "down_bytes", number[]> | null)[]} clients
 */
/**
 * @typedef {object} Scenario
 * @property {string} label What sets it apart from the study's other scenarios.
 * @property {Record<string, string>} facts
 * @property {Study} study
 */
/** @typedef {{study: Study, scope: Scope}} Studied A scenario's results, and the words for its figures. */
/**
 * @typedef {object} Study
 * @property {number} matches
 * @property {boolean} has_background
 * @property {string[]} built_in_schemes
 * @property {Record<string, string>} scheme_help What each built-in scheme does.
 * @property {Record<string, SchemeSummary>} schemes Unicast is the first.
 * @property {Network | null} network Null where the schemes have only their figures, and no link loads.
 * @property {{match: string, seed: string, bytes: Record<string, number[]>}[]} egress Bytes are by scheme and second.
 * @property {Latency | null} latency
 * @property {{match: string, seed: string, player: number, access: string, schemes: Record<string, PlayerColumns>}[]} players
 * @property {string} players_shown Ends a sentence that says which players those are.
 */
/**
 * @typedef {Record<"time_s" | "packets" | "lost" | "stalled_s" | "alive" | "in_fight", number[]> & Record<"mean_ms" | "max_ms", (number | null)[]>} PlayerColumns
 * The columns of timeline.csv, which leaves out the seconds without a packet or a stall.
 */
/**
 * @typedef {Record<"jitter_ms" | "stalls_per_min" | "stalled_share" | "duel_rtt_ms" | "duel_gap_ms", number | null> & Record<"down" | "up" | "fight", Delay> & {players: number}} ClassSummary
 */
/** @typedef {{name: string, key: string}} AccessClass The key stands for it in a campaign's columns. */
/**
 * @typedef {object} Latency
 * @property {number[]} percents Those of each delay's quantiles, from 0 to 100.
 * @property {Record<string, {measures: Record<string, Delay>, access: Record<string, ClassSummary>}>} schemes
 * @property {string[]} bytes_only
 */
/**
 * @typedef {Record<"mean_ms" | "p50_ms" | "p95_ms" | "p99_ms" | "max_ms", number | null> & {packets: number, lost: number, quantiles_ms: (number | null)[]}} Delay
 * All its times are null if no packet arrived.
 */
/**
 * @typedef {object} SchemeSummary
 * @property {Record<string, Estimate>} figures
 * @property {{from: string, to: string, bytes: number}[]} busiest_links
 * @property {number[]} router_link_bytes For each router, on its link towards the server.
 */
/**
 * @typedef {object} Network
 * @property {{name: string, latitude: number | null, longitude: number | null, parent: number}[]} routers
 * @property {{a: number, b: number}[]} links
 * @property {number} server_router
 */
/**
 * @typedef {object} Campaign
 * @property {number} matches At each point.
 * @property {string | null} shard
 * @property {string[]} built_in_schemes
 * @property {Record<string, string>} scheme_help What each built-in scheme does.
 * @property {string[]} schemes Those of all points. Unicast is the first.
 * @property {Point[]} points
 * @property {{search: BreakEven, finding: string, logarithmic: boolean}[]} searches
 */
/**
 * @typedef {object} BreakEven The search for a setting's value at which a figure reaches a target, or else equals unicast's.
 * @property {string} key
 * @property {number} from
 * @property {number} to
 * @property {string} figure
 * @property {number | null} target Without one, the trials hold the figure minus unicast's.
 * @property {number} point
 * @property {{value: number, low: number | null, high: number | null} | null} crossing
 * @property {{value: number, mean: number, low: number | null, high: number | null}[]} trials
 */
/**
 * @typedef {Estimate & Record<"min" | "p01" | "p05" | "p50" | "p95" | "p99" | "max", number | null> & {change: Estimate | null}} Spread
 */
/**
 * @typedef {object} Point A point of a sweep. The keys of its figures are the columns of the summary.
 * @property {number} number
 * @property {string} settings All that are swept.
 * @property {string} label As `settings`, or of many only those that differ from point 0.
 * @property {Record<string, string>} conditions
 * @property {boolean} has_background
 * @property {AccessClass[]} classes Empty without latency.
 * @property {Record<string, Spread>} figures
 * @property {Record<string, number[]>} quantiles Evenly spaced, from the least to the most.
 */
/**
 * @typedef {object} Fleet
 * @property {string} scheme
 * @property {boolean} has_background
 * @property {string[]} built_in_schemes
 * @property {Record<string, string>} scheme_help What each built-in scheme does.
 * @property {FleetResults} results
 * @property {Record<string, string>} findings By their headings.
 * @property {string | null} verdict Whether the fleet fits its link.
 * @property {Record<string, string[][]>} range_tables The rows of each table of ranges, by its heading.
 * @property {Record<LoadKey, StepSeries> & {step_s: number, framed: Record<Way, StepSeries> | null}} steps
 * @property {Record<Way, {longest: Stretch[], stretches: number, excess_share: number}> | null} overloads Null if no second is overloaded.
 */
/** @typedef {Record<"from_s" | "to_s" | "overloaded_s" | "peak_bps", number>} Stretch Overloaded seconds with only short pauses between them. */
/** @typedef {Record<"least" | "mean" | "peak", number[]>} StepSeries */
/** @typedef {Record<"mean" | "min" | "p50" | "p95" | "p99" | "peak" | "peak_time_s", number>} LoadLevel */
/** @typedef {"matches" | "clients" | "egress_bps" | "ingress_bps"} LoadKey */
/** @typedef {"egress" | "ingress"} Way */
/** @typedef {{has_dates: boolean, start_s: number, utc_offset_s: number | null}} CurveClock */
/**
 * @typedef {object} FleetResults
 * @property {number} duration_s
 * @property {CurveClock | null} clock
 * @property {Record<LoadKey, LoadLevel>} load
 * @property {Record<`${Way}_bps`, LoadLevel> | null} framed_load
 * @property {{starts: number}} pool
 * @property {{is_sample: boolean} | null} packets
 * @property {SharedLink | null} link
 * @property {Record<`${Way}_bps`, number | null> & {bound_ms: number} | null} needed
 */
/**
 * @typedef {Record<Way, {utilisation: number, overloaded_s: number, delay: Delay | null}> & {rate_bps: number, lacks_framing: boolean, percents: number[]}} SharedLink
 */
/**
 * @typedef {object} Live
 * @property {LiveRun} run
 * @property {Record<string, PlayerColumns>} timelines By player.
 * @property {{matches: number, figures: Latency["schemes"][string], timelines: Record<string, PlayerColumns>} | null} study
 */

/**
 * @typedef {object} LiveRun The content of live.json.
 * @property {{scheme: string, from_s: number, end_s: number, is_whole: boolean}} played
 * @property {number} padded
 * @property {number} surplus
 * @property {number[]} percents
 * @property {Record<string, Delay>} measures
 * @property {LiveEnd} server
 * @property {{name: string, clients: string, clock_error_ms: number, clock_drift_ppm: number, tool: LiveEnd, players: ClassSummary}[]} hosts
 */

/** @typedef {Record<"unsent" | "strays" | "nacks", number> & {socket_drops: number | null, lateness: Delay}} LiveEnd */

/** @typedef {(title: string, note: string, file: string[]) => import("./description.js").Description} DescribeLive */

export {};
