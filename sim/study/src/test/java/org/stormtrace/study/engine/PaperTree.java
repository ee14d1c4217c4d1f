package org.stormtrace.study.engine;

import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.network.topology.Network;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.spectators.SpectatorSettings;

/**
 * One small tree and match, for cases that are worked out on paper. Clients' links take 5 ms.
 *
 * <pre>
 * server - R -10 ms- M -1 ms- A - players 0 and 1     receivers  second 0    1      2 and 3
 *                    |                                view 0     0           0      0, 1, 2
 *                    +-40 ms- B - players 2 and 3     view 1     1
 *                                                     view 2     2           2, 1
 *                                                     view 3     3           3      3
 * </pre>
 */
final class PaperTree {
  static final Network NETWORK =
      new Network(
          "paper",
          "",
          List.of(
              router("R", false, Network.NO_PARENT, 0),
              router("M", false, 0, 10_000),
              router("A", true, 1, 1000),
              router("B", true, 1, 40_000)),
          List.of(
              new Network.Link(0, 1, 10_000),
              new Network.Link(1, 2, 1000),
              new Network.Link(1, 3, 40_000)),
          List.of(),
          0,
          List.of());
  static final List<Elimination> KILLS =
      List.of(
          SmallMatch.kill(1, 1, 2, 3), SmallMatch.kill(2, 2, 0, 2), SmallMatch.kill(4, 3, 0, 1));
  static final Knobs PLACED = placed();

  private PaperTree() {}

  /** The first seed that places the clients as drawn above. */
  private static Knobs placed() {
    SmallMatch match = SmallMatch.of(KILLS, SpectatorSettings.STAY, List::of, List::of);
    for (int seed = 0; seed < 500; seed++) {
      Knobs knobs = Knobs.NONE.with("network.access_delay_ms", 5).with("network.seed", seed);
      Tree tree = knobs.run(NETWORK, match).tree();
      if (IntStream.range(0, 4)
          .allMatch(
              player ->
                  tree.name(tree.parent(tree.client(player))).equals(player < 2 ? "A" : "B"))) {
        return knobs;
      }
    }
    throw new AssertionError("no seed places players 0 and 1 at A, and 2 and 3 at B");
  }

  static Network.Router router(String name, boolean edge, int parent, long delayUs) {
    return new Network.Router(name, edge, Double.NaN, Double.NaN, parent, delayUs, edge ? 1 : 0);
  }
}
