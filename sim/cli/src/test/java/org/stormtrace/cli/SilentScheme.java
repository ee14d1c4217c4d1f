package org.stormtrace.cli;


import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.stormtrace.base.Plugin;
import org.stormtrace.study.DeliveryScheme;

/** A plug-in whose server sends nothing, and so saves all of its egress. */
public final class SilentScheme implements DeliveryScheme {
  /** The jar only names this class, which is on the tests' own class path. */
  static Path jar(Path folder) throws IOException {
    Path jar = folder.resolve("silent.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new ZipEntry("META-INF/services/" + Plugin.class.getName()));
      out.write(SilentScheme.class.getName().getBytes(StandardCharsets.UTF_8));
    }
    return jar;
  }

  @Override
  public String name() {
    return "dead-silent";
  }

  @Override
  public Delivery start(Context match) {
    return (second, links) -> {};
  }
}
