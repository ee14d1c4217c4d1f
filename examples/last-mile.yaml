# What do fibre, LTE and Starlink do to a player? This makes the finding on the last mile in docs/findings.md,
# which says where the four traces come from. Put them in one folder with a copy of this file, and run:
#
#   stormtrace campaign --config last-mile.yaml --out last-mile && stormtrace report last-mile

model: measured
matches: 10

# What '--spectators brief' sets: we assume that most leave within a minute.
spectators: {leave_after_s: 20, leave_spread: 1, stay_share: 0.1}

study:
  schemes: [unicast]
  latency: true
  # The rates, and the delays that no trace gives, are assumptions. Each class has a third of the players.
  network: {server_bps: 100Mbps, default_bps: 1Gbps}
  access:
    - {name: fibre, down_bps: 100Mbps, up_bps: 20Mbps, delay_ms: 4}
    - {name: lte, down_trace: lte.down, up_trace: lte.up, delay_ms: 25}
    - {name: starlink, down_trace: starlink.down.gz, up_bps: 10Mbps, delay_trace: starlink-delay.txt}

sweep:
  traffic.tick_hz: [20, 60]
