package org.stormtrace.base.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.About;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.testkit.PluginJar;

class PluginsTest {
  @TempDir Path folder;

  private record Own(String name) implements Plugin {}

  private Path jar(String file, String body) throws IOException {
    return PluginJar.build(
        folder.resolve(file),
        Map.of("Mine", "public class Mine implements org.stormtrace.base.Plugin {" + body + "}"));
  }

  private Path named(String file, String name) throws IOException {
    return jar(file, "public String name() { return \"" + name + "\"; }");
  }

  private static Provided<Plugin> find(Plugins plugins, String name) {
    return plugins
        .find(
            new Contract<>(Plugin.class, "thing", "thing", new Contract.BuiltIn("legs", Own.class)),
            name)
        .orElseThrow();
  }

  private static void assertRefused(Path jar, String cause) {
    assertThatThrownBy(() -> Plugins.load(List.of(jar)))
        .isInstanceOf(BadInputException.class)
        .message()
        .startsWith(jar + ": ")
        .contains(cause)
        .hasLineCount(1);
  }

  @Test
  void jarsWithClassesOfTheSameNameStayApartAndACopyCountsOnce() throws IOException {
    Path one = named("one.jar", "one");
    Path two = named("two.jar", "two");
    Plugins plugins = Plugins.load(List.of(one, two, Files.copy(one, folder.resolve("copy.jar"))));

    assertThat(plugins.names(Plugin.class)).containsExactly("one", "two");
    PluginStamp stamp = find(plugins, "one").stamp();
    assertThat(stamp).isEqualTo(new PluginStamp("thing", "one", Sha256.of(one)));
    assertThat(plugins.unused(List.of(stamp)))
        .singleElement()
        .asString()
        .contains("two.jar has no effect", ": two");
  }

  @Test
  void aJarThatIsRebuiltDuringARunChangesNothingAndAFaultIsPlacedInAnyOfItsClasses()
      throws IOException {
    Path jar =
        jar(
            "my.jar",
            """
            public String name() { return "mine"; }
            public String help() { return "Is mine."; }
            public String toString() { return Late.text(); }}
            class Late { static String text() { throw new IllegalStateException("late"); }
            """);
    Plugins plugins = Plugins.load(List.of(jar));
    Files.write(jar, new byte[0]);
    Provided<Plugin> mine = find(plugins, "mine");

    assertThatThrownBy(() -> mine.call(() -> "now", mine.plugin()::toString))
        .hasMessageEndingWith("IllegalStateException: late (Mine.java:4)");
    assertThat(plugins.unused(List.of()).get(0)).endsWith("mine (Is mine.)");
  }

  @Test
  void aNameThatIsTakenIsRefused() throws IOException {
    Path first = named("first.jar", "mine");
    Path second = jar("second.jar", "int more; public String name() { return \"mine\"; }");

    assertThatThrownBy(() -> find(Plugins.load(List.of(first, second)), "mine"))
        .hasMessageContainingAll("second.jar: has a thing named 'mine'", "first.jar");
    assertThatThrownBy(() -> find(Plugins.of(List.of(new Own("legs"))), "legs"))
        .hasMessageContaining("'legs' is a built-in thing");
  }

  private record Unstorable(@About("Any.") Path file) implements Plugin {
    @Override
    public String name() {
      return "unstorable";
    }
  }

  private record Sized(@About("Any.") int size) implements Plugin {
    @Override
    public String name() {
      return "sized";
    }
  }

  private record Single(@About("Any.") float size) implements Plugin {
    @Override
    public String name() {
      return "single";
    }
  }

  @Test
  void settingsThatCannotBeStoredOrToldApartAreRefused() {
    assertThatThrownBy(() -> Plugins.of(List.of(new Unstorable(folder))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("'Unstorable'", "cannot be stored");
    assertThatThrownBy(() -> Plugins.of(List.of(new Single(1))))
        .hasMessageContaining("cannot be stored");
    assertThatThrownBy(() -> Plugins.of(List.of(new Sized(1), new Sized(2))))
        .hasMessageContaining("two plug-ins with settings are named 'sized'");
  }

  @Test
  void aProgramsPluginReplacesOneOfTheSameName() {
    Own later = new Own("mine");

    assertThat(
            find(Plugins.of(List.of(new Own("mine"))).with(Plugin.class, later), "mine").plugin())
        .isSameAs(later);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "public String name() { return null; }|the class 'Mine' failed in name(): it returned null",
        "public String name() { return \"../Up\"; }|lower-case letters",
        "public String name() { throw new IllegalStateException(); }|(Mine.java:1)",
        "public Mine(int x) {} public String name() { return \"a\"; }|no-arg constructor",
        "public Mine() { throw new Error(\"a\\nb\"); } public String name() { return \"a\"; }|a b",
        "static int x = 1 / \"\".length(); public String name() { return \"a\"; }|by zero"
      })
  void aPluginThatCannotStartIsRefused(String body, String cause) throws IOException {
    assertRefused(jar("my.jar", body), cause);
  }

  @Test
  void whatIsNoPluginsJarIsRefused() throws IOException {
    assertRefused(folder.resolve("absent.jar"), "no such file");
    assertRefused(folder, "is a folder");
    assertRefused(Files.writeString(folder.resolve("Mine.java"), "class Mine {}"), "is not a jar");
    Path jar = named("unlisted.jar", "mine");
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Files.delete(zip.getPath("META-INF/services/org.stormtrace.base.Plugin"));
    }
    assertRefused(jar, "list their classes in META-INF/services/org.stormtrace.base.Plugin");
  }
}
