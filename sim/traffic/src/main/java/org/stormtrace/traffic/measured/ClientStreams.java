package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel.Packets;
import org.stormtrace.traffic.engine.SecondOfPackets;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Track;

/** The fitted streams to the server, one for each client. */
final class ClientStreams {
  private static final class SizeTables {
    final int smallUpToBytes;
    final int[] afterSmall;
    final int[] afterLarge;

    SizeTables(Upstream.Sizes sizes, int step) {
      smallUpToBytes = sizes.smallUpToBytes();
      afterSmall = sizes.afterSmall().table(step);
      afterLarge = sizes.afterLarge().table(step);
    }
  }

  private final List<Track> tracks;
  private final Levels levels;
  private final double fastSd;
  private final double slowSd;
  private final int[][] gapUsByLevel;
  private final double[] packetsPerSByLevel;
  private final double[] openingGapFactors;
  private final SizeTables play;
  private final SizeTables spectate;
  private final Bursts bursts;
  private final StratifiedSampler deck = new StratifiedSampler();
  private final Client[] clients;

  private final class Client {
    final UniformRandomProvider random;
    final Levels.Drift drift;
    // From the start of the second that is drawn next.
    int nextUs;
    int lastBytes;

    Client(Seeds seeds, double meanGapUs) {
      random = seeds.child("packets").random();
      drift = levels.new Drift(seeds.child("level"));
      nextUs = (int) (random.nextDouble() * meanGapUs);
    }
  }

  ClientStreams(MeasuredTraffic traffic, MatchRecord match, Seeds seeds) {
    Upstream model = traffic.up();
    tracks = match.tracks();
    levels =
        new Levels(model.levels().stream().map(Upstream.Level::share).toList(), model.memory());
    fastSd = Math.sqrt(model.memory().fastShare());
    slowSd = Math.sqrt(1 - model.memory().fastShare());
    gapUsByLevel =
        model.levels().stream().map(level -> level.gapUs().table(1)).toArray(int[][]::new);
    packetsPerSByLevel =
        model.levels().stream()
            .mapToDouble(level -> SecondOfPackets.MICROS / level.gapUs().mean(1))
            .toArray();
    openingGapFactors =
        Arrays.stream(traffic.stageBySecond())
            .mapToDouble(stage -> traffic.opening().get(stage).upGapFactor())
            .toArray();
    play = new SizeTables(model.play(), model.lattice().stepBytes());
    spectate = new SizeTables(model.spectate(), model.lattice().stepBytes());
    bursts = new Bursts(model.death(), model.lattice(), match.players());
    double meanGapUs = SecondOfPackets.MICROS / model.packetsPerS();
    clients = new Client[match.players()];
    Arrays.setAll(clients, player -> new Client(seeds.child(player).child("up"), meanGapUs));
  }

  void draw(int player, int second, State state, Packets out) {
    Client client = clients[player];
    Track track = tracks.get(player);
    // A passenger on the bus has no moves to report either.
    SizeTables sizes = state == State.PLAY && track.mode(second) != Mode.BUS ? play : spectate;
    int level = levels.of(client.drift.next(fastSd, slowSd));
    double gapFactor = second < openingGapFactors.length ? openingGapFactors[second] : 1;
    deck.reset(packetsPerSByLevel[level] / gapFactor);
    send(client, gapUsByLevel[level], Math.round(gapFactor * 65_536), sizes, out);
    if (second == track.lastSecond()) {
      bursts.start(player, second, 1, client.random);
    }
    bursts.emit(player, second, client.random, out);
  }

  private void send(Client client, int[] gapUs, long gapFactor, SizeTables sizes, Packets out) {
    int nextUs = client.nextUs;
    int bytes = client.lastBytes;
    while (nextUs < SecondOfPackets.MICROS) {
      long bits = client.random.nextLong();
      int slot = (int) (bits >>> StratifiedSampler.BITS) & Distribution.TABLE_MASK;
      // Both are read, so that the choice needs no branch, which would often be mispredicted.
      int afterSmall = sizes.afterSmall[slot];
      int afterLarge = sizes.afterLarge[slot];
      bytes = afterSmall + ((afterLarge - afterSmall) & ((sizes.smallUpToBytes - bytes) >> 31));
      out.add(nextUs, bytes);
      nextUs += (int) ((gapUs[deck.deal(bits)] * gapFactor) >>> 16);
    }
    client.nextUs = nextUs - SecondOfPackets.MICROS;
    client.lastBytes = bytes;
  }
}
