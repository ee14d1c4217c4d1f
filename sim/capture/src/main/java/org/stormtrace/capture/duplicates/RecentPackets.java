package org.stormtrace.capture.duplicates;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.stormtrace.capture.frames.AddressAndPort;
import org.stormtrace.capture.frames.Frames;
import org.stormtrace.capture.frames.Marks;
import org.stormtrace.capture.frames.Packet;

/**
 * The last packets of a file, to compare the next one with. They lie in a ring of plain arrays,
 * chained by hash, so that millions can pass through without keeping the collector busy.
 */
public final class RecentPackets {
  private static final int SLOTS = 1 << 13;
  private static final int MAX_COMPARED = 64;
  private static final int NONE = -1;

  // The layers of one machine and the sides of a mirror port lie well within this of each other.
  private static final long CLOSE_US = 2000;

  // Longer than Wi-Fi goes on retrying, and too short for a sender to use an identification again.
  private static final long RECENT_US = 1_000_000;

  // Packets are numbered from 1, and 0 ends a chain.
  private final long[] newestByHash = new long[2 * SLOTS];
  private long[] older = {};
  private long[] hash = {};
  private long[] timeUs = {};
  private int[] place = {};
  private int[] wifiSequence = {};
  private int[] placeInRun = {};
  private byte[] contentBytes = {};
  private byte[] content = {};
  private long count;
  private long latestUs = Long.MIN_VALUE;

  /** The count at which the last packet that was out of order will have left the ring. */
  private long inOrderFrom;

  /** Compares a packet with the recent ones, and remembers it. */
  public Likeness add(Packet packet, Marks marks) {
    if (packet.timeUs() == Frames.NO_TIME) {
      return Likeness.NEW;
    }
    long key = hash(packet, marks);
    Likeness likeness = likeness(nearest(key, packet.timeUs(), marks), packet.timeUs(), marks);
    if (likeness.kind() != Likeness.Kind.COPY) {
      remember(key, packet.timeUs(), marks, likeness.placeInRun());
    }
    return likeness;
  }

  private Likeness likeness(int slot, long atUs, Marks marks) {
    if (slot == NONE) {
      return Likeness.NEW;
    }
    boolean close = Math.abs(atUs - timeUs[slot]) <= CLOSE_US;
    if ((marks.wifiRetry() && marks.wifiSequence() == wifiSequence[slot])
        || (close && marks.place() != place[slot])) {
      return Likeness.COPY;
    }
    if (close) {
      return new Likeness(Likeness.Kind.CLOSE, placeInRun[slot] + 1);
    }
    return marks.place() == place[slot] ? Likeness.LATE : Likeness.LATE_ELSEWHERE;
  }

  /** The slot of the look-alike that is nearest in time. */
  private int nearest(long key, long atUs, Marks marks) {
    boolean inOrder = atUs >= latestUs && count >= inOrderFrom;
    int best = NONE;
    long bestUs = RECENT_US + 1;
    long number = newestByHash[bucket(key)];
    for (int step = 0; step < MAX_COMPARED && number > Math.max(0, count - SLOTS); step++) {
      int slot = slot(number);
      long apartUs = Math.abs(atUs - timeUs[slot]);
      if (hash[slot] == key && apartUs < bestUs && hasContent(slot, marks)) {
        best = slot;
        bestUs = apartUs;
      }
      // Interfaces are written in turns, so only in a file in order is the newest the nearest.
      if (inOrder && (best != NONE || apartUs > RECENT_US)) {
        break;
      }
      number = older[slot];
    }
    return best;
  }

  // One snap length leaves more of a packet under a shorter link header.
  private boolean hasContent(int slot, Marks marks) {
    int common = Math.min(contentBytes[slot], marks.content().limit());
    int from = slot * Marks.CONTENT_BYTES;
    return marks.content().slice(0, common).equals(ByteBuffer.wrap(content, from, common));
  }

  private void remember(long key, long atUs, Marks marks, int inRun) {
    int slot = slot(++count);
    if (slot >= hash.length) {
      grow(Math.min(SLOTS, 16 * slot));
    }
    older[slot] = newestByHash[bucket(key)];
    newestByHash[bucket(key)] = count;
    hash[slot] = key;
    timeUs[slot] = atUs;
    place[slot] = marks.place();
    wifiSequence[slot] = marks.wifiSequence();
    placeInRun[slot] = inRun;
    contentBytes[slot] = (byte) marks.content().limit();
    marks.content().get(0, content, slot * Marks.CONTENT_BYTES, contentBytes[slot]);
    inOrderFrom = atUs < latestUs ? count + SLOTS : inOrderFrom;
    latestUs = Math.max(latestUs, atUs);
  }

  private void grow(int slots) {
    older = Arrays.copyOf(older, slots);
    hash = Arrays.copyOf(hash, slots);
    timeUs = Arrays.copyOf(timeUs, slots);
    place = Arrays.copyOf(place, slots);
    wifiSequence = Arrays.copyOf(wifiSequence, slots);
    placeInRun = Arrays.copyOf(placeInRun, slots);
    contentBytes = Arrays.copyOf(contentBytes, slots);
    content = Arrays.copyOf(content, slots * Marks.CONTENT_BYTES);
  }

  // A checksum may be filled in between two layers, so it counts only where no identification does.
  private static long hash(Packet packet, Marks marks) {
    long ends = mix(mix(packet.tcp() ? 1 : 2, packet.from()), packet.to());
    return mix(
        mix(ends, packet.payloadBytes()), marks.ipId() == 0 ? -marks.checksum() : marks.ipId());
  }

  private static long mix(long hash, AddressAndPort end) {
    return mix(mix(mix(hash, end.high()), end.low()), end.port());
  }

  private static long mix(long hash, long value) {
    long product = (hash ^ value) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }

  private static int bucket(long key) {
    return (int) key & (2 * SLOTS - 1);
  }

  private static int slot(long number) {
    return (int) number & (SLOTS - 1);
  }
}
