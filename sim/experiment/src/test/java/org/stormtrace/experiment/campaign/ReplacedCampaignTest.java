package org.stormtrace.experiment.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.Runs;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.testkit.Results;

/** A finished campaign, and a run that is to replace it but stops early. */
class ReplacedCampaignTest {
  @TempDir Path folder;
  private Path scenario;
  private Path out;
  private final List<String> notes = new ArrayList<>();

  private void run(Path to, boolean force, Runnable onStart, String... settings) {
    CampaignPlan plan = CampaignPlan.load(scenario, Runs.flags(settings), Plugins.NONE);
    try (Engine engine = Engine.local(1)) {
      new Campaign(plan, Shard.WHOLE, to).run(engine, force, notes::add, onStart, share -> {});
    }
  }

  @BeforeEach
  void stopTheReplacement() throws IOException {
    scenario = Runs.shortScenario(folder, "matches: 2\n");
    out = folder.resolve("out");
    run(out, false, () -> {}, "seed=1");
    Runnable stop =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> run(out, true, stop, "seed=2"))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void theOldCampaignIsWholeUntilTheNewOneIsResumedToItsEnd() throws IOException {
    assertThat(Summary.readWhole(out).definition().points().get(0).seed()).isEqualTo(1);

    run(out, false, () -> {}, "seed=2");
    assertThat(notes).containsExactly("0 of 2 rows were already made.");
    run(folder.resolve("fresh"), false, () -> {}, "seed=2");
    assertThat(Results.contents(out)).isEqualTo(Results.contents(folder.resolve("fresh")));
  }

  @Test
  void onceTheOldCampaignHasGrownItIsReplacedOnlyWithForceAgain() {
    run(out, false, () -> {}, "seed=1", "matches=3");
    assertThatThrownBy(() -> run(out, false, () -> {}, "seed=2"))
        .hasMessageContaining("a campaign of another scenario");
    assertThat(Summary.readWhole(out).rows()).hasSize(3);
  }
}
