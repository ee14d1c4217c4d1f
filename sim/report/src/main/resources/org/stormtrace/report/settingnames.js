// Names for the settings that are most often searched.

/** By the end of the key. */
const SETTING_NAMES = new Map([
  ["players", "Players"],
  ["team_size", "Team size"],
  ["tick_hz", "Tick rate in Hz"],
  ["viewers", "Outside viewers"],
  ["shared_share", "Shared share of a view"],
  ["join_delay_s", "Join delay in s"],
  ["leave_after_s", "Time until spectators leave in s"],
  ["stall_ms", "Stall threshold in ms"],
  ["server_bps", "Server's link in bit/s"],
  ["access_bps", "Access links in bit/s"],
  ["default_bps", "Other links in bit/s"],
  ["down_bps", "Downstream rate in bit/s"],
  ["up_bps", "Upstream rate in bit/s"],
  ["queue_packets", "Queue in packets"],
  ["delay_ms", "One-way delay in ms"],
  ["jitter_ms", "Jitter in ms"],
  ["loss", "Share of packets lost"],
]);

/** Undefined for a setting without one, and for those of plug-ins and background games. @param {string} key */
export function settingName(key) {
  return /^(plugins|background)\b/.test(key) ? undefined : SETTING_NAMES.get(key.replace(/.*\./, ""));
}
