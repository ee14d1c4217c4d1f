package org.stormtrace.traffic.excerpt;

import java.util.List;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Service;

/** Other games' packets from {@code fromUs} until just before {@code toUs}. */
record BackgroundStretch(Background whole, long fromUs, long toUs) implements Background {
  @Override
  public List<Service> services() {
    return whole.services();
  }

  @Override
  public BackgroundPackets packets() {
    BackgroundPackets all = whole.packets();
    return new BackgroundPackets() {
      @Override
      public boolean next() {
        while (all.next() && all.timeUs() < toUs) {
          if (all.timeUs() >= fromUs) {
            set(
                all.timeUs(),
                all.source(),
                all.flow(),
                all.direction(),
                all.protocol(),
                all.payloadBytes());
            setTcp(all.tcpFlags(), (int) all.tcpSeq(), (int) all.tcpAck());
            return true;
          }
        }
        return false;
      }

      @Override
      public void close() {
        all.close();
      }
    };
  }
}
