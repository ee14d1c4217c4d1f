package org.stormtrace.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.study.Study;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;

/** The library through JPype, with a behaviour that is a Python object. */
@Full
class NotebookTest {
  @TempDir Path folder;

  private record Homing(String name) implements Behaviour {
    @Override
    public Run start(Surroundings landed, long seed) {
      return now -> now.nextEye().map(eye -> Spot.near(eye.xM(), eye.yM())).orElse(now.here());
    }
  }

  @Test
  void thePythonExampleGivesTheFiguresOfTheSameBehaviourInJava() throws Exception {
    Path picture = folder.resolve("alive.png");
    ProcessBuilder python =
        new ProcessBuilder(
                Outside.python("jpype", "matplotlib").toString(),
                Outside.root().resolve("examples/notebook.py").toString(),
                picture.toString())
            .redirectErrorStream(true);
    python.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    python.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process process = python.start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();

    Match match =
        Scenario.defaults()
            .withPlayers(20)
            .with("model", "measured")
            .withBehaviour(new Homing("homing"))
            .simulate(0);
    double saving = Study.defaults().run(match).figure("multicast", "egress_saving");
    assertThat(printed)
        .contains(
            String.format(
                Locale.ROOT,
                "homing: %d s, multicast saves %.1f%%",
                match.record().durationS(),
                100 * saving));
    assertThat(ImageIO.read(picture.toFile()).getWidth()).isPositive();
  }
}
