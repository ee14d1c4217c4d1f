package org.stormtrace.cli.footage;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.image.MapImages;
import org.stormtrace.mapdata.picture.MapImage;

/** Runs what needs OpenCV or FFmpeg, and explains it when they cannot be loaded. */
final class Natives {
  private Natives() {}

  static MapImage mapImage(Path file) {
    return run(
        file + ", which is not a PNG of at most " + MapImage.MAX_SIDE_PX + " px a side,",
        () -> MapImages.read(file));
  }

  /** {@code user} names what needs them. */
  static <T> T run(String user, Supplier<T> job) {
    // JavaCPP would cap the whole process at four times the heap, which large images pass.
    System.getProperties().putIfAbsent("org.bytedeco.javacpp.maxphysicalbytes", "0");
    try {
      return job.get();
    } catch (LinkageError e) {
      String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
      throw new BadInputException(
          "cannot load OpenCV and FFmpeg on %s (%s); %s needs the archive made for this platform (see docs/install.md), and a folder to unpack them in, which JAVA_OPTS=-Dorg.bytedeco.javacpp.cachedir=DIR names"
              .formatted(platform, firstCause(e), user),
          e);
    }
  }

  private static String firstCause(Throwable e) {
    String message = String.valueOf(ExceptionUtils.getRootCause(e).getMessage());
    return message.lines().findFirst().orElse("").replaceFirst(" in java.library.path.*", "");
  }
}
