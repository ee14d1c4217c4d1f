package org.stormtrace.capture.frames;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Follows fragmented datagrams, whose fragments may come in any order and more than once. TCP's
 * header has no length, so a segment waits here until its last fragment tells its size.
 */
final class Fragments {
  private static final int MAX_OPEN = 4096;
  private static final int MAX_WAITING_COPIES = 16;

  // A fragment this soon after a whole datagram of its name is a copy, and not a new datagram.
  private static final long COPY_US = 2000;

  /** What the fragments of one datagram share. The addresses have no ports. */
  record Name(AddressAndPort from, AddressAndPort to, int protocol, int id) {}

  /** {@code fragmentBytes} is the part of the datagram that the first fragment carries. */
  private record First(Packet packet, Marks marks, int fragmentBytes) {}

  private static final class Datagram {
    final List<First> waiting = new ArrayList<>(1);
    boolean hasFirst;
    boolean hasLast;
    long lastUs;
    int bytes;
    long laterFrames;
  }

  private final Map<Name, Datagram> open = new LinkedHashMap<>();
  private final FrameAccount account;
  private final BiConsumer<Packet, Marks> out;
  private long unfinished;

  Fragments(FrameAccount account, BiConsumer<Packet, Marks> out) {
    this.account = account;
    this.out = out;
  }

  void addFirst(Name name, Packet packet, Marks marks, int fragmentBytes) {
    Datagram datagram = datagram(name);
    boolean sizeIsKnown =
        datagram.hasLast
            && (!datagram.hasFirst || Math.abs(packet.timeUs() - datagram.lastUs) <= COPY_US);
    datagram.hasFirst = true;
    if (!packet.tcp()) {
      out.accept(packet, marks);
      return;
    }
    datagram.waiting.add(new First(packet, marks, fragmentBytes));
    if (sizeIsKnown || datagram.waiting.size() == MAX_WAITING_COPIES) {
      release(datagram);
    }
  }

  /** Takes the first fragment of a tunnel's datagram, whose inner packet is counted instead. */
  void addOpened(Name name) {
    datagram(name).hasFirst = true;
  }

  /** {@code endBytes} is where in the datagram this fragment ends. */
  void addLater(Name name, long timeUs, int endBytes, boolean last) {
    Datagram datagram = datagram(name);
    datagram.laterFrames++;
    datagram.bytes = last ? endBytes : Math.max(datagram.bytes, endBytes);
    if (last) {
      datagram.hasLast = true;
      datagram.lastUs = timeUs;
      release(datagram);
    }
  }

  /** Hands over what still waits. */
  void finish() {
    open.values().forEach(this::close);
    if (unfinished > 0) {
      account.warn(
          unfinished
              + " fragmented TCP segments lack their last fragment, and count only as far as they"
              + " were seen");
    }
  }

  private Datagram datagram(Name name) {
    if (open.size() == MAX_OPEN && !open.containsKey(name)) {
      Iterator<Datagram> oldest = open.values().iterator();
      close(oldest.next());
      oldest.remove();
    }
    return open.computeIfAbsent(name, unused -> new Datagram());
  }

  private void close(Datagram datagram) {
    release(datagram);
    if (!datagram.hasFirst) {
      account.passOver(Skipped.STRAY_FRAGMENT, datagram.laterFrames);
    }
  }

  private void release(Datagram datagram) {
    unfinished += datagram.hasLast || datagram.waiting.isEmpty() ? 0 : 1;
    for (First first : datagram.waiting) {
      out.accept(
          first.packet().longerBy(Math.max(0, datagram.bytes - first.fragmentBytes())),
          first.marks());
    }
    datagram.waiting.clear();
  }
}
