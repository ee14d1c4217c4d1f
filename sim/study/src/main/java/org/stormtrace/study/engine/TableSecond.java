package org.stormtrace.study.engine;

import java.util.Arrays;
import org.stormtrace.study.delay.SchemeTransit;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.BackgroundPackets;

/** One second of a match's packet table and of its background, kept for several schemes to send. */
final class TableSecond {
  // In the place of a view, these mark other games' frames.
  private static final int BACKGROUND_DOWN = -2;
  private static final int BACKGROUND_UP = -3;

  final int index;

  /** By player, those who need its updates. */
  final int[][] neighbours;

  private long[] timeUs;
  private int[] player;
  private int[] view;
  private int[] sequence;
  private int[] bytes;
  private boolean[] isEncounter;
  private int rows;

  TableSecond(int index, int[][] neighbours, int capacity) {
    this.index = index;
    this.neighbours = neighbours;
    timeUs = new long[capacity];
    player = new int[capacity];
    view = new int[capacity];
    sequence = new int[capacity];
    bytes = new int[capacity];
    isEncounter = new boolean[capacity];
  }

  int rows() {
    return rows;
  }

  void add(PacketBatch batch, int row) {
    int at = add(batch.timeUs(row), batch.view(row), batch.payloadBytes(row));
    player[at] = batch.player(row);
    sequence[at] = batch.viewSeq(row);
    isEncounter[at] = batch.activity(row) == Activity.ENCOUNTER;
  }

  void add(BackgroundPackets packet) {
    int kind = packet.direction() == Direction.DOWN ? BACKGROUND_DOWN : BACKGROUND_UP;
    add(packet.timeUs(), kind, packet.frameBytes());
  }

  private int add(long atUs, int viewOrKind, int size) {
    if (rows == timeUs.length) {
      timeUs = Arrays.copyOf(timeUs, 2 * rows);
      player = Arrays.copyOf(player, 2 * rows);
      view = Arrays.copyOf(view, 2 * rows);
      sequence = Arrays.copyOf(sequence, 2 * rows);
      bytes = Arrays.copyOf(bytes, 2 * rows);
      isEncounter = Arrays.copyOf(isEncounter, 2 * rows);
    }
    timeUs[rows] = atUs;
    view[rows] = viewOrKind;
    bytes[rows] = size;
    return rows++;
  }

  void sendBy(SchemeTransit scheme) {
    for (int row = 0; row < rows; row++) {
      if (view[row] == PacketBatch.NO_VIEW) {
        scheme.input(timeUs[row], player[row], bytes[row]);
      } else if (view[row] < 0) {
        scheme.background(timeUs[row], view[row] == BACKGROUND_DOWN, bytes[row]);
      } else if (view[row] == player[row]) {
        scheme.viewPacket(timeUs[row], view[row], sequence[row], bytes[row], isEncounter[row]);
      } else {
        scheme.copy(timeUs[row], player[row], view[row], sequence[row]);
      }
    }
  }
}
