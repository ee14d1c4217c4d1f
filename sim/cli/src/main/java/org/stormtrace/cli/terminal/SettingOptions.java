package org.stormtrace.cli.terminal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/**
 * A group of flags that stand for settings. A subclass declares each flag in its constructor, in
 * the order of the help. The values stay text, and are checked where a file's values are.
 */
@Command
public abstract class SettingOptions {
  private final List<OptionSpec.Builder> options = new ArrayList<>();
  private final Map<String, String> keysByFlag = new LinkedHashMap<>();
  private CommandSpec group = CommandSpec.create();

  /** Declares a flag whose value goes to the setting with this dotted key. */
  protected final OptionSpec.Builder flag(String name, String label, String key) {
    keysByFlag.put(name, key);
    return option(name, label);
  }

  /** Declares a flag without a value, which turns a setting on. */
  protected final OptionSpec.Builder toggle(String name, String key) {
    return flag(name, "", key).type(boolean.class);
  }

  /** Declares a flag whose value the subclass reads itself, through {@link #get}. */
  protected final OptionSpec.Builder option(String name, String label) {
    OptionSpec.Builder option = OptionSpec.builder(name).paramLabel(label).type(String.class);
    options.add(option);
    return option;
  }

  /** Declares all the flags of another group. */
  protected final void include(SettingOptions other) {
    options.addAll(other.options);
    keysByFlag.putAll(other.keysByFlag);
  }

  @Spec
  void attach(CommandSpec spec) {
    group = spec;
    options.forEach(option -> spec.addOption(option.build()));
  }

  /** A declared flag. Its value is null unless the user gave the flag. */
  public final OptionSpec get(String name) {
    return group.findOption(name);
  }

  /** Adds the setting of each flag that was given. A repeated flag's values are joined. */
  public Flags addTo(Flags flags) {
    for (Map.Entry<String, String> flag : keysByFlag.entrySet()) {
      Object value = get(flag.getKey()).getValue();
      if (value != null && !value.equals(false)) {
        String text = value instanceof String[] list ? String.join(",", list) : value.toString();
        flags.add(flag.getKey(), flag.getValue(), text);
      }
    }
    return flags;
  }
}
