package org.stormtrace.experiment.fleet;

import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import org.stormtrace.base.store.OutputFile;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.FleetLoad;
import org.stormtrace.experiment.fleet.load.Starts;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.traffic.Direction;

/** Writes a fleet's CSV tables. */
public final class FleetTables {
  public static final String LOAD_FILE = "load.csv";
  public static final String LINK_FILE = "link.csv";
  public static final String MATCHES_FILE = "matches.csv";

  private static final int BLOCK_CHARS = 1 << 20;

  private FleetTables() {}

  static void write(OutputFolder folder, FleetLoad load, Starts starts, Settings scenario) {
    long[] egress = load.bytes().of(Direction.DOWN);
    long[] ingress = load.bytes().of(Direction.UP);
    write(
        folder.create(LOAD_FILE),
        "time_s,matches,clients,egress_bytes,ingress_bytes",
        egress.length,
        at -> new long[] {at, load.matches()[at], load.clients()[at], egress[at], ingress[at]});
    write(
        folder.create(MATCHES_FILE),
        "start_s,phase_us,duration_s,match,seed",
        starts.count(),
        at ->
            new long[] {
              starts.second(at),
              starts.phaseUs(at),
              starts.lengthS(at),
              scenario.firstMatch() + starts.match(at),
              scenario.seed()
            });
  }

  static void writeLink(OutputFolder folder, BothWays wireBytes) {
    long[] egress = wireBytes.of(Direction.DOWN);
    long[] ingress = wireBytes.of(Direction.UP);
    write(
        folder.create(LINK_FILE),
        "time_s,egress_wire_bytes,ingress_wire_bytes",
        egress.length,
        second -> new long[] {second, egress[second], ingress[second]});
  }

  private static void write(OutputFile file, String header, int rows, IntFunction<long[]> cells) {
    StringBuilder block = new StringBuilder(header).append('\n');
    for (int row = 0; row < rows; row++) {
      for (long cell : cells.apply(row)) {
        block.append(cell).append(',');
      }
      block.setCharAt(block.length() - 1, '\n');
      if (block.length() >= BLOCK_CHARS) {
        file.write(block.toString().getBytes(StandardCharsets.UTF_8));
        block.setLength(0);
      }
    }
    file.write(block.toString().getBytes(StandardCharsets.UTF_8));
  }
}
