# What delay does each scheme cost or save? This makes the finding on delay in docs/findings.md:
#
#   stormtrace campaign --config examples/delay.yaml --out delay && stormtrace report delay

model: measured
matches: 10

# What '--spectators brief' sets: we assume that most leave within a minute.
spectators: {leave_after_s: 20, leave_spread: 1, stay_share: 0.1}

study:
  schemes: all
  latency: true
  # These rates are assumptions.
  network: {server_bps: 100Mbps, access_bps: 20Mbps, default_bps: 1Gbps}

sweep:
  # Point 0: the server's link has room to spare.
  - {study.audience.viewers: 0}
  # Point 1: all spectators stay, and unicast's peak fills the link.
  - spectators: {leave_after_s: null, leave_spread: 0, stay_share: 0}
    study.network.server_bps: 10Mbps
  # Point 2: an outside audience.
  - {study.audience.viewers: 1000}
  # Point 3: the server is on another continent, further away than NDN's Interests are sent ahead.
  - {study.network.isp.core.delay_ms: 80}
