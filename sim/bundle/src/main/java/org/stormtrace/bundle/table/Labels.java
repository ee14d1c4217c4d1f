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
import org.stormtrace.world.Mode;

/** The spellings of an enum's constants in our tables. */
public final class Labels<E extends Enum<E>> {
  public static final Labels<Direction> DIRECTION = new Labels<>("direction", Direction.values());
  public static final Labels<State> STATE = new Labels<>("state", State.values());
  public static final Labels<Activity> ACTIVITY = new Labels<>("activity", Activity.values());
  public static final Labels<Protocol> PROTOCOL = new Labels<>("protocol", Protocol.values());
  static final Labels<Mode> MODE = new Labels<>("mode", Mode.values());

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

  @SuppressWarnings("EnumOrdinal") // Only an index into this run's own table.
  public byte[] of(E constant) {
    return spellings[constant.ordinal()];
  }

  public List<E> constants() {
    return List.of(constants);
  }

  public E parse(String text) {
    return Names.constant(column, text, constants);
  }

  E read(TableReader table, int columnIndex) {
    try {
      return parse(table.text(columnIndex));
    } catch (BadInputException e) {
      throw table.error(columnIndex, String.valueOf(e.getMessage()));
    }
  }
}
