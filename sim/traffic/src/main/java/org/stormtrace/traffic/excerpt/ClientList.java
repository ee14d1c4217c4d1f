package org.stormtrace.traffic.excerpt;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.world.model.Rules;

/** One or more clients, by their players' numbers. Immutable. */
public final class ClientList {
  private static final Pattern ITEM = Pattern.compile("(\\d{1,40})(?:\\s*+-\\s*+(\\d{1,40}))?");

  private final BitSet players;

  private ClientList(BitSet players) {
    this.players = players;
  }

  /** Takes a set that is not empty. */
  public static ClientList of(BitSet players) {
    return new ClientList((BitSet) players.clone());
  }

  /** Reads a list such as {@code 0-9,36}. Its items may overlap, and be in any order. */
  public static ClientList parse(String text) {
    BitSet players = new BitSet();
    for (String item : text.split(",", -1)) {
      Matcher range = ITEM.matcher(item.strip());
      if (!range.matches()) {
        String cause =
            item.isBlank()
                ? Names.quote(text) + " has an empty item"
                : Names.quote(item.strip()) + " is not a client's number or a range";
        throw new BadInputException(cause + "; write the list like 0-9,36");
      }
      int first = number(range.group(1));
      int last = range.group(2) == null ? first : number(range.group(2));
      if (last < first) {
        throw new BadInputException(
            "the range %s-%s is reversed; write %s-%s".formatted(first, last, last, first));
      }
      players.set(first, last + 1);
    }
    return new ClientList(players);
  }

  private static int number(String digits) {
    BigInteger number = new BigInteger(digits);
    if (number.compareTo(BigInteger.valueOf(Rules.MAX_PLAYERS)) >= 0) {
      throw new BadInputException(
          "no match has a client %s; the highest possible number is %s"
              .formatted(number, Rules.MAX_PLAYERS - 1));
    }
    return number.intValue();
  }

  public boolean contains(int player) {
    return players.get(player);
  }

  /** The players' numbers, in ascending order. */
  public IntStream players() {
    return players.stream();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ClientList list && players.equals(list.players);
  }

  @Override
  public int hashCode() {
    return players.hashCode();
  }

  /** The list as {@link #parse} reads it, in ascending order and with the fewest items. */
  @Override
  public String toString() {
    StringJoiner items = new StringJoiner(",");
    int first = players.nextSetBit(0);
    while (first >= 0) {
      int last = players.nextClearBit(first) - 1;
      items.add(first == last ? Integer.toString(first) : first + "-" + last);
      first = players.nextSetBit(last + 1);
    }
    return items.toString();
  }
}
