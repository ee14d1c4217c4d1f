package org.stormtrace.extractor.batch;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.hud.HudReading;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.locate.Failure;

/**
 * Finished scans, kept beside the results so that a batch resumes. It is no stored format: its keys
 * cover the product's version, and an entry that cannot be read is made again.
 */
public final class ScanCache {
  private static final String SUFFIX = ".scan";

  /** Negative, since entries of the first layout begin with their count of seconds. */
  private static final int LAYOUT = -2;

  private final Path folder;

  public ScanCache(Path out) {
    this.folder = out.resolve(".resume");
  }

  public Optional<Scan> get(String key) {
    try (InputStream file = Files.newInputStream(folder.resolve(key + SUFFIX))) {
      // Reading to the end checks gzip's checksum.
      DataInputStream in =
          new DataInputStream(new ByteArrayInputStream(new GZIPInputStream(file).readAllBytes()));
      if (in.readInt() != LAYOUT) {
        return Optional.empty();
      }
      int seconds = in.readInt();
      String damage = in.readUTF();
      double spanPx = in.readDouble();
      Failure failure =
          in.readBoolean() ? new Failure(Failure.Cause.valueOf(in.readUTF()), in.readUTF()) : null;
      List<PlacedSecond> readings = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        readings.add(
            new PlacedSecond(
                in.readInt(),
                in.readDouble(),
                in.readDouble(),
                in.readDouble(),
                new HudReading(in.readInt(), in.readInt(), in.readInt())));
      }
      List<Box> boxes = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        boxes.add(new Box(in.readInt(), in.readInt(), in.readInt()));
      }
      return Optional.of(
          new Scan(seconds, damage, spanPx, failure, readings, boxes, in.readAllBytes()));
    } catch (IOException absentOrCutOff) {
      return Optional.empty();
    }
  }

  public void put(String key, Scan scan) {
    try {
      Files.createDirectories(folder);
      try (OutputStream file = Files.newOutputStream(folder.resolve(key + SUFFIX));
          DataOutputStream out =
              new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(file)))) {
        out.writeInt(LAYOUT);
        out.writeInt(scan.seconds());
        out.writeUTF(scan.damage());
        out.writeDouble(scan.spanPx());
        Failure failure = scan.failure();
        out.writeBoolean(failure != null);
        if (failure != null) {
          out.writeUTF(failure.cause().name());
          out.writeUTF(failure.evidence());
        }
        out.writeInt(scan.readings().size());
        for (PlacedSecond reading : scan.readings()) {
          out.writeInt(reading.second());
          out.writeDouble(reading.xPx());
          out.writeDouble(reading.yPx());
          out.writeDouble(reading.score());
          out.writeInt(reading.playersLeft());
          out.writeInt(reading.kills());
          out.writeInt(reading.phase());
        }
        out.writeInt(scan.boxes().size());
        for (Box box : scan.boxes()) {
          out.writeInt(box.x());
          out.writeInt(box.y());
          out.writeInt(box.size());
        }
        out.write(scan.boxPng());
      }
    } catch (IOException e) {
      throw BadInputException.cannotWrite(folder, e);
    }
  }

  /** Deletes the other entries. */
  public void keepOnly(Set<String> keys) {
    for (File entry : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      String name = entry.getName();
      if (name.matches("\\p{XDigit}{64}\\" + SUFFIX) && !keys.contains(name.replace(SUFFIX, ""))) {
        entry.delete();
      }
    }
  }
}
