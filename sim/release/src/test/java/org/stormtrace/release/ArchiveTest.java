package org.stormtrace.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.io.Product;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** What the archive holds. {@code .ci/archive} runs it. */
@Full
class ArchiveTest {
  private static final String TOP = "stormtrace-" + Product.VERSION;
  private static final String NATIVES = System.getProperty("stormtrace.natives");
  private static final String JOB = "spark/stormtrace-spark-" + Product.VERSION + "-job.jar";

  private final ZipFile zip;

  ArchiveTest() throws IOException {
    zip = new ZipFile(Outside.root().resolve("target/" + TOP + "-" + NATIVES + ".zip").toFile());
  }

  @AfterEach
  void close() throws IOException {
    zip.close();
  }

  @Test
  void theNoticesNameEveryJarAndNoOther() throws IOException {
    List<String> rows =
        text("THIRD-PARTY.md")
            .lines()
            .filter(line -> line.startsWith("| `"))
            .map(row -> row.substring(0, row.indexOf('|', 1)))
            .toList();

    assertThat(quoted(String.join("", rows)))
        .containsExactlyInAnyOrderElementsOf(
            jars().stream()
                .map(ArchiveTest::library)
                .filter(name -> !name.startsWith("stormtrace-"))
                .distinct()
                .toList());
  }

  @Test
  void theNoticesNameWhatTheSparkJobHolds() throws IOException {
    Set<String> unexplained = new TreeSet<>(classes(JOB));
    Set<String> merged = new TreeSet<>();
    for (String jar : jars()) {
      if (unexplained.removeAll(classes(jar)) && !library(jar).startsWith("stormtrace-")) {
        merged.add(library(jar));
      }
    }
    String notices = text("THIRD-PARTY.md");

    assertThat(unexplained).isNotEmpty().allMatch(name -> name.startsWith("org/stormtrace/spark/"));
    assertThat(
            quoted(
                notices.substring(
                    notices.indexOf("merges stormtrace with"), notices.indexOf("## Data"))))
        .containsExactlyInAnyOrderElementsOf(merged);
  }

  @Test
  void theNoticesCoverEveryLibraryThatFfmpegWasBuiltWith() throws IOException {
    assumeTrue(NATIVES.equals("linux-x86_64"), "the notices describe linux-x86_64");
    String notices = text("THIRD-PARTY.md");
    List<String> named =
        quoted(notices.substring(notices.indexOf("| Library |"), notices.indexOf("If you pass")));

    assertThat(ffmpegsOptions())
        .filteredOn(option -> !option.matches("shared|version3|runtime-cpudetect|hwaccel|pthreads"))
        .contains("libaom")
        .isSubsetOf(named);
    for (String file : named.stream().filter(name -> name.endsWith(".txt")).toList()) {
      assertThat(text("licenses/" + file)).as(file).isNotBlank();
    }
  }

  /** FFmpeg keeps the command line of its build as text. */
  private List<String> ffmpegsOptions() throws IOException {
    String jar =
        jars().stream()
            .filter(name -> name.matches("lib/ffmpeg-.*" + NATIVES + ".jar"))
            .findFirst()
            .orElseThrow();
    try (ZipInputStream in = new ZipInputStream(open(jar))) {
      while (!in.getNextEntry().getName().contains("/libavutil.so")) {
        in.closeEntry();
      }
      return Pattern.compile("--enable-([\\w-]+)")
          .matcher(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1))
          .results()
          .map(found -> found.group(1))
          .toList();
    }
  }

  @Test
  void bothLaunchersAllowNativeAccess() throws IOException {
    assertThat(List.of(text("lib/jvm.sh"), text("bin/stormtrace.cmd")))
        .allMatch(script -> script.contains("--enable-native-access=ALL-UNNAMED"));
  }

  @Test
  void hasTheNativesOfOnePlatformAndNoSparkOnTheClassPath() {
    assertThat(jars().stream().filter(jar -> jar.matches(".*-(linux|macosx|windows)-.*")))
        .allMatch(jar -> jar.endsWith("-" + NATIVES + ".jar"))
        .map(ArchiveTest::library)
        .containsExactlyInAnyOrder("ffmpeg", "javacpp", "openblas", "opencv");
    assertThat(jars()).noneMatch(jar -> jar.matches(".*(spark|scala|junit|testkit|-tests).*"));
  }

  @Test
  void eachLauncherHasItsSystemsLineEnds() throws IOException {
    assertThat(text("bin/stormtrace") + text("lib/jvm.sh"))
        .startsWith("#!/bin/sh\n")
        .doesNotContain("\r");
    assertThat(text("bin/stormtrace.cmd"))
        .startsWith("@echo off\r\n")
        .doesNotContainPattern("[^\r]\n");
  }

  @Test
  void theCitationIsOfThisVersion() throws IOException {
    assertThat(text("CITATION.cff").lines()).contains("version: " + Product.VERSION);
  }

  private List<String> jars() {
    return zip.stream()
        .map(entry -> entry.getName().substring(TOP.length() + 1))
        .filter(name -> name.matches("lib/.*\\.jar"))
        .toList();
  }

  /** A jar's name without folder, version and platform. */
  private static String library(String jar) {
    return jar.replaceFirst("lib/(.*?)-\\d.*", "$1");
  }

  private static List<String> quoted(String markdown) {
    return Pattern.compile("`(.*?)`")
        .matcher(markdown)
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  /** The classes in a jar, by the names that they had before any were relocated. */
  private Set<String> classes(String jar) throws IOException {
    Set<String> names = new TreeSet<>();
    try (ZipInputStream in = new ZipInputStream(open(jar))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (entry.getName().endsWith(".class")) {
          names.add(entry.getName().replace("org/stormtrace/shaded/", ""));
        }
      }
    }
    return names;
  }

  private String text(String file) throws IOException {
    try (InputStream in = open(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private InputStream open(String file) throws IOException {
    ZipEntry entry = zip.getEntry(TOP + "/" + file);
    assertThat(entry).as(file).isNotNull();
    return zip.getInputStream(entry);
  }
}
