# When does sharing pay? This makes the savings and the break-even points of docs/findings.md:
#
#   stormtrace campaign --config examples/verdict.yaml --out verdict && stormtrace report verdict

model: measured
matches: 30
study: {schemes: all}

# What '--spectators brief' sets: we assume that most leave within a minute.
spectators: {leave_after_s: 20, leave_spread: 1, stay_share: 0.1}

sweep:
  # Points 0 to 2: solo, where spectators are brief, all leave after a minute, or all stay.
  - {team_size: 1}
  - {spectators: {leave_after_s: 60, leave_spread: 0, stay_share: 0}}
  - {spectators: {leave_after_s: null, leave_spread: 0, stay_share: 0}}
  # Points 3 to 5: the same in squads.
  - {team_size: 4}
  - {team_size: 4, spectators: {leave_after_s: 60, leave_spread: 0, stay_share: 0}}
  - {team_size: 4, spectators: {leave_after_s: null, leave_spread: 0, stay_share: 0}}
  # Points 6 to 8: an outside audience.
  - {study.audience.viewers: 100}
  - {study.audience.viewers: 1000}
  - {study.audience.viewers: 100000}
  # Points 9 to 12: NDN for watched views only, then lean as well, then heavy, and lean where all stay.
  - {study.ndn: {only_watched: true}}
  - {study.ndn: {only_watched: true, face: ethernet, signature: digest}}
  - {study.ndn: {signature: ecdsa}}
  - study.ndn: {only_watched: true, face: ethernet, signature: digest}
    spectators: {leave_after_s: null, leave_spread: 0, stay_share: 0}

break_even:
  # How long must spectators stay?
  - {key: spectators.leave_after_s, from: 0, to: 20m, figure: multicast_egress_saving, points: [1, 4]}
  - {key: spectators.leave_after_s, from: 0, to: 20m, figure: ndn_egress_saving, points: [1, 4]}
  # How many viewers does it take until the whole network gains?
  - {key: study.audience.viewers, from: 0, to: 10000, figure: ndn_link_saving, points: [0, 10]}
  - {key: study.audience.viewers, from: 0, to: 10000, figure: area_multicast_link_saving, points: [0]}
  # How long may a name be?
  - {key: study.ndn.name_bytes, from: 5, to: 200, figure: ndn_push_link_saving, points: [10, 12]}
