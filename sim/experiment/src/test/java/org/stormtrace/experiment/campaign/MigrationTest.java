package org.stormtrace.experiment.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.Runs;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.engine.Work;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Campaigns of the first release, which lack three columns for each scheme. */
class MigrationTest {
  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  /** An engine that stops after so many rows, as a kill would stop it. */
  private static Engine stoppingAfter(int rows) {
    return new Engine() {
      private int left = rows;

      @Override
      public <W extends Work<W>, R extends Serializable> void run(
          W work,
          List<? extends Work.Job<W, R>> jobs,
          Consumer<R> results,
          DoubleConsumer progress) {
        for (Work.Job<W, R> job : jobs) {
          if (left-- == 0) {
            throw new CancellationException();
          }
          results.accept(job.run(work, progress));
        }
      }
    };
  }

  private Path copy(String name) throws IOException {
    return VersionOne.copyMeasured(name, folder);
  }

  private void run(Path from, Path out, Engine engine, String... settings) {
    CampaignPlan plan =
        CampaignPlan.load(from.resolve("campaign.json"), Runs.flags(settings), Plugins.NONE);
    Campaign campaign = new Campaign(plan, Shard.WHOLE, out);
    CampaignFile file = campaign.run(engine, false, notes::add, () -> {}, share -> {});
    CampaignFile unused = campaign.searchBreakEven(file, engine, notes::add, share -> {});
  }

  private static Map<String, String> visible(Path campaign) throws IOException {
    Map<String, String> contents = Results.contents(campaign);
    contents.keySet().removeIf(name -> name.startsWith("."));
    return contents;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void anInterruptedMigrationLosesNothingAndMakesNoRowTwice(int made) throws IOException {
    Path begun = copy("begun");
    Files.writeString(begun.resolve("notes.txt"), "mine");
    Map<String, String> before = visible(begun);
    assertThatThrownBy(() -> run(begun, begun, stoppingAfter(made), "matches=2"))
        .isInstanceOf(CancellationException.class);
    if (made < 2) {
      assertThat(visible(begun)).isEqualTo(before);
    }
    assertThat(Summary.read(begun).rows()).hasSize(Math.max(2, made));

    run(begun, begun, stoppingAfter(4 - made), "matches=2");
    run(copy("campaign"), folder.resolve("fresh"), Engine.local(1), "matches=2");
    assertThat(begun.resolve("summary.csv"))
        .hasSameBinaryContentAs(folder.resolve("fresh/summary.csv"));
    assertThat(begun.resolve("notes.txt")).hasContent("mine");
    assertThat(begun.resolve(CampaignFolder.SUCCESSOR)).doesNotExist();
    assertThat(notes).anyMatch(note -> note.contains("2 of its 2 rows are made again"));
  }

  @Test
  void aCampaignWithNothingToAddIsLeftAsItIs() throws IOException {
    Path campaign = copy("campaign");
    Map<String, String> before = visible(campaign);
    run(campaign, campaign, stoppingAfter(0));
    assertThat(visible(campaign)).isEqualTo(before);
  }

  @Test
  void aNewQuestionMigratesAFinishedCampaign() throws IOException {
    Path begun = copy("begun");
    run(
        begun,
        begun,
        Engine.local(1),
        "break_even=[{key: team_size, from: 1, to: 2, figure: multicast_down_link_saving, points:"
            + " [0]}]");
    assertThat(Summary.readWhole(begun).definition().hasNewestColumns()).isTrue();
    assertThat(
            VersionOne.json(begun.resolve("campaign.json"))
                .at("/break_even/0/finished")
                .asBoolean())
        .isTrue();
  }

  @Test
  void theUsersColumnsAreKept() throws IOException {
    Path begun = copy("begun");
    VersionOne.edit(
        begun.resolve("summary.csv"), text -> text.replace(',', ';').replace("\n", ";mine\r\n"));
    String edited = Results.sha256(begun.resolve("summary.csv"));
    run(begun, begun, Engine.local(1), "matches=2");
    assertThat(visible(begun)).containsValue(edited);
  }

  @Test
  void rowsThatTheStoredSettingsDoNotGiveAreRefused() throws IOException {
    Path begun = copy("begun");
    Results.editJson(
        begun.resolve("campaign.json"), json -> json.withObject("/scenario").put("players", 4));
    Map<String, String> before = visible(begun);
    assertThatThrownBy(() -> run(begun, begun, Engine.local(1), "matches=2"))
        .hasMessageContainingAll("makes other rows", "match 0 has");
    assertThatThrownBy(() -> Runs.merge(List.of(begun), folder.resolve("merged")))
        .hasMessageContaining("makes other rows");
    assertThat(visible(begun)).isEqualTo(before);
  }

  @Test
  void mergingMigratesTheRowsAndLeavesTheShardAsItIs() throws IOException {
    Path begun = copy("begun");
    Map<String, String> before = Results.contents(begun);
    Runs.merge(List.of(begun), folder.resolve("merged"));
    run(begun, folder.resolve("fresh"), Engine.local(1));
    assertThat(folder.resolve("merged/summary.csv"))
        .hasSameBinaryContentAs(folder.resolve("fresh/summary.csv"));
    assertThat(Results.contents(begun)).isEqualTo(before);
  }
}
