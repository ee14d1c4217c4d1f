package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stormtrace.testkit.Outside;

/** The rules of CONTRIBUTING.md that the modules' dependencies do not already enforce. */
class LayoutTest {
  private static final Pattern FLAG = Pattern.compile("\"[^\"\n]*--[a-z]");

  /** These write whole commands for users to copy, into results, pages and one message. */
  private static final Set<String> WRITE_COMMANDS =
      Set.of(
          "Recipe",
          "Recipes",
          "Page",
          "CampaignPage",
          "FleetPage",
          "LivePage",
          "LiveWriter",
          "CheckPictures",
          "StoredBundle");

  private static List<Path> sources() throws IOException {
    List<Path> modules = new ArrayList<>();
    try (Stream<Path> sim = Files.list(Outside.root().resolve("sim"))) {
      sim.forEach(modules::add);
    }
    Stream.of("mapdata", "minimap-extractor").map(Outside.root()::resolve).forEach(modules::add);
    List<Path> sources = new ArrayList<>();
    for (Path module : modules) {
      Path java = module.resolve("src/main/java");
      try (Stream<Path> files = Files.exists(java) ? Files.walk(java) : Stream.of()) {
        files.filter(Files::isRegularFile).forEach(sources::add);
      }
    }
    return sources;
  }

  @Test
  void everyPackageSaysWhatItIsFor() throws IOException {
    assertThat(sources().stream().map(Path::getParent).distinct())
        .isNotEmpty()
        .allMatch(folder -> Files.exists(folder.resolve("package-info.java")));
  }

  @Test
  void messagesBelowTheCommandLineNameNoFlag() throws IOException {
    List<String> naming = new ArrayList<>();
    for (Path file : sources()) {
      String text = Files.readString(file);
      if (FLAG.matcher(text).find()
          && !text.matches("(?s)package org\\.stormtrace\\.(cli|spark)\\b.*")) {
        naming.add(file.getFileName().toString().replace(".java", ""));
      }
    }
    assertThat(naming).containsExactlyInAnyOrderElementsOf(WRITE_COMMANDS);
  }
}
