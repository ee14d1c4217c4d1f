#!/usr/bin/env bash
# Plays a match through a shaped link between Linux network namespaces. Nothing leaves this machine.
#
#   server 10.0.1.1 ---- router ==(tbf)==> client 10.0.2.1
#
# Usage, as root: [VARIABLE=VALUE...] examples/bottleneck.sh FLAGS_OF_LIVE_SERVE...
#   RATE      the link's rate towards the client (8mbit)
#   QUEUE     its queue in bytes (100000)
#   DOWNLOAD  1 adds a TCP download that competes for the link (0)
# It needs iproute2 and ethtool, and iperf3 for the download.
set -euo pipefail

stormtrace=${STORMTRACE:-$(dirname "$0")/../stormtrace}
net=stormtrace-$$

if [ "$(id -u)" != 0 ]; then
  echo "$0: must run as root, to make network namespaces" >&2
  exit 2
fi

clean_up() {
  for node in client server router; do
    ip netns pids "$net-$node" 2>/dev/null | xargs -r kill 2>/dev/null || true
    ip netns delete "$net-$node" 2>/dev/null || true
  done
}
trap clean_up EXIT

on() {
  ip netns exec "$net-$1" "${@:2}"
}

# attach NODE SUBNET: the node gets the address SUBNET.1, and the router SUBNET.254.
attach() {
  ip netns add "$net-$1"
  ip -n "$net-router" link add name "to-$1" up type veth peer name eth0 netns "$net-$1"
  ip -n "$net-router" address add "$2.254/24" dev "to-$1"
  ip -n "$net-$1" address add "$2.1/24" dev eth0
  ip -n "$net-$1" link set eth0 up
  ip -n "$net-$1" route add default via "$2.254"
  # With offloads, the queue would see a few huge packets in place of the download's real ones.
  on "$1" ethtool -K eth0 tso off gso off gro off >/dev/null
}

ip netns add "$net-router"
on router sysctl -qw net.ipv4.ip_forward=1
attach server 10.0.1
attach client 10.0.2

# As on Ethernet, a frame is padded to 60 bytes and occupies the link for 24 more. The burst is one full frame.
on router tc qdisc add dev to-client root tbf rate "${RATE:-8mbit}" burst 1600 limit "${QUEUE:-100000}" overhead 24 mpu 84

# Builds stormtrace now, if it must, while there is still a network.
"$stormtrace" --version >/dev/null
export STORMTRACE_KEY=$RANDOM$RANDOM
on server "$stormtrace" live serve --listen 10.0.1.1:7777 --wait 1m "$@" &
server=$!
until on server ss -Hltn sport 7777 | grep -q .; do
  kill -0 $server 2>/dev/null || break
  sleep 0.1
done

if kill -0 $server 2>/dev/null; then
  if [ "${DOWNLOAD:-0}" = 1 ]; then
    on client iperf3 --server --daemon
    until on client ss -Hltn sport 5201 | grep -q .; do sleep 0.1; done
    on server iperf3 --client 10.0.2.1 --congestion cubic --time 86400 >/dev/null 2>&1 &
  fi
  on client "$stormtrace" live join 10.0.1.1:7777 >/dev/null || true
fi
wait $server
