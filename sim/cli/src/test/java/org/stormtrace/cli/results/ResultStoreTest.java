package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.base.store.KilledSwap;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.results.Writers.Command;
import org.stormtrace.testkit.Results;

/** No command loses a result or a user's file, wherever it writes and whenever it is killed. */
class ResultStoreTest {
  @TempDir static Path shared;
  private static Writers writers;

  @TempDir Path folder;

  @BeforeAll
  static void makeTwoResultsWithEachCommand() throws IOException {
    writers = Writers.in(shared.resolve("inputs"));
    for (Command command : Command.values()) {
      writers.run(command, 1, shared.resolve(command + "-1")).succeeds();
      writers.run(command, 2, shared.resolve(command + "-2")).succeeds();
    }
  }

  private static Path made(Command command, int variant) {
    return command.resultIn(shared.resolve(command + "-" + variant));
  }

  /** A copy of the first result, with a file of the user's in it. */
  private static Path withNotes(Command command, Path out) throws IOException {
    Path result = Results.copy(made(command, 1), command.resultIn(out));
    Files.writeString(result.resolve("notes.txt"), "mine");
    return result;
  }

  private static void assertIsSecondWithNotes(Command command, Path result) throws IOException {
    Map<String, String> found = Results.contents(result);
    assertThat(result.resolve("notes.txt")).hasContent("mine");
    found.remove("notes.txt");
    Map<String, String> expected = Results.contents(made(command, 2));
    // The scans with which extract resumes are no part of its result.
    Stream.of(found, expected)
        .forEach(files -> files.keySet().removeIf(name -> name.startsWith(".resume")));
    assertThat(found).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void noOtherKindIsWrittenIntoAResult(Command owner) throws IOException {
    Path result = withNotes(owner, folder.resolve("out"));
    Map<String, String> before = Results.contents(folder);
    for (Command intruder : Command.values()) {
      // The --out of simulate and export is a folder of bundles, which a bundle is not either.
      if (intruder.kind == owner.kind && owner.kind != ResultKind.BUNDLE) {
        continue;
      }
      for (Object[] force : new Object[][] {{}, {"--force"}}) {
        Cli run = writers.run(intruder, 2, result, force);
        assertThat(run.status()).as("%s: %s", intruder, run.err()).isEqualTo(2);
        assertThat(run.err())
            .contains(result + ": is a " + owner.kind.noun() + ", and cannot also hold")
            .doesNotContain("--force");
        assertThat(Results.contents(folder)).as("after %s", intruder).isEqualTo(before);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void itsOwnKindIsReplacedOnlyWithForce(Command command) throws IOException {
    Path out = folder.resolve("out");
    Path result = withNotes(command, out);
    Map<String, String> before = Results.contents(folder);
    Cli refused = writers.run(command, 2, out);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("--force");
    assertThat(Results.contents(folder)).isEqualTo(before);

    writers.run(command, 2, out, "--force").succeeds();
    assertIsSecondWithNotes(command, result);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"EXPORT", "MERGE", "HEATMAP"})
  void afterAKillAtAnyStepTheNextCommandFindsTheNewResultWhole(Command command) throws IOException {
    boolean wasCutShort = true;
    int step = 0;
    for (; wasCutShort; step++) {
      Path out = folder.resolve("step-" + step);
      Path result = withNotes(command, out);
      wasCutShort = KilledSwap.after(step, result, command.kind, made(command, 2));
      List<Runnable> next = nextCommands(command, out, folder.resolve("next-" + step));
      next.get(step % next.size()).run();
      assertIsSecondWithNotes(command, result);
    }
    // At the least, two old files go and two new ones come.
    assertThat(step).isGreaterThan(6);
  }

  /** What may be run next on a result. All that they write goes to {@code other}. */
  private static List<Runnable> nextCommands(Command command, Path out, Path other) {
    Path result = command.resultIn(out);
    Path index = command.kind.indexIn(result);
    Runnable report = () -> Cli.run("report", out, "--out", other).succeeds();
    Runnable again = () -> Cli.run(Names.of(command), "--config", index, "--out", other).succeeds();
    Stream<Runnable> own =
        switch (command.kind) {
          case BUNDLE ->
              Stream.of(report, again, () -> Cli.run("study", out, "--out", other).succeeds());
          case STUDY -> Stream.of(report);
          case FLEET -> Stream.of(report, again);
          case CAMPAIGN ->
              Stream.of(report, again, () -> Cli.run("merge", out, "--out", other).succeeds());
          case MAP_PACK ->
              Stream.of(() -> writers.run(Command.SIMULATE, 1, other, "--map", result).succeeds());
          default -> Stream.of();
        };
    Stream<Runnable> any =
        Stream.of(
            () -> assertThat(Cli.run("verify", out).succeeds().out()).contains("1 folder:"),
            () -> Cli.run("verify", index).succeeds(),
            () -> assertThat(writers.run(command, 1, out).err()).contains("--force"));
    return Stream.concat(own, any).toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"SIMULATE", "STUDY", "CAMPAIGN", "MERGE", "FLEET"})
  void anOldPageGoesWithItsFiguresButAUsersPageStays(Command command) throws IOException {
    Path out = folder.resolve("out");
    Path page = withNotes(command, out).resolve("report.html");
    Cli.run("report", out).succeeds();
    Cli.run("report", page.getParent(), "--force").succeeds();
    writers.run(command, 2, out, "--force").succeeds();
    assertThat(page).doesNotExist();
    assertThat(out.resolve("report.html")).doesNotExist();

    Files.writeString(page, "<p>mine");
    writers.run(command, 1, out, "--force").succeeds();
    assertThat(page).hasContent("<p>mine");
  }

  @Test
  void aBackgroundRunDoesNotHideAFolderOfMatches() throws IOException {
    withNotes(Command.SIMULATE, folder);
    writers.run(Command.BACKGROUND, 1, folder, "--force").isRefused("is a folder of matches");
  }

  @Test
  void aResultsCopyOfAMapIsNotReplaced() throws IOException {
    writers.run(Command.SIMULATE, 1, folder, "--map", made(Command.MAP, 2)).succeeds();
    Map<String, String> before = Results.contents(folder);
    writers
        .run(Command.MAP, 1, folder.resolve("match-000000/map"), "--force")
        .isRefused("is a part of the result in");
    assertThat(Results.contents(folder)).isEqualTo(before);
  }

  @Test
  void verifyFindsAResultThatLiesInsideABundle() throws IOException {
    Path outer = withNotes(Command.SIMULATE, folder);
    Path inner = withNotes(Command.SIMULATE, outer);
    Files.delete(inner.resolve("storm.csv"));
    assertThat(Cli.run("verify", folder).out())
        .startsWith("missing     " + inner.resolve("storm.csv"));
  }

  @Test
  void aGrowingCampaignDropsItsPageAndKeepsTheUsersColumns() throws IOException {
    Path out = withNotes(Command.CAMPAIGN, folder.resolve("out"));
    Cli.run("report", out).succeeds();
    Path table = out.resolve("summary.csv");
    String edited = Files.readString(table).replace("\n", ",mine\n");
    Files.writeString(table, edited);
    Cli.run("campaign", "--config", out.resolve("campaign.json"), "--matches", 2, "--out", out)
        .succeeds();
    assertThat(out.resolve("report.html")).doesNotExist();
    assertThat(table).content().hasLineCount(3);
    assertThat(out.toFile().listFiles((parent, name) -> name.startsWith("summary-")))
        .singleElement()
        .satisfies(kept -> assertThat(kept).hasContent(edited));
  }
}
