package org.stormtrace.live.result;

import java.util.List;
import java.util.Map;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.study.experience.ClassSummary;
import org.stormtrace.study.result.Recipe;

/**
 * {@code live.json}: what was played, and what was measured. It holds no address and no key.
 *
 * @param recipe makes the match again
 * @param partial whether the run, or some host's part in it, ended early
 * @param keptUp false if the tool itself was late or dropped packets
 * @param clockErrorMs the most by which any one-way delay may be wrong through the clocks
 * @param shared the packets down that went by multicast or NDN, counted for each receiver
 * @param padded the packets that were sent with more bytes than the table has, to hold the header
 * @param surplus the received packets that nobody was owed, such as duplicates
 * @param measures the network's delay and loss: {@code down}, {@code up}, and those of any
 *     background
 */
public record LiveFile(
    Recipe recipe,
    List<PluginStamp> plugins,
    Played played,
    boolean partial,
    boolean keptUp,
    List<String> warnings,
    double clockErrorMs,
    long shared,
    long padded,
    long surplus,
    List<Double> percents,
    Map<String, DelaySummary> measures,
    EndSummary server,
    List<Host> hosts) {

  public LiveFile {
    Check.that(
        measures.containsKey("down") && measures.containsKey("up"),
        "measures",
        "must have down and up");
    Check.that(!hosts.isEmpty(), "hosts", "lists no host");
    DelaySummary.checkPercents(percents);
    measures.forEach((name, delay) -> delay.checkQuantiles("measures." + name, percents));
  }

  /**
   * What was played.
   *
   * @param toS where the run was meant to end
   * @param endS where the measurements end
   * @param players those of the match
   * @param isWhole whether all clients played the whole match
   * @param flags those of {@code live local} or {@code live serve} that play the same again
   */
  public record Played(
      LiveScheme scheme,
      double fromS,
      double toS,
      double endS,
      int players,
      String clients,
      boolean isWhole,
      List<String> flags) {
    /** The match time that was played, in words. */
    public String stretch() {
      return "from %s s to %s s"
          .formatted(Numbers.text(fromS), Numbers.text(Numbers.round(endS, 3)));
    }
  }

  /**
   * One client host.
   *
   * @param name stands in the column {@code access} of the tables
   * @param endS where its measurements end
   * @param clockDriftPpm how much faster its clock ran than the server's
   */
  public record Host(
      String name,
      String clients,
      double endS,
      double clockErrorMs,
      double clockDriftPpm,
      EndSummary tool,
      ClassSummary players) {}

  public static LiveFile read(StoredFolder stored) {
    return Binder.readFigures(stored.manifest(), LiveFile.class, stored.formatVersion());
  }
}
