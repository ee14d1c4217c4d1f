package org.stormtrace.capture.tables;

import static org.stormtrace.base.text.Words.grouped;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.capture.conversation.ClockCheck;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.capture.conversation.ConversationBuilder;
import org.stormtrace.capture.flows.FlowListing;
import org.stormtrace.capture.flows.FlowTable;

/** A bundle's {@code packets.csv} as a capture at the server, with a flow for each player. */
public final class PlayerTable {
  public static final List<String> COLUMNS =
      List.of("time_us", "player", "direction", "payload_bytes");

  private static final String REASON = "the table says which way each packet went";

  private interface Rows {
    void add(long timeUs, int player, boolean down, int payloadBytes);
  }

  private final Path file;
  private final Map<Integer, TableFlow> flows = new LinkedHashMap<>();
  private final ClockCheck clock = new ClockCheck();

  /** Busiest first. */
  private final List<Map.Entry<Integer, TableFlow>> ranked;

  /** Reads all the rows. */
  public PlayerTable(Path file, TableReader table) {
    this.file = file;
    forEachRow(
        table,
        (timeUs, player, down, bytes) -> {
          flows.computeIfAbsent(player, unused -> new TableFlow()).add(timeUs, down, bytes);
          clock.add(timeUs);
          if (flows.size() > FlowTable.MAX_FLOWS) {
            throw table.error("more than the limit of " + FlowTable.MAX_FLOWS + " players");
          }
        });
    ranked =
        flows.entrySet().stream()
            .sorted(Comparator.comparingLong(flow -> -flow.getValue().packets()))
            .toList();
  }

  public FlowListing listing() {
    long originUs = flows.values().stream().mapToLong(TableFlow::firstUs).min().orElse(0);
    return new FlowListing(
        IntStream.range(0, ranked.size())
            .mapToObj(i -> ranked.get(i).getValue().summary(i + 1, name(i), originUs, REASON))
            .toList(),
        reading().and(clock.warnings(file)));
  }

  /** Reads the table a second time, for the packets of one player or of all. */
  public Conversation gather(TableReader again, @Nullable String flow, boolean allClients) {
    int rank = rank(flow);
    int chosen = ranked.get(rank).getKey();
    ConversationBuilder packets = new ConversationBuilder();
    Map<Integer, Integer> clients = new HashMap<>();
    forEachRow(
        again,
        (timeUs, player, down, bytes) -> {
          if (allClients || player == chosen) {
            int client = clients.computeIfAbsent(player, unused -> clients.size());
            packets.add(timeUs, client, down, bytes);
          }
        });
    String why = flow == null ? "the busiest" : "as asked";
    String count = grouped(ranked.get(rank).getValue().packets());
    String description =
        allClients
            ? "a packet table; its players, all used: " + clients.size()
            : "flow %s of %s (%s), %s with %s packets"
                .formatted(rank + 1, ranked.size(), why, name(rank), count);
    return packets.build(file, description, reading());
  }

  private int rank(@Nullable String flow) {
    if (ranked.isEmpty()) {
      throw new BadInputException(file + ": holds no packets");
    }
    String text = flow == null ? "1" : flow.strip();
    for (int rank = 0; rank < ranked.size(); rank++) {
      if (text.equals(Integer.toString(rank + 1)) || text.equalsIgnoreCase(name(rank))) {
        return rank;
      }
    }
    throw new Refusal(
        "%s: %s matches none of its %s flows".formatted(file, Names.quote(text), ranked.size()),
        "give a flow's number, or a name like player-7, as %s" + FlowTable.HINT,
        Choice.FLOW);
  }

  private String name(int rank) {
    return "player-" + ranked.get(rank).getKey();
  }

  private CaptureNotes reading() {
    return CaptureNotes.ofRows(file, flows.values().stream().mapToLong(TableFlow::packets).sum());
  }

  private static void forEachRow(TableReader table, Rows rows) {
    int time = table.column("time_us");
    int player = table.column("player");
    int direction = table.column("direction");
    int bytes = table.column("payload_bytes");
    while (table.next()) {
      rows.add(
          PacketCells.timeUs(table, time),
          (int) table.wholeNumber(player, 0, Integer.MAX_VALUE),
          PacketCells.isDown(table, direction, "up", "down"),
          PacketCells.payloadBytes(table, bytes));
    }
  }
}
