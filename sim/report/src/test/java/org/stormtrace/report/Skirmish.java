package org.stormtrace.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Elimination.Cause;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Standing;

/**
 * The page of a made-up crowd with every kind of event, which depends on no model. Eight teams of
 * four stand still in rows, 4 m apart. Player 1 stands on the very spot of player 0.
 */
final class Skirmish {
  static final int PLAYERS = 32;
  private static final int END_S = 80;
  private static final List<Elimination> ELIMINATIONS =
      List.of(
          new Elimination(25, 5, 9, xM(5), yM(5), 31, Cause.FIGHT),
          new Elimination(40, 6, 9, xM(6), yM(6), 30, Cause.STORM),
          new Elimination(60, 7, 9, xM(7), yM(7), 29, Cause.FIGHT),
          new Elimination(END_S, 4, 1, xM(4), yM(4), 28, Cause.FIGHT));
  private static final List<Fight> FIGHTS =
      List.of(
          new Fight(12, 18, 0, 9, Fight.Outcome.PARTED),
          new Fight(10, 20, 28, 0, Fight.Outcome.KNOCKED),
          new Fight(14, 22, 1, 5, Fight.Outcome.KNOCKED));
  private static final List<Knockdown> KNOCKDOWNS =
      List.of(
          new Knockdown(20, 0, 28, 35, Knockdown.Outcome.REVIVED),
          new Knockdown(22, 5, 1, 25, Knockdown.Outcome.ELIMINATED),
          // The record calls a winner revived who is still down at the end.
          new Knockdown(70, 2, 4, END_S, Knockdown.Outcome.REVIVED));
  private static final List<Spectating> SPECTATING =
      List.of(new Spectating(5, 4, 25, 50), new Spectating(6, 4, 40, END_S));

  private Skirmish() {}

  /** Player 0 has a seat in the middle of the crowd. */
  private static int seat(int player) {
    return ((player == 1 ? 0 : player) + 14) % PLAYERS;
  }

  private static int xM(int player) {
    return 500 + 4 * (seat(player) % 6);
  }

  private static int yM(int player) {
    return 500 + 4 * (seat(player) / 6);
  }

  private static MatchPage.Steps track(int player) {
    return new MatchPage.Steps(new long[] {10L * xM(player)}, new long[] {10L * yM(player)}, 0, 0);
  }

  private static int aliveAt(int second) {
    return PLAYERS - (int) ELIMINATIONS.stream().filter(end -> end.timeS() <= second).count();
  }

  /** Writes the page into a folder, and gives that folder. */
  static Path write(Path folder) throws IOException {
    MatchPage match =
        new MatchPage(
            0,
            new MapView(1000, List.of(), List.of(), List.of(new long[] {0})),
            List.of(),
            List.of(),
            IntStream.range(0, PLAYERS).mapToObj(Skirmish::track).toList(),
            IntStream.range(0, PLAYERS)
                .mapToObj(player -> new Standing(player, player / 4, 1 + player / 4, 0))
                .toList(),
            ELIMINATIONS,
            FIGHTS,
            KNOCKDOWNS,
            SPECTATING,
            IntStream.rangeClosed(0, END_S).mapToObj(Skirmish::aliveAt).toList(),
            0,
            null);
    Page page =
        new Page(
            "Skirmish", Map.of("Seed", "1"), List.of(), List.of(), List.of(), "", "match", match);
    Files.writeString(folder.resolve(ReportPage.FILE), page.html());
    return folder;
  }
}
