package org.stormtrace.traffic;

/**
 * Consecutive packets of a match, in time order, as columns. The batch is reused: a sink must copy
 * what it wants to keep.
 */
public final class PacketBatch {
  /** Ethernet, IPv4 and UDP headers. */
  public static final int HEADER_BYTES = 42;

  public static final int MAX_PAYLOAD_BYTES = 1472;

  /** The view and sequence number of an up packet. */
  public static final int NO_VIEW = -1;

  static final int CAPACITY = 8192;

  private static final Activity[] ACTIVITIES = Activity.values();

  final long[] timeUs = new long[CAPACITY];
  final int[] player = new int[CAPACITY];
  final short[] payloadBytes = new short[CAPACITY];
  final byte[] kind = new byte[CAPACITY];
  final int[] view = new int[CAPACITY];
  final int[] viewSeq = new int[CAPACITY];
  int size;

  PacketBatch() {}

  /** Packs state and activity for the {@code kind} column. */
  @SuppressWarnings("EnumOrdinal") // Released enums never change, and this runs for each packet.
  static byte kind(State state, Activity activity) {
    return (byte) (activity.ordinal() << 1 | state.ordinal());
  }

  void copyFrom(PacketBatch other) {
    size = other.size;
    System.arraycopy(other.timeUs, 0, timeUs, 0, size);
    System.arraycopy(other.player, 0, player, 0, size);
    System.arraycopy(other.payloadBytes, 0, payloadBytes, 0, size);
    System.arraycopy(other.kind, 0, kind, 0, size);
    System.arraycopy(other.view, 0, view, 0, size);
    System.arraycopy(other.viewSeq, 0, viewSeq, 0, size);
  }

  public int size() {
    return size;
  }

  /** Microseconds since the bus doors opened, at the server. */
  public long timeUs(int row) {
    return timeUs[row];
  }

  /** The client that sends or receives the packet. */
  public int player(int row) {
    return player[row];
  }

  public Direction direction(int row) {
    return view[row] == NO_VIEW ? Direction.UP : Direction.DOWN;
  }

  public int payloadBytes(int row) {
    return payloadBytes[row];
  }

  public State state(int row) {
    return (kind[row] & 1) == 0 ? State.PLAY : State.SPECTATE;
  }

  public Activity activity(int row) {
    return ACTIVITIES[kind[row] >> 1];
  }

  /** The living player whose view a down packet carries, or {@link #NO_VIEW}. */
  public int view(int row) {
    return view[row];
  }

  /** The down packet's number within its view, from 0, or {@link #NO_VIEW}. */
  public int viewSeq(int row) {
    return viewSeq[row];
  }
}
