package org.stormtrace.traffic.background.halo2;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Service;

/** Halo 2 over System Link, after Zander and Armitage (NOSSDAV 2005). */
public record Halo2(
    @About("Players on all consoles, 3 to 11. If unset, those of the layout, or else 8. [paper]")
        OptionalInt players,
    @About(
            "Players on each of 2 to 4 consoles, 1 to 4 each, the server's first. If empty, they"
                + " are spread evenly over up to 4 consoles. [paper]")
        List<Integer> layout,
    @About("Length of a game. [paper]") double gameS,
    @About("Pause after each game, in which every packet has 52 IP bytes; 0 for none. [assumed]")
        double betweenGamesS,
    @About("Speed of the Ethernet that spaces the packets of a burst. [paper]") double linkMbitPerS)
    implements BackgroundSource {

  public static final Halo2 PAPER = new Halo2(OptionalInt.empty(), List.of(), 360, 0, 10);

  static final int MIN_PLAYERS = 3;
  private static final int MAX_PLAYERS = 11;
  private static final int DEFAULT_PLAYERS = 8;
  private static final int MAX_CONSOLES = 4;
  private static final int MAX_PLAYERS_A_CONSOLE = 4;

  public Halo2 {
    layout = List.copyOf(layout);
    players.ifPresent(count -> Check.range("players", count, MIN_PLAYERS, MAX_PLAYERS));
    if (!layout.isEmpty()) {
      checkLayout(layout, players);
    }
    Check.range("game_s", gameS, 1, 86_400);
    Check.range("between_games_s", betweenGamesS, 0, 86_400);
    Check.range("link_mbit_per_s", linkMbitPerS, 10, 100_000);
  }

  private static void checkLayout(List<Integer> layout, OptionalInt players) {
    Check.that(
        layout.size() >= 2 && layout.size() <= MAX_CONSOLES,
        "layout",
        "must list from 2 to " + MAX_CONSOLES + " consoles, not " + layout.size());
    int total = 0;
    for (int i = 0; i < layout.size(); i++) {
      Check.range("layout." + i, layout.get(i), 1, MAX_PLAYERS_A_CONSOLE);
      total += layout.get(i);
    }
    Check.that(
        total >= MIN_PLAYERS && total <= MAX_PLAYERS,
        "layout",
        "must hold from " + MIN_PLAYERS + " to " + MAX_PLAYERS + " players in all, not " + total);
    Check.that(
        players.orElse(total) == total,
        "layout",
        "holds " + total + " players, but players is " + players.orElse(total));
  }

  /** The players on each console, the server's first. */
  List<Integer> consoles() {
    if (!layout.isEmpty()) {
      return layout;
    }
    int total = players.orElse(DEFAULT_PLAYERS);
    int count = Math.min(MAX_CONSOLES, total);
    return IntStream.range(0, count).mapToObj(i -> (total + count - 1 - i) / count).toList();
  }

  @Override
  public Service service() {
    return new Service("halo2", 3074);
  }

  @Override
  public Run start(long seed) {
    return new Halo2Run(this, new Seeds(seed));
  }
}
