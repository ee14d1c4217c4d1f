package org.stormtrace.fit.hmm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.store.StoredBackground;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.capture.conversation.PacketSeries;
import org.stormtrace.capture.tables.PacketCells;
import org.stormtrace.capture.tables.PacketLog;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Service;

/** Reads the tables on which a model can be trained. */
final class PacketTables {
  private PacketTables() {}

  /** As {@link TrainingInput#ofTable}. */
  static PacketSeries read(Path input, @Nullable String source) {
    String name = String.valueOf(input.getFileName()).toLowerCase(Locale.ROOT);
    if (Files.isDirectory(input)) {
      return Stream.of("background.parquet", "background.csv")
              .anyMatch(table -> Files.exists(input.resolve(table)))
          ? storedBackground(input, source)
          : storedMatch(input, source);
    }
    if (name.endsWith(".parquet") && Files.exists(input)) {
      Path folder = input.resolveSibling(".");
      return switch (name) {
        case "background.parquet" -> storedBackground(folder, source);
        case "packets.parquet" -> storedMatch(folder, source);
        default ->
            throw new BadInputException(
                input
                    + ": Parquet is read only under its own name, in the folder that stormtrace"
                    + " wrote");
      };
    }
    try (TableReader table = open(input)) {
      return table.column("time_us") >= 0 && table.column("direction") >= 0
          ? ownTable(input, table, source)
          : packetLog(input, table, source);
    }
  }

  private static TableReader open(Path file) {
    try {
      return TableReader.open(file, "time_us", "direction", "payload_bytes");
    } catch (BadInputException notOurs) {
      try {
        return PacketLog.open(file);
      } catch (BadInputException notALog) {
        throw notOurs.getCause() instanceof IOException
            ? notOurs
            : new BadInputException(
                notOurs.getMessage()
                    + "; a packet log needs time, in/out and payload-size instead, and Wireshark's"
                    + " export its default columns",
                notALog);
      }
    }
  }

  private static PacketSeries storedBackground(Path folder, @Nullable String source) {
    Background background = StoredBackground.open(folder);
    List<String> names = background.services().stream().map(Service::name).toList();
    int wanted = names.indexOf(choose(folder, source, names));
    PacketSeries series = new PacketSeries();
    try (BackgroundPackets packets = background.packets()) {
      while (packets.next()) {
        if (packets.source() == wanted) {
          boolean down = packets.direction() == Direction.DOWN;
          series.add(packets.timeUs(), packets.flow(), down, packets.payloadBytes());
        }
      }
    }
    return series;
  }

  private static PacketSeries storedMatch(Path folder, @Nullable String source) {
    if (!ResultStore.has(folder, ResultKind.BUNDLE)) {
      throw new BadInputException(
          folder
              + ": holds no packet table; name a table, or the folder of one match or background"
              + " run");
    }
    choose(folder, source, List.of());
    PacketSeries series = new PacketSeries();
    StoredBundle.open(folder)
        .packets(
            batch -> {
              for (int i = 0; i < batch.size(); i++) {
                boolean down = batch.direction(i) == Direction.DOWN;
                series.add(batch.timeUs(i), batch.player(i), down, batch.payloadBytes(i));
              }
            });
    return series;
  }

  private static PacketSeries ownTable(Path file, TableReader table, @Nullable String source) {
    int time = table.column("time_us");
    int direction = table.column("direction");
    int bytes = table.column("payload_bytes");
    int sourceColumn = table.column("source");
    int flow = table.column("flow") >= 0 ? table.column("flow") : table.column("player");
    if (flow < 0) {
      throw new BadInputException(file + ": needs a column flow or player, to tell clients apart");
    }
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    PacketSeries series = new PacketSeries();
    while (table.next()) {
      String name = table.text(sourceColumn);
      if (sourceColumn >= 0 && name.isEmpty()) {
        throw table.error(sourceColumn, "a name is missing");
      }
      if (sourceColumn >= 0 && names.add(name) && names.size() > Background.MAX_SOURCES) {
        throw table.error(sourceColumn, "more than " + Background.MAX_SOURCES + " sources");
      }
      if (source == null || source.equalsIgnoreCase(name)) {
        series.add(
            PacketCells.timeUs(table, time),
            (int) table.wholeNumber(flow, 0, Integer.MAX_VALUE),
            PacketCells.isDown(table, direction, "up", "down"),
            PacketCells.payloadBytes(table, bytes));
      }
    }
    choose(file, source, List.copyOf(names));
    return series;
  }

  private static PacketSeries packetLog(Path file, TableReader table, @Nullable String source) {
    choose(file, source, List.of());
    return PacketLog.read(file, table).packets();
  }

  private static String choose(Path input, @Nullable String source, List<String> names) {
    if (source != null && names.isEmpty()) {
      throw new Refusal(input + ": names no sources", "leave out %s", Choice.SOURCE);
    }
    if (source != null) {
      return names.stream()
          .filter(source::equalsIgnoreCase)
          .findFirst()
          .orElseThrow(
              () -> new BadInputException(input + ": " + Names.unknown("source", source, names)));
    }
    if (names.size() > 1) {
      throw new Refusal(
          input
              + ": holds several sources: "
              + names.stream().map(Names::quote).collect(Collectors.joining(", ")),
          "choose one with %s",
          Choice.SOURCE);
    }
    return names.isEmpty() ? "" : names.get(0);
  }
}
