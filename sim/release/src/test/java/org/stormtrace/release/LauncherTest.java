package org.stormtrace.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.testkit.Outside;

/**
 * The launchers' shared classes, with a stand-in for Java. {@code .ci/newest-jdk} uses real ones.
 */
class LauncherTest {
  private static final String PREPARING =
      "Preparing stormtrace for a quick start (on first use with this Java)...";

  /**
   * Signs the shared classes that it stores, and prints the signature of those that it is given.
   */
  private static final String JAVA =
      """
      #!/bin/sh
      for word; do
        case $word in
        -XX:DumpLoadedClassList=*) echo Main >"${word#*=}"; exit ;;
        -XX:SharedArchiveFile=*) classes=${word#*=} ;;
        esac
      done
      case $* in
      *-Xshare:dump*) echo "classes of VERSION" >"$classes" ;;
      *) cat "$classes" ;;
      esac
      """;

  enum Layout {
    CHECKOUT("stormtrace", "stormtrace", "sim/release/src/bin", "target/app/lib"),
    ARCHIVE("sim/release/src/bin/stormtrace", "bin/stormtrace", "lib", "lib");

    final String source;
    final String launcher;
    final String scripts;
    final String jars;

    Layout(String source, String launcher, String scripts, String jars) {
      this.source = source;
      this.launcher = launcher;
      this.scripts = scripts;
      this.jars = jars;
    }
  }

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void anUpdatedJavaGetsClassesOfItsOwnOnce(Layout layout) throws Exception {
    Path product = install(layout);
    installJava("17.0.9");
    assertThat(start(product, layout)).containsExactly(PREPARING, "classes of 17.0.9");
    assertThat(start(product, layout)).containsExactly("classes of 17.0.9");

    installJava("17.0.15");
    assertThat(start(product, layout)).containsExactly(PREPARING, "classes of 17.0.15");
    assertThat(start(product, layout)).containsExactly("classes of 17.0.15");
  }

  /** Java refuses shared classes that were stored from jars at another path. */
  @ParameterizedTest
  @EnumSource
  void soDoesAMovedFolder(Layout layout) throws Exception {
    Path product = install(layout);
    installJava("17");
    start(product, layout);

    Path moved = Files.move(product, folder.resolve("moved"));
    assertThat(start(moved, layout)).containsExactly(PREPARING, "classes of 17");
  }

  private Path install(Layout layout) throws IOException {
    Path product = folder.resolve("my product");
    write(product.resolve(layout.launcher), ours(layout.source));
    write(product.resolve(layout.scripts).resolve("jvm.sh"), ours("sim/release/src/bin/jvm.sh"));
    write(product.resolve(layout.jars).resolve("stormtrace-cli.jar"), "");
    if (layout == Layout.CHECKOUT) {
      for (String name :
          List.of("pom.xml", ".mvn", "mapdata", "minimap-extractor", "target/app/built")) {
        write(product.resolve(name), "");
      }
    }
    return product;
  }

  private void installJava(String version) throws IOException {
    Path java = write(folder.resolve("jdk/bin/java"), JAVA.replace("VERSION", version));
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  private List<String> start(Path product, Layout layout) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(Outside.shell().toString(), product.resolve(layout.launcher).toString())
            .redirectErrorStream(true);
    builder.environment().remove("JAVA_OPTS");
    builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    Process launcher = builder.start();
    String printed = new String(launcher.getInputStream().readAllBytes(), UTF_8);
    assertThat(launcher.waitFor()).as(printed).isZero();
    return printed.lines().toList();
  }

  private static String ours(String file) throws IOException {
    return Files.readString(Outside.root().resolve(file));
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
