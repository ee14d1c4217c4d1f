package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Results of two releases may follow different models, so they are never mixed in silence. */
class OtherReleasesTest {
  @TempDir Path folder;

  private static void backdate(Path index) throws IOException {
    Results.editJson(index, json -> json.put("product_version", "0.0.1"));
  }

  private Path campaign(String name, int matches, String shard) throws IOException {
    Path out = folder.resolve(name);
    Cli.run(
            "campaign",
            "--config",
            Fixtures.shortScenario(folder),
            "--matches",
            matches,
            "--shard",
            shard,
            "--out",
            out)
        .succeeds();
    return out.resolve("campaign.json");
  }

  @Test
  void shardsAreMergedOnlyWithinAReleaseWhoseNameTheyKeep() throws IOException {
    Path merged = folder.resolve("merged");
    backdate(campaign("shards/1", 2, "1/2"));
    Path second = campaign("shards/2", 2, "2/2");

    Cli.run("merge", folder.resolve("shards"), "--out", merged)
        .isRefused("shards/2: was made by release", "shards/1 by '0.0.1'");
    assertThat(merged).doesNotExist();

    backdate(second);
    Cli.run("merge", folder.resolve("shards"), "--out", merged).succeeds();
    assertThat(VersionOne.json(merged.resolve("campaign.json")).get("product_version").asText())
        .isEqualTo("0.0.1");
  }

  @Test
  void aShardThatAnotherReleaseBeganSaysSoThroughAMerge() throws IOException {
    backdate(campaign("shards/2", 2, "2/2"));
    campaign("shards/2", 4, "2/2");
    campaign("shards/1", 4, "1/2");
    Cli.run("merge", folder.resolve("shards"), "--out", folder.resolve("merged")).succeeds();

    assertThat(VersionOne.json(folder.resolve("merged/campaign.json")).path("warnings"))
        .map(JsonNode::asText)
        .contains("some rows were made by release '0.0.1'");
  }

  @Test
  void aStudyWarnsOfBundlesOfTwoReleases() throws IOException {
    Path runs = folder.resolve("runs");
    Cli.run("simulate", "--config", Fixtures.shortScenario(folder), "--matches", 2, "--out", runs)
        .succeeds();
    backdate(runs.resolve("match-000001/manifest.json"));

    assertThat(Cli.run("study", runs, "--out", folder.resolve("s")).succeeds().err())
        .contains("Warning: the bundles were made by the releases '0.0.1' and");
  }
}
