package org.stormtrace.study.delay;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.background.BackgroundPackets;

/**
 * One second of a match's packet table, with its background, kept for several schemes to send. Rows
 * are added in time order.
 */
public final class TableSecond {
  /** In the place of a player, this marks another game's frame. */
  static final int BACKGROUND = -1;

  /** The rows of one direction, as columns. */
  static final class Rows {
    long[] timePs;
    int[] player;
    int[] bytes;
    boolean[] isInFight;

    // Only for rows down.
    int[] view;
    int[] sequence;
    int[] rowsUpBefore;

    int size;

    private Rows(int capacity, boolean isDown) {
      timePs = new long[capacity];
      player = new int[capacity];
      bytes = new int[capacity];
      isInFight = new boolean[capacity];
      view = new int[isDown ? capacity : 0];
      sequence = new int[view.length];
      rowsUpBefore = new int[view.length];
    }

    private int add(long timeUs, int client, int length, boolean isEncounter) {
      if (size == timePs.length) {
        grow();
      }
      timePs[size] = timeUs * Picoseconds.MICROSECOND;
      player[size] = client;
      bytes[size] = length;
      isInFight[size] = isEncounter;
      return size++;
    }

    private void grow() {
      timePs = Arrays.copyOf(timePs, 2 * size);
      player = Arrays.copyOf(player, 2 * size);
      bytes = Arrays.copyOf(bytes, 2 * size);
      isInFight = Arrays.copyOf(isInFight, 2 * size);
      view = Arrays.copyOf(view, 2 * view.length);
      sequence = Arrays.copyOf(sequence, view.length);
      rowsUpBefore = Arrays.copyOf(rowsUpBefore, view.length);
    }
  }

  final int index;

  /** By player, those who need its updates. */
  final int[][] neighbours;

  final Rows up;
  final Rows down;

  /** {@code before} is the previous second, if there is one. */
  public TableSecond(@Nullable TableSecond before, IntFunction<int[][]> neighbours) {
    this.index = before == null ? 0 : before.index + 1;
    this.neighbours = neighbours.apply(index);
    up = new Rows(64 + (before == null ? 0 : before.up.size * 9 / 8), false);
    down = new Rows(64 + (before == null ? 0 : before.down.size * 9 / 8), true);
  }

  public int index() {
    return index;
  }

  public int rows() {
    return up.size + down.size;
  }

  /** Adds a packet of the match, with the size of its payload. */
  public void add(PacketBatch batch, int row) {
    boolean isInFight = batch.activity(row) == Activity.ENCOUNTER && batch.state(row) == State.PLAY;
    if (batch.view(row) == PacketBatch.NO_VIEW) {
      up.add(batch.timeUs(row), batch.player(row), batch.payloadBytes(row), isInFight);
    } else {
      int at = down.add(batch.timeUs(row), batch.player(row), batch.payloadBytes(row), isInFight);
      down.view[at] = batch.view(row);
      down.sequence[at] = batch.viewSeq(row);
      down.rowsUpBefore[at] = up.size;
    }
  }

  /** Adds a packet of another game, with the size of its whole frame. */
  public void add(BackgroundPackets packet) {
    if (packet.direction() == Direction.UP) {
      up.add(packet.timeUs(), BACKGROUND, packet.frameBytes(), false);
    } else {
      int at = down.add(packet.timeUs(), BACKGROUND, packet.frameBytes(), false);
      down.rowsUpBefore[at] = up.size;
    }
  }
}
