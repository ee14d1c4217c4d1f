# What does a crowded endgame do? This makes the finding on tournaments in docs/findings.md:
#
#   stormtrace campaign --config examples/endgame.yaml --out endgame && stormtrace report endgame

matches: 20
study: {schemes: [multicast, area-multicast, area-pubsub]}

# What '--spectators brief' sets: we assume that most leave within a minute.
spectators: {leave_after_s: 20, leave_spread: 1, stay_share: 0.1}

sweep:
  - {model: measured, map: built-in}
  - {model: tournament/model.json, map: tournament/map}
