package org.stormtrace.traffic.overlap;

import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Protocol;

/** A cursor that follows another, which a second thread moves ahead a block at a time. */
final class BackgroundAhead extends BackgroundPackets {
  private static final int BLOCK_PACKETS = 4096;

  private final BackgroundPackets source;
  private final BufferRing<Block> ring;
  private Block block = new Block();
  private int nextRow;

  BackgroundAhead(BackgroundPackets source) {
    this.source = source;
    this.ring =
        new BufferRing<>(
            Block::new,
            out -> {
              while (source.next()) {
                out.fillNext(empty -> empty.fillFrom(source));
              }
            });
  }

  @Override
  public boolean next() {
    if (nextRow == block.size) {
      Block further = ring.next();
      if (further == null) {
        return false;
      }
      block = further;
      nextRow = 0;
    }
    int row = nextRow++;
    set(
        block.timeUs[row],
        block.source[row],
        block.flow[row],
        block.isDown[row] ? Direction.DOWN : Direction.UP,
        block.isTcp[row] ? Protocol.TCP : Protocol.UDP,
        block.payloadBytes[row]);
    setTcp(block.tcpFlags[row], block.tcpSeq[row], block.tcpAck[row]);
    return true;
  }

  @Override
  public void close() {
    ring.close();
    source.close();
  }

  private static final class Block {
    final long[] timeUs = new long[BLOCK_PACKETS];
    final int[] source = new int[BLOCK_PACKETS];
    final int[] flow = new int[BLOCK_PACKETS];
    final boolean[] isDown = new boolean[BLOCK_PACKETS];
    final boolean[] isTcp = new boolean[BLOCK_PACKETS];
    final int[] payloadBytes = new int[BLOCK_PACKETS];
    final int[] tcpFlags = new int[BLOCK_PACKETS];
    final int[] tcpSeq = new int[BLOCK_PACKETS];
    final int[] tcpAck = new int[BLOCK_PACKETS];
    int size;

    /** Takes the packet that the cursor is on, and as many more as fit. */
    void fillFrom(BackgroundPackets packets) {
      size = 0;
      do {
        timeUs[size] = packets.timeUs();
        source[size] = packets.source();
        flow[size] = packets.flow();
        isDown[size] = packets.direction() == Direction.DOWN;
        isTcp[size] = packets.protocol() == Protocol.TCP;
        payloadBytes[size] = packets.payloadBytes();
        tcpFlags[size] = packets.tcpFlags();
        tcpSeq[size] = (int) packets.tcpSeq();
        tcpAck[size] = (int) packets.tcpAck();
      } while (++size < BLOCK_PACKETS && packets.next());
    }
  }
}
