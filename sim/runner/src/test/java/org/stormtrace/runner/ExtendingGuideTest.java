package org.stormtrace.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.PluginJar;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.world.MatchRecord;

/** The Java examples of the guide to extending. */
class ExtendingGuideTest {
  private static String source(String name) throws IOException {
    return Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Outside.root().resolve("docs/guides/extending.md")))
        .results()
        .map(block -> block.group(1))
        .filter(code -> code.contains("public class " + name + " "))
        .findFirst()
        .orElseThrow();
  }

  @Full
  @ParameterizedTest
  @CsvSource({"Example, Player \\d+ won; [1-9]\\d+ bytes of payload", "Heartbeat, [1-9]\\d+ bytes"})
  void aProgramCompilesAndRuns(String name, String expected, @TempDir Path folder)
      throws IOException, InterruptedException {
    Path source = Files.writeString(folder.resolve(name + ".java"), source(name));
    String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process example =
        new ProcessBuilder(java, "-Xmx64m", "-cp", classPath, name)
            .redirectErrorStream(true)
            .start();
    assertThat(new String(example.getInputStream().readAllBytes(), UTF_8))
        .matches(expected + "\\R");
    assertThat(example.waitFor()).isZero();
  }

  @Test
  void thePluginsPlayAMatchTogether(@TempDir Path folder) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (String name : List.of("Homing", "Duels", "Winner", "Steady")) {
      sources.put(name, source(name));
    }
    Plugins plugins = Plugins.load(List.of(PluginJar.build(folder.resolve("my.jar"), sources)));
    MatchTrace match =
        ScenarioLoader.load(
                null,
                Scenarios.flags(
                    "players=10",
                    "behaviour=homing",
                    "eliminations.rule=duels",
                    "spectators.policy=winner",
                    "traffic.model=steady"),
                plugins)
            .simulate(0);

    MatchRecord record = match.record();
    assertThat(record.spectating())
        .isNotEmpty()
        .allMatch(each -> each.watched() == record.winner());
    long[] packets = {0};
    match.packets(batch -> packets[0] += batch.size());
    assertThat(packets[0]).isEqualTo(10L * record.durationS() * (1 + 20));
  }
}
