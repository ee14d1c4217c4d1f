package org.stormtrace.experiment.campaign;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Names;

/** The matches whose number leaves {@code remainder} when divided by {@code count}. */
public record Shard(int remainder, int count) {
  public static final Shard WHOLE = new Shard(0, 1);
  private static final int MAX_COUNT = 100_000;

  public Shard {
    Check.range("count", count, 1, MAX_COUNT);
    Check.range("remainder", remainder, 0, count - 1);
  }

  /** Reads I/N. Shards 0 and N are the same, so that job arrays may count from 0 or from 1. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("\\s*(\\d{1,6})\\s*/\\s*(\\d{1,6})\\s*").matcher(text);
    if (parts.matches()) {
      int index = Integer.parseInt(parts.group(1));
      int count = Integer.parseInt(parts.group(2));
      if (count > 0 && index <= count && count <= MAX_COUNT) {
        return new Shard(index % count, count);
      }
    }
    throw new BadInputException(
        "expected I/N such as 2/8, with I at most N and N from 1 to %s, not %s"
            .formatted(MAX_COUNT, Names.quote(text)));
  }

  public String label() {
    return remainder == 0
        ? "%s/%s (or 0/%s)".formatted(count, count, count)
        : remainder + "/" + count;
  }
}
