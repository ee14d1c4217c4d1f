package org.stormtrace.base.plugin;

import org.stormtrace.base.BadInputException;

/** A plug-in threw, or gave an answer that its contract forbids. The message names it. */
public final class PluginException extends BadInputException {
  PluginException(String message) {
    super(message);
  }

  PluginException(String message, Throwable cause) {
    super(message, cause);
  }
}
