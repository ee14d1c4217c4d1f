package org.stormtrace.mapdata.positions;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A player's rows until its match is taken up. A table of many matches has too many to keep as
 * objects.
 */
final class PackedFixes {
  private static final int FIX_BYTES = 3 * Double.BYTES + Float.BYTES + 1;
  private static final List<PlayerMode> MODES = List.of(PlayerMode.values());

  private ByteBuffer bytes = ByteBuffer.allocate(0);

  void add(Fix fix) {
    if (bytes.remaining() < FIX_BYTES) {
      bytes = ByteBuffer.allocate(bytes.capacity() * 5 / 4 + 4 * FIX_BYTES).put(bytes.flip());
    }
    PlayerMode doing = fix.doing();
    bytes
        .putDouble(fix.timeS())
        .putDouble(fix.xM())
        .putDouble(fix.yM())
        .putFloat(fix.zM())
        .put((byte) (doing == null ? -1 : MODES.indexOf(doing)));
  }

  /** All fixes in the order in which they were added. This leaves none. */
  List<Fix> drain() {
    List<Fix> fixes = new ArrayList<>(bytes.position() / FIX_BYTES);
    for (bytes.flip(); bytes.hasRemaining(); ) {
      Fix fix =
          new Fix(bytes.getDouble(), bytes.getDouble(), bytes.getDouble(), bytes.getFloat(), null);
      int mode = bytes.get();
      fixes.add(mode < 0 ? fix : fix.as(MODES.get(mode)));
    }
    bytes = ByteBuffer.allocate(0);
    return fixes;
  }
}
