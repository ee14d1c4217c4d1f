package org.stormtrace.traffic.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.plugin.PluginException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Battles;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.spectators.SpectatorSettings;

class CheckedTrafficTest {
  private static final MatchRecord MATCH = Battles.play(4, SpectatorSettings.STAY, 1);

  /** A view has so many packets a second, and then a client has one at the second's start. */
  private record Steady(String name, int offsetUs, int bytes, int packets)
      implements TrafficModel, TrafficModel.Run {
    @Override
    public Run start(MatchRecord match, long seed) {
      return this;
    }

    @Override
    public void up(int player, int second, State state, Packets out) {
      out.add(0, 10);
    }

    @Override
    public void down(int view, int second, Activity activity, Packets out) {
      for (int i = 0; i < packets; i++) {
        out.add(offsetUs - i, bytes);
      }
    }
  }

  private static CheckedTraffic checked(TrafficModel model) {
    return new CheckedTraffic(
        new Provided<>(model, new PluginStamp("traffic model", model.name(), ""), "my.jar"));
  }

  @Test
  void aModelsPacketsAreSortedAndCopiedToSpectators() {
    List<Long> timesUs = new ArrayList<>();
    ServerLoad load = new ServerLoad(MATCH.durationS());
    MatchTraffic.generate(
        MATCH,
        checked(new Steady("steady", 999_999, 1472, 3)),
        5,
        new Seeds(1),
        batch -> {
          load.accept(batch);
          for (int row = 0; row < batch.size(); row++) {
            timesUs.add(batch.timeUs(row));
          }
        });

    assertThat(timesUs).isSorted();
    assertThat(load.totalBytes(Direction.DOWN)).isEqualTo(4L * MATCH.durationS() * 3 * 1472);
    assertThat(load.totalBytes(Direction.UP)).isEqualTo(4L * MATCH.durationS() * 10);
  }

  @Test
  void packetsThatWereKeptFromAnEarlierCallAreRefused() {
    record Hoarder(String name, List<Packets> kept) implements TrafficModel, TrafficModel.Run {
      @Override
      public Run start(MatchRecord match, long seed) {
        return this;
      }

      @Override
      public void up(int player, int second, State state, Packets out) {
        kept.add(out);
      }

      @Override
      public void down(int view, int second, Activity activity, Packets out) {
        kept.get(0).add(0, 1);
      }
    }
    TrafficModel model = checked(new Hoarder("hoarder", new ArrayList<>()));

    assertThatThrownBy(() -> MatchTraffic.generate(MATCH, model, 5, new Seeds(1), batch -> {}))
        .hasMessageContainingAll("'hoarder' failed for view 0", "for an earlier call");
  }

  @ParameterizedTest
  @CsvSource({
    "1000000, 1, 1, an offset of 1000000 us",
    "-1, 1, 1, an offset of -1 us",
    "0, 0, 1, 'bytes, not 0'",
    "0, 1473, 1, 'bytes, not 1473'",
    "20000, 1, 10001, at most 10000 packets"
  })
  void aPacketThatCannotBeIsRefusedByName(int offsetUs, int bytes, int packets, String fault) {
    TrafficModel model = checked(new Steady("steady", offsetUs, bytes, packets));

    assertThatThrownBy(() -> MatchTraffic.generate(MATCH, model, 5, new Seeds(1), batch -> {}))
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll(
            "the traffic model 'steady' failed for view 0 at second 0",
            fault,
            "(CheckedTrafficTest.java:");
  }
}
