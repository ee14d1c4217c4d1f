package org.stormtrace.cli.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.fit.validate.CrowdStage;
import org.stormtrace.fit.validate.PlayScores;
import org.stormtrace.fit.validate.RealAndSimulated.Score;
import org.stormtrace.fit.validate.Validation;

/** What {@code validate} prints for people. */
final class ValidateText {
  private static final String NONE = "-";

  private ValidateText() {}

  static String of(Validation.Result result) {
    List<String> blocks = new ArrayList<>();
    if (!result.scores().isEmpty()) {
      blocks.add(distances(result.scores()));
    }
    if (!result.crowd().isEmpty()) {
      blocks.add(crowd(result.crowd()));
    }
    result.play().forEach(play -> blocks.add(play(play)));
    blocks.add(footer(result));
    return String.join("\n", blocks);
  }

  private static String distances(List<Score> scores) {
    TextTable table = new TextTable().add("measure", "distance", "noise floor", "method");
    for (Score score : scores) {
      table.add(
          score.measure(),
          Words.figure(score.distance(), 3),
          Words.figure(score.noiseFloor(), 3),
          Names.of(score.method()).replace('_', ' '));
    }
    return table.toString();
  }

  private static String crowd(List<CrowdStage> stages) {
    TextTable table =
        new TextTable()
            .add("from, s", "kill, m", "nearest opponent, m", "nearest mate, m", "neighbours");
    for (CrowdStage stage : stages) {
      table.add(
          Integer.toString(stage.fromS()),
          both(stage, CrowdStage.Side::killM, 1),
          both(stage, CrowdStage.Side::nearestOpponentM, 0),
          both(stage, CrowdStage.Side::nearestMateM, 0),
          both(stage, CrowdStage.Side::neighbours, 1));
    }
    return "Generated / real: median distances, and the mean of the players within 250 m\n" + table;
  }

  private static String both(
      CrowdStage stage, ToDoubleFunction<CrowdStage.Side> figure, int decimals) {
    return pair(
            figure.applyAsDouble(stage.generated()), figure.applyAsDouble(stage.real()), decimals)
        .collect(Collectors.joining(" / "));
  }

  private static String play(PlayScores play) {
    PlayScores.Side generated = play.generated();
    PlayScores.Side real = play.real();
    TextTable figures = new TextTable().add("figure", "generated", "real");
    figures.add("kills in around_kill", pair(generated.kills(), real.kills(), 0));
    figures.add("winners", pair((double) generated.winners(), (double) real.winners(), 0));
    figures.add("a winner's kills", pair(generated.winnersKills(), real.winnersKills(), 1));
    figures.add("eliminations by storm, %", Words.figure(100 * play.stormShare(), 1), NONE);
    if (play.teamSize() > 1) {
      figures.add("nearest mate, median m", Words.figure(play.nearestMateM(), 0), NONE);
    }
    String matches = Words.count(generated.matches(), "match");
    String rounds = Words.count(real.matches(), "real round");
    return "Team size %s: %s against %s\n".formatted(play.teamSize(), matches, rounds)
        + distances(play.scores())
        + "\n"
        + figures
        + play.notes().stream().map(note -> note + "\n").collect(Collectors.joining());
  }

  private static Stream<String> pair(double generated, double real, int decimals) {
    return Stream.of(Words.figure(generated, decimals), Words.figure(real, decimals));
  }

  private static String footer(Validation.Result result) {
    StringBuilder text =
        new StringBuilder(Words.count(result.matches(), "match") + "; 0 is identical.");
    text.append(" The noise floor is the distance between two halves of the real data.\n");
    if (result.half().isPresent()) {
      text.append("Of the rounds, only half " + Names.of(result.half().get()));
      text.append(" was scored against; their noise floor is half a against half b.\n");
    }
    if (!result.leftOut().isEmpty()) {
      text.append(
          "Left out, since the spacing or the start of the real positions cannot show them:");
      text.append(" " + String.join(", ", result.leftOut()) + ".\n");
    }
    result.notes().forEach(note -> text.append(note).append('\n'));

    List<Score> scores = new ArrayList<>(result.scores());
    result.play().forEach(play -> scores.addAll(play.scores()));
    if (scores.stream().anyMatch(score -> Double.isNaN(score.distance()))) {
      text.append("A dash is a measure for which there is too little data.")
          .append(" Most need over 4 minutes of a match.\n");
    }
    return text.toString();
  }
}
