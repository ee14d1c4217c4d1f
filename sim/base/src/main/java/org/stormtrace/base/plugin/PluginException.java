package org.stormtrace.base.plugin;

import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;

/** A plug-in threw, or gave an answer that its contract forbids. The message names it. */
public final class PluginException extends BadInputException {
  PluginException(String message) {
    super(message);
  }

  PluginException(String message, @Nullable Throwable cause) {
    super(message);
    initCause(cause);
  }

  /** The same fault, with the match in which it came about, so that it can be run alone. */
  public PluginException inMatch(long seed, int index) {
    String match = "; this was match " + index + " of seed " + seed;
    String message = String.valueOf(getMessage());
    return message.endsWith(match) ? this : new PluginException(message + match, getCause());
  }
}
