package org.stormtrace.fit.times;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.conversation.Conversation;

/**
 * The log that Moll et al. read off the screen, a row a second: clock, frame, players left, phase,
 * and alive or dead. Single rows are often misread, so only what lasts counts.
 */
final class GameStateLog {
  private static final int MAX_BYTES = 16 << 20;
  private static final int LASTING_ROWS = 3;
  private static final int STORM_ROWS = 10;
  private static final Pattern ROW =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)["
              + " t](\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?)[\\s,;]++\\d++[\\s,;]++(?:(\\d{1,6})(?:\\.0++)?[\\s,;]++)?(?:([a-z]++)[\\s,;]++)?(alive|dead)[\\s,;]*+");

  private record Entry(double timeS, int playersLeft, String phase, boolean dead) {}

  private final List<Entry> entries;

  private GameStateLog(List<Entry> entries) {
    this.entries = entries;
  }

  /** Reads a log whose clock is the conversation's. */
  static GameStateLog read(Path file, Conversation packets) {
    List<Entry> entries = new ArrayList<>();
    List<String> lines = TextFiles.read(file, MAX_BYTES).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replace("\"", "").strip().toLowerCase(Locale.ROOT);
      boolean heading = entries.isEmpty() && !line.matches("\\d{4}-.*");
      if (!heading && !line.matches("[\\s,;]*+")) {
        entries.add(entry(line, packets.timeUs(0), file + ": line " + (i + 1)));
      }
    }
    if (entries.isEmpty()) {
      throw new BadInputException(
          file + ": not a game-state log: no row starts with a date and time");
    }
    entries.sort(Comparator.comparingDouble(Entry::timeS));
    double firstS = entries.get(0).timeS();
    if (firstS > MatchTimes.lengthS(packets) || entries.get(entries.size() - 1).timeS() < 0) {
      throw new Refusal(
          "%s: starts %s %s the capture and does not overlap it"
              .formatted(file, MatchTimes.text(Math.abs(firstS)), firstS < 0 ? "before" : "after"),
          "if its clock is in another time zone, give %s instead",
          Choice.MATCH_TIMES);
    }
    return new GameStateLog(entries);
  }

  private static Entry entry(String line, long firstUs, String place) {
    Matcher row = ROW.matcher(line);
    if (!row.matches()) {
      throw new BadInputException(
          place
              + ": expected clock, frame, players left, phase, and alive or dead, not "
              + Names.quote(line));
    }
    try {
      LocalDateTime clock = LocalDateTime.parse(row.group(1) + "T" + row.group(2));
      long timeUs = ChronoUnit.MICROS.between(Instant.EPOCH, clock.toInstant(ZoneOffset.UTC));
      return new Entry(
          (timeUs - firstUs) / 1e6,
          row.group(3) == null ? 0 : Integer.parseInt(row.group(3)),
          Objects.requireNonNullElse(row.group(4), ""),
          row.group(5).equals("dead"));
    } catch (DateTimeException e) {
      throw new BadInputException(place + ": there is no such date and time", e);
    }
  }

  /** The last change from the bus to the jump before the storm first forms. */
  OptionalDouble startS() {
    OptionalDouble start = OptionalDouble.empty();
    for (int i = 1; i < entries.size(); i++) {
      if (start.isPresent() && lasts(i, STORM_ROWS, entry -> entry.phase().equals("storm"))) {
        break;
      }
      if (entries.get(i - 1).phase().equals("bus")
          && !entries.get(i).dead()
          && lasts(i, LASTING_ROWS, entry -> entry.phase().equals("jump"))) {
        start = OptionalDouble.of(entries.get(i).timeS());
      }
    }
    return start;
  }

  /** When the player is first dead, after a time. */
  OptionalDouble deathS(double afterS) {
    return first(afterS, Entry::dead);
  }

  /** When one player is first left, after a time. */
  OptionalDouble endS(double afterS) {
    return first(afterS, entry -> entry.playersLeft() == 1);
  }

  private OptionalDouble first(double afterS, Predicate<Entry> condition) {
    return IntStream.range(0, entries.size())
        .filter(i -> entries.get(i).timeS() > afterS && lasts(i, LASTING_ROWS, condition))
        .mapToDouble(i -> entries.get(i).timeS())
        .findFirst();
  }

  private boolean lasts(int from, int rows, Predicate<Entry> condition) {
    return entries.subList(from, Math.min(entries.size(), from + rows)).stream()
        .allMatch(condition);
  }
}
