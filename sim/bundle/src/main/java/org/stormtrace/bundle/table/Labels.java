package org.stormtrace.bundle.table;

import java.util.Arrays;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.Mode;

/** The spellings of an enum's constants in our tables. */
public final class Labels<E extends Enum<E>> {
  public static final Labels<Direction> DIRECTION = new Labels<>("direction", Direction.values());
  public static final Labels<State> STATE = new Labels<>("state", State.values());
  public static final Labels<Activity> ACTIVITY = new Labels<>("activity", Activity.values());
  public static final Labels<Protocol> PROTOCOL = new Labels<>("protocol", Protocol.values());
  static final Labels<Mode> MODE = new Labels<>("mode", Mode.values());
  static final Labels<Elimination.Cause> CAUSE = new Labels<>("cause", Elimination.Cause.values());
  static final Labels<Fight.Outcome> FIGHT_OUTCOME =
      new Labels<>("outcome", Fight.Outcome.values());
  static final Labels<Knockdown.Outcome> KNOCKDOWN_OUTCOME =
      new Labels<>("outcome", Knockdown.Outcome.values());

  private final String column;
  private final E[] constants;
  private final byte[][] spellings;

  private Labels(String column, E[] constants) {
    this.column = column;
    this.constants = constants;
    this.spellings =
        Arrays.stream(constants)
            .map(constant -> TextOut.ascii(Names.of(constant)))
            .toArray(byte[][]::new);
  }

  public byte[] of(E constant) {
    return spellings[code(constant)];
  }

  /** All spellings. A constant's code is the index of its spelling. */
  public List<String> words() {
    return Arrays.stream(constants).map(Names::of).toList();
  }

  @SuppressWarnings("EnumOrdinal") // Only an index into this run's own table.
  public int code(E constant) {
    return constant.ordinal();
  }

  public int code(String text) {
    return code(Names.constant(column, text, constants));
  }

  public E constant(int code) {
    return constants[code];
  }

  /** The current row's value in the column that these labels are for. */
  E read(TableReader table) {
    return read(table, table.column(column));
  }

  E read(TableReader table, int columnIndex) {
    try {
      return Names.constant(column, table.text(columnIndex), constants);
    } catch (BadInputException e) {
      throw table.error(columnIndex, String.valueOf(e.getMessage()));
    }
  }
}
