package org.stormtrace.live.schedule;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Says which host plays each flow. Hosts are numbered from 0, and the first has the background. */
public final class Assignment {
  public static final int NO_HOST = -1;

  private final PlayedFlows flows;

  private final int[] hostOfFlow;

  /** {@code clients} has the players of each host. */
  public Assignment(PlayedFlows flows, List<BitSet> clients) {
    this.flows = flows;

    hostOfFlow = new int[flows.count()];
    Arrays.fill(hostOfFlow, 0, flows.players(), NO_HOST);
    for (int host = 0; host < clients.size(); host++) {
      for (int player : clients.get(host).stream().toArray()) {
        hostOfFlow[player] = host;
      }
    }
  }

  public PlayedFlows flows() {
    return flows;
  }

  /** {@link #NO_HOST} for a player who is not played, and for a number that is no flow. */
  public int hostOf(int flow) {
    return flow >= 0 && flow < hostOfFlow.length ? hostOfFlow[flow] : NO_HOST;
  }

  public BitSet flowsOf(int host) {
    BitSet own = new BitSet();
    IntStream.range(0, hostOfFlow.length)
        .filter(flow -> hostOfFlow[flow] == host)
        .forEach(own::set);
    return own;
  }
}
