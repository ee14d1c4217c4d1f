package org.stormtrace.base.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;

/**
 * A file being written, with its running checksum. It holds no descriptor between writes, so that
 * thousands can be in progress; write large blocks. Faults surface as {@link BadInputException}.
 */
public final class OutputFile extends OutputStream {
  private final Path staged;
  private final Path destination;
  private final MessageDigest digest = Sha256.digest();
  private @Nullable String sha256;

  OutputFile(Path staged, Path destination) {
    this.staged = staged;
    this.destination = destination;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value});
  }

  @Override
  public void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (sha256 != null) {
      throw new IllegalStateException(destination + " is finished");
    }
    digest.update(bytes, offset, length);
    try (OutputStream out = Files.newOutputStream(staged, StandardOpenOption.APPEND)) {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw BadInputException.cannotWrite(destination, e);
    }
  }

  String finish() {
    if (sha256 == null) {
      sha256 = HexFormat.of().formatHex(digest.digest());
    }
    return sha256;
  }
}
