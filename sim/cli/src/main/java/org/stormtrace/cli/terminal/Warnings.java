package org.stormtrace.cli.terminal;

import java.io.PrintWriter;
import java.util.function.Consumer;

/** Prints warnings in the one form that scripts can look for. */
public final class Warnings {
  private Warnings() {}

  public static Consumer<String> to(PrintWriter err) {
    return warning -> err.println("Warning: " + warning);
  }
}
