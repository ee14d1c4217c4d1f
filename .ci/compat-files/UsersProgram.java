import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.stormtrace.base.BadInputException;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.bundle.Trace;
import org.stormtrace.runner.Match;
import org.stormtrace.runner.Scenario;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * What a user of the release may have written: a background source, and code that reads a match
 * through the stable API. {@code write SCENARIO FOLDER} simulates and stores a match, {@code open
 * BUNDLE} reads one back, and both print all that they can see of it.
 */
public final class UsersProgram {
  public static void main(String[] args) {
    if (args[0].equals("open")) {
      print(Bundle.open(Path.of(args[1])));
      return;
    }
    Match match =
        Scenario.read(Path.of(args[1]))
            .withSeed(11)
            .withPlayers(10)
            .with("spectators.leave_after_s", "5")
            .withBackground("quake3:players=2")
            .withBackground(new Heartbeat())
            .simulate(3);
    print(new OwnTrace(match));
    System.out.println("written to " + match.write(Path.of(args[2])).getFileName());
    try {
      Scenario.defaults().withPlayers(1).simulate(0);
      throw new AssertionError("a match of one player was accepted");
    } catch (BadInputException e) {
      System.out.println("a match of one player is refused");
    }
  }

  /** Four UDP packets a second, each answered over TCP. */
  private static final class Heartbeat implements BackgroundSource {
    @Override
    public Service service() {
      return new Service("heartbeat", 9000);
    }

    @Override
    public Run start(long seed) {
      Random random = new Random(seed);
      long[] nextUs = {0};
      return (untilUs, out) -> {
        for (; nextUs[0] < untilUs; nextUs[0] += 250_000) {
          int sent = (int) (nextUs[0] / 250_000);
          out.udp(nextUs[0], 0, Direction.UP, 32 + random.nextInt(32));
          out.tcp(nextUs[0] + 900, 1, Direction.DOWN, 8, Ip.PSH | Ip.ACK, 1 + 8 * sent, 1);
        }
      };
    }
  }

  /**
   * Users may implement Trace too, so neither it nor a type above it may gain an abstract method.
   */
  private record OwnTrace(
      long seed,
      int index,
      MatchRecord record,
      boolean hasPackets,
      Background background,
      Match match)
      implements Trace {
    OwnTrace(Match of) {
      this(of.seed(), of.index(), of.record(), of.hasPackets(), of.background(), of);
    }

    @Override
    public void packets(PacketSink sink) {
      match.packets(sink);
    }

    // The releases' Trace requires this method. .ci/compat deletes it to compile against this
    // build.
    public org.stormtrace.mapdata.MapPack mapPack() {
      return null;
    }
  }

  private static void print(Trace trace) {
    System.out.println("seed " + trace.seed() + ", match " + trace.index());
    System.out.println("packets " + trace.hasPackets());
    printRecord(trace.record());
    printPackets(trace);
    printBackground(trace);
  }

  private static void printRecord(MatchRecord match) {
    line("match", match.players(), match.durationS(), match.winner(), match.mapWidthM());
    line("alive", Arrays.toString(match.aliveBySecond()));
    line("spectators", Arrays.toString(match.spectatorsBySecond()));
    for (var eye : match.eyes()) {
      line("eye", eye.number(), eye.announcedS(), eye.shrinkStartS(), eye.shrinkEndS());
      line("circle", eye.xM(), eye.yM(), eye.radiusM());
    }
    for (var out : match.eliminations()) {
      line("out", out.timeS(), out.victim(), out.killer(), out.xM(), out.yM(), out.alive());
    }
    for (var span : match.spectating()) {
      line("watches", span.player(), span.watched(), span.fromS(), span.toS());
    }
    for (Track track : match.tracks()) {
      CRC32 crc = new CRC32();
      for (int s = 0; s <= track.lastSecond(); s++) {
        add(crc, track.xM(s), track.yM(s), track.xMm(s), track.yMm(s), track.mode(s));
      }
      line("track", track.lastSecond(), crc.getValue());
    }
  }

  private static void printPackets(Trace trace) {
    CRC32 crc = new CRC32();
    trace.packets(
        batch -> {
          for (int i = 0; i < batch.size(); i++) {
            add(crc, batch.timeUs(i), batch.player(i), batch.direction(i), batch.payloadBytes(i));
            add(crc, batch.state(i), batch.activity(i), batch.view(i), batch.viewSeq(i));
          }
        });
    line("packets", crc.getValue());
  }

  private static void printBackground(Trace trace) {
    for (Service service : trace.background().services()) {
      line("service", service.name(), service.serverPort(), service.upPrefixHex());
    }
    CRC32 crc = new CRC32();
    try (BackgroundPackets next = trace.background().packets()) {
      while (next.next()) {
        add(crc, next.timeUs(), next.source(), next.flow(), next.direction(), next.protocol());
        add(crc, next.payloadBytes(), next.ipBytes(), next.frameBytes());
        add(crc, next.tcpFlags(), next.tcpSeq(), next.tcpAck());
      }
    }
    line("background", crc.getValue());
  }

  private static void line(String label, Object... values) {
    System.out.println(label + " " + Arrays.toString(values));
  }

  private static void add(CRC32 crc, Object... values) {
    crc.update(Arrays.toString(values).getBytes());
  }
}
