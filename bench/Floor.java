import java.util.List;
import org.stormtrace.runner.Scenario;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;

/**
 * Starts Java, plays battles and makes their packets on one thread, and writes only their count.
 * Takes {@code matches COUNT [KEY=VALUE...]} or {@code background SPEC SECONDS}.
 */
public final class Floor {
  private Floor() {}

  public static void main(String[] args) {
    System.out.println(
        args[0].equals("matches")
            ? matches(Integer.parseInt(args[1]), List.of(args).subList(2, args.length))
            : background(args[1], Long.parseLong(args[2])));
  }

  private static long matches(int count, List<String> settings) {
    Scenario scenario = Scenario.defaults();
    for (String setting : settings) {
      String[] keyAndValue = setting.split("=", 2);
      scenario = scenario.with(keyAndValue[0], keyAndValue[1]);
    }
    long[] packets = {0};
    for (int match = 0; match < count; match++) {
      scenario.simulate(match).packets(batch -> packets[0] += batch.size());
    }
    return packets[0];
  }

  private static long background(String spec, long seconds) {
    Background game =
        Background.mix(
            List.of(BackgroundModels.resolve(spec, List.of()).source()), 1, seconds * 1_000_000);
    long count = 0;
    try (BackgroundPackets packets = game.packets()) {
      while (packets.next()) {
        count++;
      }
    }
    return count;
  }
}
