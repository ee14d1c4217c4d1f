package org.stormtrace.study.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.PacketNetwork;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Tier;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Without loss, the delay engine puts on each link the bytes that the study counts. */
class DelayBytesTest {
  private record Case(int seed, Network network, SmallMatch match, Knobs knobs) {
    static Case of(int seed) {
      SplittableRandom random = new SplittableRandom(seed);
      SmallMatch match = RandomCases.matchWithGap(random);
      return new Case(seed, RandomCases.network(random), match, RandomCases.knobs(random));
    }

    String name(String scheme) {
      return "seed " + seed + ", " + scheme + ", " + knobs.typed();
    }
  }

  @Test
  void onUnlimitedLinksEverySchemeAgreesToTheByte() {
    for (int seed = 0; seed < Tier.cases(20, 150); seed++) {
      Case at = Case.of(seed);
      MatchResult result = at.knobs().with("latency", true).run(at.network(), at.match());
      for (String scheme : BuiltInSchemes.NAMES) {
        checkNoLoss(at.name(scheme), result, scheme);
        checkBytes(at.name(scheme), result, scheme);
      }
    }
  }

  @Full
  @Test
  void queuesChangeNoBytesUnlessNdnForwardsAgainOrItsCachesExpire() {
    int ndnCases = 0;
    for (int seed = 1000; seed < 1150; seed++) {
      Case at = Case.of(seed);
      SplittableRandom random = new SplittableRandom(-seed);
      Knobs knobs =
          at.knobs()
              .with("latency", true)
              .with("network.queue_packets", Capacity.MAX_QUEUE_PACKETS);
      for (String link : List.of("server", "access", "default")) {
        if (random.nextInt(4) > 0) {
          knobs = knobs.with("network." + link + "_bps", 50_000 << random.nextInt(10));
        }
      }
      if (random.nextBoolean()) {
        knobs = knobs.with("ndn.forwarder", "ideal").with("ndn.cache_s", 1);
      }
      MatchResult result = knobs.run(at.network(), at.match());
      // An Interest that comes to an expired cache is answered later than the cache lasts.
      boolean ndnAsksOnce =
          knobs.text("ndn.forwarder").equals("ideal")
              && result.inTransit().get("ndn").delays().of(DelayKind.DOWN).maxMs() * 1000
                  < knobs.micros("ndn.cache_s");
      ndnCases += ndnAsksOnce ? 1 : 0;
      for (String scheme : BuiltInSchemes.NAMES) {
        checkNoLoss(at.name(scheme), result, scheme);
        if (ndnAsksOnce || !scheme.equals("ndn")) {
          checkBytes(at.name(scheme), result, scheme);
        }
      }
    }
    assertThat(ndnCases).isGreaterThan(40);
  }

  @Test
  void anInterestThatQueuesForLongerThanACacheLastsFetchesItsDataAgain() {
    // At 10 kbit/s each input takes 1.2 s, so only player 2's Interests are ever that late.
    SmallMatch all =
        SmallMatch.of(
            PaperTree.KILLS,
            SpectatorSettings.STAY,
            () -> List.of(new Draw(500_000, 100)),
            () -> List.of(new Draw(400_000, 1472)));
    SmallMatch match =
        new SmallMatch(
            all.record(),
            all.table().stream().filter(row -> !row.up() || row.player() == 2).toList(),
            all.background());
    Knobs knobs = PaperTree.PLACED.with("latency", true).with("network.access_bps", 10_000);
    MatchResult result = knobs.run(PaperTree.NETWORK, match);
    // View 2 in second 1, and view 0 in seconds 2 and 3. Data is 193 + 42 bytes.
    assertThat(result.inTransit().get("ndn").network().downBytes()[Tree.SERVER_LINK])
        .isEqualTo(result.load("ndn").downBytes(Tree.SERVER_LINK) + 3 * 235);
  }

  @Test
  void aTapSeesTheServersBytesAsFramesInTimeOrder() {
    for (int seed = 2000; seed < 2040; seed++) {
      Case at = Case.of(seed);
      // The tap ignores rates, even those that would lose nearly everything.
      Knobs knobs =
          at.knobs()
              .with("network.server_bps", 10_000)
              .with("network.access_bps", 10_000)
              .with("network.queue_packets", 0);
      Comparison study = knobs.study(at.network());
      MatchResult result = study.run(at.match(), share -> {});
      for (String scheme : BuiltInSchemes.NAMES) {
        Meter down = new Meter();
        Meter up = new Meter();
        DelayEngine.tapServerLink(
            study, study.packetScheme(scheme).orElseThrow(), at.match(), down, up, share -> {});
        Load load = result.load(scheme);
        assertThat(new long[] {down.totalBytes, up.totalBytes, down.faults, up.faults})
            .as(at.name(scheme))
            .containsExactly(
                load.downBytes(Tree.SERVER_LINK), load.upBytes(Tree.SERVER_LINK), 0, 0);
      }
    }
  }

  /** A fault is a frame that is out of order, or of a size that no frame has. */
  private static final class Meter implements FifoLink.Tap {
    long totalBytes;
    int faults;
    private long lastPs = Long.MIN_VALUE;

    @Override
    public void frame(long timePs, int bytes) {
      faults += timePs < lastPs || bytes <= 14 || bytes > 1514 ? 1 : 0;
      lastPs = timePs;
      totalBytes += bytes;
    }
  }

  private static void checkNoLoss(String name, MatchResult result, String scheme) {
    for (DelayKind measure : DelayKind.values()) {
      assertThat(result.inTransit().get(scheme).delays().of(measure).lost())
          .as("lost, %s: %s", measure, name)
          .isZero();
    }
  }

  private static void checkBytes(String name, MatchResult result, String scheme) {
    Load load = result.load(scheme);
    PacketNetwork packetNetwork = result.inTransit().get(scheme).network();
    int nodes = result.tree().nodes();
    assertThat(LongStream.of(packetNetwork.downBytes()).skip(1).toArray())
        .as("down: %s", name)
        .isEqualTo(IntStream.range(1, nodes).mapToLong(load::downBytes).toArray());
    assertThat(LongStream.of(packetNetwork.upBytes()).skip(1).toArray())
        .as("up: %s", name)
        .isEqualTo(IntStream.range(1, nodes).mapToLong(load::upBytes).toArray());
  }
}
