package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.engine.SmallMatch.Draw;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Small random networks, matches and settings, rich in ties and edge cases. */
final class RandomCases {
  // Round values, so that Interests, Data, cache expiry and joins often meet at one instant.
  private static final int[] DELAYS_US = {0, 0, 1000, 1000, 2000, 5000, 10_000, 25_000, 60_000};
  private static final int[] OFFSETS_US = {0, 99_999, 100_000, 299_999, 300_000, 999_999};

  private RandomCases() {}

  /** A random connected graph, routed by Bellman-Ford from a random router. */
  static Network network(SplittableRandom random) {
    int size = 1 + random.nextInt(9);
    List<Network.Link> links = new ArrayList<>();
    boolean loops = random.nextBoolean();
    for (int b = 1; b < size; b++) {
      int tied = random.nextInt(b);
      for (int a = 0; a < b; a++) {
        if (a == tied || (loops && random.nextInt(4) == 0)) {
          links.add(
              new Network.Link(
                  a,
                  b,
                  random.nextInt(5) == 0
                      ? random.nextInt(40_000)
                      : DELAYS_US[random.nextInt(DELAYS_US.length)]));
        }
      }
    }
    int server = random.nextInt(size);
    long[] distanceUs = new long[size];
    int[] parent = new int[size];
    Arrays.fill(distanceUs, Long.MAX_VALUE / 2);
    distanceUs[server] = 0;
    parent[server] = Network.NO_PARENT;
    for (int round = 0; round < size; round++) {
      for (Network.Link link : links) {
        for (int from : new int[] {link.a(), link.b()}) {
          int to = link.a() + link.b() - from;
          if (distanceUs[from] + link.delayUs() < distanceUs[to]) {
            distanceUs[to] = distanceUs[from] + link.delayUs();
            parent[to] = from;
          }
        }
      }
    }
    int surelyEdge = random.nextInt(size);
    List<Network.Router> routers = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      int weight = i == surelyEdge ? 1 : random.nextInt(3);
      routers.add(
          new Network.Router(
              "r" + i,
              weight > 0,
              Double.NaN,
              Double.NaN,
              parent[i],
              i == server ? 0 : distanceUs[i] - distanceUs[parent[i]],
              weight));
    }
    return new Network("random", "", routers, links, List.of(), server, List.of());
  }

  static SpectatorSettings leaving(int afterS) {
    return new SpectatorSettings(OptionalInt.of(afterS));
  }

  static SmallMatch match(SplittableRandom random, SpectatorSettings spectators) {
    boolean lengthy = random.nextInt(12) == 0;
    List<Elimination> kills = kills(random, 2 + random.nextInt(lengthy ? 5 : 11), lengthy ? 80 : 4);
    SmallMatch match =
        SmallMatch.of(kills, spectators, () -> draws(random, 4), () -> draws(random, 2))
            .at(walk(random));
    return random.nextInt(3) > 0
        ? match
        : match.with(
            Background.mix(
                List.of(new Noise()),
                random.nextLong(),
                match.record().durationS() * SmallMatch.SECOND_US));
  }

  /** Spectators may leave, and their copies may come later than the player's. */
  static SmallMatch matchWithGap(SplittableRandom random) {
    SpectatorSettings spectators =
        random.nextInt(3) == 0 ? leaving(random.nextInt(6)) : SpectatorSettings.STAY;
    return match(random, spectators).withGap(List.of(0, 0, 10, 100_000).get(random.nextInt(4)));
  }

  /** Players mostly stand, and often on a cell's edge or exactly a radius apart. */
  private static BiFunction<Integer, Integer, int[]> walk(SplittableRandom random) {
    int[] place = new int[2];
    int spanMm = AreaReference.SPAN_M * 1000;
    return (player, second) -> {
      if (second == 0 || random.nextInt(4) == 0) {
        int stepMm = random.nextBoolean() ? 50_000 : 1;
        Arrays.setAll(place, axis -> random.nextInt(-spanMm / 4, spanMm) / stepMm * stepMm);
      }
      return place;
    };
  }

  /** Several eliminations may fall in one second. */
  static List<Elimination> kills(SplittableRandom random, int players, int gapS) {
    List<Integer> alive = new ArrayList<>(IntStream.range(0, players).boxed().toList());
    List<Elimination> kills = new ArrayList<>();
    for (int timeS = 1; alive.size() > 1; ) {
      timeS += random.nextInt(gapS);
      int victim = alive.remove(random.nextInt(alive.size()));
      kills.add(
          SmallMatch.kill(timeS, victim, alive.get(random.nextInt(alive.size())), alive.size()));
    }
    return kills;
  }

  private static List<Draw> draws(SplittableRandom random, int fewerThan) {
    List<Draw> draws = new ArrayList<>();
    for (int left = random.nextInt(fewerThan); left > 0; left--) {
      int payloadBytes =
          switch (random.nextInt(4)) {
            case 0 -> 1 + random.nextInt(3);
            case 1 -> 1472 - random.nextInt(130);
            default -> 1 + random.nextInt(1472);
          };
      draws.add(
          new Draw(
              random.nextBoolean()
                  ? OFFSETS_US[random.nextInt(OFFSETS_US.length)]
                  : random.nextInt(1_000_000),
              payloadBytes));
    }
    return draws;
  }

  static Knobs knobs(SplittableRandom random) {
    Knobs knobs =
        Knobs.NONE
            .with("network.seed", random.nextInt(1000))
            .with("network.access_delay_ms", List.of("0", "1", "5", "12.5").get(random.nextInt(4)));
    for (String choices :
        List.of(
            "leave_after_s 0 1 3 100",
            "join_delay_s 0 0.3 1 1.1 2.3",
            "shared_share 0 0.37 0.5 0.35 1",
            "multicast.report_bytes 0 61",
            "multicast.join_bytes 0 83",
            "multicast.refresh_s 1 2 7",
            "relay.subscribe_bytes 0 97",
            "ndn.signature digest ed25519 ecdsa rsa",
            "ndn.face ethernet",
            "ndn.lead_s 0 0 0.001 0.01 0.02 0.5",
            "ndn.cache_s 0 0 0.001 0.002 0.005 0.02",
            "ndn.refresh_s 0.1 0.4 1 2.7",
            "ndn.only_watched true",
            "ndn.name_bytes 5 64 240",
            "ndn.forwarder nfd nfd",
            "audience.viewers 1 4 15",
            "audience.switch_mean_s 1 3",
            "interest.radius_m 50 150",
            "interest.cell_m 100 250 1000",
            "interest.nearby_share 0 0.35 1",
            "interest.tick_hz 1 3",
            "multicast.leave_delay_s 0 0.3 1 1.1 4.5",
            "multicast.robustness 1 3",
            "multicast.query_bytes 0 71")) {
      String[] words = choices.split(" ", -1);
      // Choice 0 keeps the default.
      int choice = random.nextInt(words.length);
      knobs = choice == 0 ? knobs : knobs.with(words[0], words[choice]);
    }
    return knobs;
  }
}
