package org.stormtrace.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stormtrace.testkit.Outside;

/** Users can call the stable packages without meeting an internal type, or a library's. */
class StableApiTest {
  private static final List<String> PACKAGES =
      List.of("base", "world", "traffic", "traffic.background", "bundle", "study", "runner");

  /** The world is a MASON model on purpose, so that MASON's tools work on it. */
  private static final String MASON_STATE = "sim.engine.SimState";

  /** It starts a word, or the end of {@code Fight$Outcome.PARTED} would pass for a type. */
  private static final Pattern TYPE = Pattern.compile("\\b([a-z]\\w*\\.)+[A-Z]\\w*");

  @Test
  void signaturesHoldOnlyStableTypes() throws Exception {
    List<String> signatures = new ArrayList<>();
    for (String name : PACKAGES) {
      for (String type : typesIn(name)) {
        addSignatures(Class.forName("org.stormtrace." + name + "." + type), signatures);
      }
    }

    assertThat(signatures).anyMatch(signature -> signature.contains("Scenario.withBehaviour"));
    assertThat(signatures.stream().filter(signature -> !holdsOnlyStableTypes(signature))).isEmpty();
  }

  private boolean holdsOnlyStableTypes(String signature) {
    return TYPE.matcher(signature).results().map(MatchResult::group).allMatch(this::isStable);
  }

  private boolean isStable(String type) {
    String owner = type.substring(0, type.lastIndexOf('.')).replace("org.stormtrace.", "");
    return type.startsWith("java.") || PACKAGES.contains(owner) || type.equals(MASON_STATE);
  }

  private static List<String> typesIn(String name) throws IOException {
    Path module = Outside.root().resolve("sim").resolve(name.replaceFirst("\\..*", ""));
    try (Stream<Path> files =
        Files.list(module.resolve("src/main/java/org/stormtrace/" + name.replace('.', '/')))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.matches("[A-Z]\\w*\\.java"))
          .map(file -> file.replace(".java", ""))
          .toList();
    }
  }

  private static void addSignatures(Class<?> type, List<String> signatures) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return;
    }
    Stream.of(type.getGenericInterfaces()).forEach(above -> signatures.add(above.getTypeName()));
    Stream.of(type.getDeclaredMethods(), type.getDeclaredConstructors())
        .flatMap(Stream::<Executable>of)
        .filter(StableApiTest::isVisible)
        .forEach(method -> signatures.add(method.toGenericString()));
    Stream.of(type.getDeclaredFields())
        .filter(StableApiTest::isVisible)
        .map(Field::toGenericString)
        .forEach(signatures::add);
    Stream.of(type.getDeclaredClasses()).forEach(inner -> addSignatures(inner, signatures));
  }

  private static boolean isVisible(Member member) {
    return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
  }
}
