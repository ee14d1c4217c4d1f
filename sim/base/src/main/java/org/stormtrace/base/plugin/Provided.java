package org.stormtrace.base.plugin;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Plugin;

/**
 * A user's plug-in, taken as one contract. Every call into it goes through {@link #call} or {@link
 * #run}, so that an error names the plug-in.
 *
 * @param origin its jar's path or, if a program passed it in, its class
 */
public record Provided<T extends Plugin>(T plugin, PluginStamp stamp, String origin) {
  /**
   * The plug-in's answer, which is never null.
   *
   * @param when words such as "at second 12", asked for only after a fault
   */
  public <R> R call(Supplier<String> when, Supplier<@Nullable R> code) {
    R answer;
    try {
      answer = code.get();
    } catch (PluginException | OutOfMemoryError e) {
      throw e;
    } catch (Exception | Error e) {
      throw new PluginException(blame(when.get(), "it threw " + describe(e, plugin)), e);
    }
    if (answer == null) {
      throw nonsense(when.get(), "it returned null");
    }
    return answer;
  }

  /** As {@link #call}, for a method that returns nothing. */
  public void run(Supplier<String> when, Runnable code) {
    Boolean unused =
        call(
            when,
            () -> {
              code.run();
              return true;
            });
  }

  /** The error for an answer that the contract forbids. */
  public PluginException nonsense(String when, String what) {
    return new PluginException(blame(when, what));
  }

  private String blame(String when, String what) {
    return "%s: the %s '%s' failed %s: %s"
        .formatted(origin, stamp.kind(), stamp.name(), when, what);
  }

  static String oneLine(String text) {
    return text.replaceAll("\\s*\\R\\s*", " ");
  }

  /** One line, with the place in the plug-in's own code, since users are shown no stack trace. */
  private static String describe(Throwable fault, Plugin plugin) {
    String own = plugin.getClass().getName().split("\\$", 2)[0];
    for (StackTraceElement frame : fault.getStackTrace()) {
      if (PluginJars.LOADER.equals(frame.getClassLoaderName())
          || frame.getClassName().startsWith(own)) {
        return "%s (%s:%s)"
            .formatted(oneLine(fault.toString()), frame.getFileName(), frame.getLineNumber());
      }
    }
    return oneLine(fault.toString());
  }
}
