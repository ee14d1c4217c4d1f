package org.stormtrace.extractor.batch;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.mapdata.rounds.Round;

/** Turns scans into the files of the result folder. */
public final class ResultTables {
  private final OutputFolder folder;
  private final ScreenImage map;
  private final int roundGapS;
  private final StringBuilder overview = new StringBuilder();
  private final StringBuilder stills = new StringBuilder();
  private final Set<String> stems = new HashSet<>();

  public ResultTables(OutputFolder folder, ScreenImage map, int roundGapS) {
    this.folder = folder;
    this.map = map;
    this.roundGapS = roundGapS;
  }

  /** Writes one input's files, and gives its number of rounds. */
  public int add(InputFile input, Scan scan) {
    String stem = stem(input.name());
    if (scan.boxPng().length > 0) {
      folder.create("pictures/" + stem + "_box.png").write(scan.boxPng());
    }
    if (input.isImage()) {
      addStill(input.name(), scan.readings());
      return 0;
    }
    if (overview.isEmpty()) {
      overview.append(
          "video,roundId,starttime,endtime,won,place,kills,playtime,tracename,groupsize,score\n");
    }
    RoundSplitter splitter = new RoundSplitter(scan.readings(), map.width(), roundGapS);
    int id = 0;
    for (List<PlacedSecond> round : splitter.rounds()) {
      String name = "round-" + stem + "_" + ++id;
      int startS = round.get(0).second();
      int endS = round.get(round.size() - 1).second();
      folder.write("movement_traces/" + name + ".csv", trace(round, splitter));
      String caption = "Round " + id + ", " + clock(startS) + " to " + clock(endS);
      folder.create("pictures/" + name + ".png").write(CheckPictures.path(map, round, caption));
      int place =
          round.stream()
              .mapToInt(PlacedSecond::playersLeft)
              .filter(count -> count != Round.UNREAD)
              .min()
              .orElse(Round.UNREAD);
      double score = round.stream().mapToDouble(PlacedSecond::score).average().orElseThrow();
      row(
          overview,
          CsvText.cell(input.name()),
          id,
          clock(startS),
          clock(endS),
          Round.UNREAD,
          place,
          kills(round, splitter),
          clock(endS - startS),
          name + ".csv",
          Round.UNREAD,
          Numbers.fixed(score, 3));
    }
    return id;
  }

  public void finish() {
    if (!overview.isEmpty()) {
      folder.write("game_overview.csv", overview.toString());
    }
    if (!stills.isEmpty()) {
      folder.write("stills.csv", "file,x_pos,y_pos,score,place,kills,phase\n" + stills);
    }
  }

  private void addStill(String name, List<PlacedSecond> found) {
    if (found.isEmpty()) {
      row(stills, CsvText.cell(name), "", "", "", "", Round.UNREAD, Round.UNREAD);
    } else {
      PlacedSecond at = found.get(0);
      row(
          stills,
          CsvText.cell(name),
          Math.round(at.xPx()),
          Math.round(at.yPx()),
          Numbers.fixed(at.score(), 3),
          at.playersLeft() == Round.UNREAD ? "" : at.playersLeft(),
          at.kills(),
          at.phase());
    }
  }

  /** The last count before the view first jumps, since later ones are another player's. */
  private static int kills(List<PlacedSecond> round, RoundSplitter splitter) {
    return IntStream.range(0, round.size())
        .takeWhile(at -> at == 0 || !splitter.isJump(round, at))
        .map(at -> round.get(at).kills())
        .max()
        .orElseThrow();
  }

  private static String trace(List<PlacedSecond> round, RoundSplitter splitter) {
    StringBuilder text =
        new StringBuilder("phase,x_pos,y_pos,distance,video_time,place,kills,score\n");
    for (int i = 0; i < round.size(); i++) {
      PlacedSecond at = round.get(i);
      double distancePx =
          i == 0 || splitter.isJump(round, i) ? Round.UNREAD : round.get(i - 1).distancePx(at);
      row(
          text,
          at.phase(),
          Math.round(at.xPx()),
          Math.round(at.yPx()),
          Numbers.fixed(distancePx, 3),
          clock(at.second()),
          at.playersLeft(),
          at.kills(),
          Numbers.fixed(at.score(), 3));
    }
    return text.toString();
  }

  /** A part of a file's name that is safe on any system, and unique in any letter case. */
  private String stem(String name) {
    String plain = name.replaceFirst("\\.\\w{1,5}$", "").replaceAll("[^\\w-]+", "_");
    String base = plain.substring(Math.max(0, plain.length() - 100));
    String stem = base;
    for (int copy = 2; !stems.add(stem.toLowerCase(Locale.ROOT)); copy++) {
      stem = base + "-" + copy;
    }
    return stem;
  }

  private static void row(StringBuilder text, Object... cells) {
    text.append(Stream.of(cells).map(String::valueOf).collect(Collectors.joining(",", "", "\n")));
  }

  private static String clock(int seconds) {
    return String.format(
        Locale.ROOT, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
}
