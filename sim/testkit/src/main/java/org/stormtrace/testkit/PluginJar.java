package org.stormtrace.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds a plug-in's jar as a user would, so that its classes are on no class path. */
public final class PluginJar {
  private PluginJar() {}

  /**
   * Compiles classes against the test's class path, and lists them all as plug-ins.
   *
   * @param sources by the name of the public class, which is in no package
   */
  public static Path build(Path jar, Map<String, String> sources) throws IOException {
    Path work = Files.createTempDirectory(jar.toAbsolutePath().getParent(), "classes");
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-g", "-d", work.toString()));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      arguments.add(
          Files.writeString(work.resolve(source.getKey() + ".java"), source.getValue()).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();

    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.list(work)) {
      out.putNextEntry(new JarEntry("META-INF/services/org.stormtrace.base.Plugin"));
      out.write(String.join("\n", new TreeMap<>(sources).keySet()).getBytes(UTF_8));
      for (Path file : files.sorted().toList()) {
        out.putNextEntry(new JarEntry(work.relativize(file).toString()));
        Files.copy(file, out);
      }
    }
    return jar;
  }
}
