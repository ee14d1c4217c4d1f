package org.stormtrace.base.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.stormtrace.base.BadInputException;

/** Files that the system deletes however the process ends. */
public final class TemporaryFiles {
  private TemporaryFiles() {}

  /** A new, empty file to write and read. Closing it deletes it. */
  public static FileChannel open(String ending) {
    try {
      return FileChannel.open(
          Files.createTempFile("stormtrace-", ending),
          StandardOpenOption.READ,
          StandardOpenOption.WRITE,
          StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Names the temporary folder, as when its disk is full. */
  public static BadInputException cannotWrite(IOException cause) {
    return BadInputException.cannotWrite(System.getProperty("java.io.tmpdir"), cause);
  }
}
