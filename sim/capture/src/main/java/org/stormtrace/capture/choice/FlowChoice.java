package org.stormtrace.capture.choice;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.flows.FlowTable;
import org.stormtrace.capture.flows.FlowTally;
import org.stormtrace.capture.flows.ServerGuess;
import org.stormtrace.capture.flows.Session;
import org.stormtrace.capture.flows.SessionJoiner;
import org.stormtrace.capture.frames.AddressAndPort;

/** Chooses the flows to fit, by the user's options or by guessing, and describes the choice. */
public final class FlowChoice {
  // For each protocol. A capture can have far more flows, but the game is among the busiest.
  private static final int MAX_COMPARED = 1000;

  private final Path file;
  private final FlowTable table;
  private final List<FlowTally> flows;
  private final @Nullable String flowName;
  private final @Nullable String serverName;
  private final boolean allClients;

  public FlowChoice(
      Path file,
      FlowTable table,
      @Nullable String flow,
      @Nullable String server,
      boolean allClients) {
    this.file = file;
    this.table = table;
    this.flows = table.busiestFirst();
    this.flowName = flow == null ? null : flow.strip();
    this.serverName = server == null ? null : server.strip();
    this.allClients = allClients;
  }

  /** The game's session, and if asked its server's other sessions. */
  public ChosenFlows choose() {
    List<FlowTally> allowed = flowName == null ? flows : named(flowName);
    if (serverName != null) {
      allowed = withEnd(allowed, Choice.SERVER, serverName);
    }
    Map<FlowTally, List<FlowTally>> joined = new HashMap<>();
    for (List<FlowTally> parts : SessionJoiner.join(flows, flow -> serverOf(flow).end())) {
      parts.forEach(flow -> joined.put(flow, parts));
    }
    List<Session> sessions = sessions(allowed, joined);
    Session chosen = pick(sessions);
    checkServer(chosen);
    AddressAndPort server = chosen.server().end();
    List<List<FlowTally>> clients =
        !allClients
            ? List.of(chosen.flows())
            : table.flowsOf(server, chosen.tcp()).stream()
                .map(flow -> joined.getOrDefault(flow, List.of(flow)))
                .filter(parts -> parts.stream().allMatch(flow -> flow.ends().contains(server)))
                .distinct()
                .toList();
    return new ChosenFlows(
        file,
        clients,
        server,
        chosen.main().doubt(chosen.server()),
        describe(chosen, why(chosen, sessions, allowed.size()))
            + (allClients ? "; that server's clients, all used: " + clients.size() : ""));
  }

  /** Busiest first. */
  private List<Session> sessions(List<FlowTally> allowed, Map<FlowTally, List<FlowTally>> joined) {
    return Stream.of(false, true)
        .flatMap(
            tcp -> allowed.stream().filter(flow -> flow.first().tcp() == tcp).limit(MAX_COMPARED))
        .map(flow -> joined.getOrDefault(flow, List.of(flow)))
        .distinct()
        .map(this::session)
        .sorted(Comparator.comparingLong(Session::packets).reversed())
        .toList();
  }

  private Session session(List<FlowTally> parts) {
    FlowTally main = parts.stream().max(Comparator.comparingLong(FlowTally::packets)).orElseThrow();
    return new Session(parts, main, serverOf(main));
  }

  private Session pick(List<Session> sessions) {
    boolean unaided = flowName == null && serverName == null;
    if (sessions.stream().allMatch(Session::tcp)) {
      if (unaided) {
        throw table.withoutUdp();
      }
      return sessions.get(0);
    }
    GameChoice choice = new GameChoice(file, flows, sessions);
    Session chosen = unaided ? choice.unaided(table.account()) : choice.amongNamed();
    if (flowName == null) {
      choice.checkIsNoTunnel(chosen);
      choice.checkHasAllRows(chosen, table.account());
    }
    if (!allClients) {
      choice.checkIsWholeMatch(chosen);
    }
    return chosen;
  }

  private ServerGuess serverOf(FlowTally flow) {
    List<AddressAndPort> named = serverName == null ? List.of() : flow.named(serverName);
    return named.size() == 1
        ? new ServerGuess(named.get(0), "it was named as such", false)
        : ServerGuess.guess(flow, allClients);
  }

  private void checkServer(Session chosen) {
    List<AddressAndPort> ends = chosen.main().ends();
    String both = ends.get(0) + " and " + ends.get(1);
    if (serverName != null && chosen.main().named(serverName).size() > 1) {
      throw new Refusal(
          file + ": " + Names.quote(serverName) + " matches both ends, " + both,
          "give one of those as %s",
          Choice.SERVER);
    }
    if (chosen.server().isByChance() && chosen.isSustained()) {
      throw new Refusal(
          file + ": nothing shows which of " + both + " is the server",
          "give one of those as %s",
          Choice.SERVER);
    }
  }

  private String describe(Session chosen, String why) {
    String words = chosen.kind().words();
    return String.format(
        Locale.ROOT,
        "flow %d of %d (%s), %s with %,d packets%s; the client is %s and the server %s, since %s%s",
        flows.indexOf(chosen.main()) + 1,
        flows.size(),
        why,
        chosen.main().protocol(),
        chosen.packets(),
        words.isEmpty() ? "" : ", which looks like " + words,
        chosen.client(),
        chosen.server().end(),
        chosen.server().reason(),
        chosen.flows().size() == 1 ? "" : changes(chosen));
  }

  private String why(Session chosen, List<Session> sessions, int matching) {
    Session busiest =
        sessions.stream()
            .filter(session -> session.tcp() == chosen.tcp())
            .findFirst()
            .orElse(chosen);
    String flow =
        "the busiest "
            + (chosen.tcp() ? "TCP" : "UDP")
            + " flow"
            + (busiest.equals(chosen) ? "" : " that is no download or network service");
    if (flowName == null && serverName == null) {
      return flow;
    }
    return sessions.size() == 1 ? "as asked" : flow + " among " + matching + " that match";
  }

  private String changes(Session chosen) {
    long startUs = chosen.firstUs();
    StringJoiner text =
        new StringJoiner(
            ", ", "; the client's port or address changed, and these are one session: ", "");
    for (FlowTally flow : chosen.flows()) {
      double fromS = (double) (flow.times().firstUs() - startUs) / 1e6;
      AddressAndPort client = flow.other(chosen.server().end());
      int number = flows.indexOf(flow) + 1;
      text.add(String.format(Locale.ROOT, "%s from %.1f s (flow %d)", client, fromS, number));
    }
    return text.toString();
  }

  // A bare number is a flow's if there is such a flow, and otherwise a port.
  private List<FlowTally> named(String text) {
    int number = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
    return number >= 1 && number <= flows.size()
        ? List.of(flows.get(number - 1))
        : withEnd(flows, Choice.FLOW, text);
  }

  private List<FlowTally> withEnd(List<FlowTally> among, Choice given, String text) {
    List<FlowTally> found = among.stream().filter(flow -> !flow.named(text).isEmpty()).toList();
    if (found.isEmpty()) {
      String what =
          among.size() < flows.size()
              ? "no end of the chosen flow"
              : "none of its " + flows.size() + " flows";
      throw new Refusal(
          file + ": " + Names.quote(text) + " matches " + what,
          "change %s" + FlowTable.HINT,
          given);
    }
    return found;
  }
}
