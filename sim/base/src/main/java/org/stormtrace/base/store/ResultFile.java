package org.stormtrace.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Predicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.LocalPaths;

/** A single result, such as a model file, that appears whole or not at all. */
public final class ResultFile {
  private ResultFile() {}

  /** A kind of result, and how to tell a file of that kind that stormtrace wrote. */
  public record Kind(String name, Predicate<Path> isOurs) {
    static Kind json(String name) {
      return new Kind(name, file -> isOurJson(file, name));
    }
  }

  /** Refuses, before any work is done, a file that {@link #write} would refuse. */
  public static void checkFree(Path target, String kind, boolean force) {
    checkFree(target, Kind.json(kind), force);
  }

  public static void checkFree(Path target, Kind kind, boolean force) {
    LocalPaths.check(target.toString());
    if (Files.isDirectory(target)) {
      throw new BadInputException(target + ": is a folder, where a file is needed");
    }
    if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    if (!Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS) || !kind.isOurs().test(target)) {
      throw Ownership.inTheWay(
          "%s: is not a %s file that stormtrace wrote, and will not be replaced"
              .formatted(target, kind.name()));
    }
    Ownership.checkNotListed(target);
    if (!force) {
      throw new Refusal(
          target + ": already exists",
          "replace it with %s, or choose another %s",
          Choice.OVERWRITE,
          Choice.OUTPUT);
    }
  }

  /** {@code force} allows replacing a file whose {@code product} and {@code kind} are ours. */
  public static void write(Path target, String kind, boolean force, String json) {
    write(target, Kind.json(kind), force, json);
  }

  public static void write(Path target, Kind kind, boolean force, String text) {
    checkFree(target, kind, force);
    try (ResultLock held = ResultLock.ofFile(target)) {
      // Another run may have been first.
      checkFree(target, kind, force);
      replace(target, out -> out.write(text.getBytes(UTF_8)));
    }
  }

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Puts a file in place in one step, over whatever is there. */
  public static void replace(Path target, Content content) {
    Path absolute = target.toAbsolutePath();
    try (Scratch scratch =
        Scratch.create(
            requireNonNull(absolute.getParent()), String.valueOf(absolute.getFileName()))) {
      Path staged = scratch.path().resolve("new");
      Scratch.uninterrupted(
          () -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(staged))) {
              content.writeTo(out);
            }
            Files.move(staged, absolute, StandardCopyOption.ATOMIC_MOVE);
          });
    } catch (IOException e) {
      throw BadInputException.cannotWrite(target, e);
    } catch (UncheckedIOException e) {
      throw BadInputException.cannotWrite(target, requireNonNull(e.getCause()));
    }
  }

  private static boolean isOurJson(Path file, String kind) {
    return Ownership.read(file)
        .filter(root -> Ownership.isOurs(root) && Ownership.says(root, "kind", kind))
        .isPresent();
  }
}
