package org.stormtrace.study.delay;

/** Hears of all that is measured under one scheme. What is sent and never arrives is lost. */
public interface Recorder {
  Recorder NONE =
      new Recorder() {
        @Override
        public void sent(DelayKind measure, int count) {}

        @Override
        public void arrived(DelayKind measure, int host, long fromPs, long toPs) {}
      };

  void sent(DelayKind measure, int count);

  /** {@code host} is the receiver, or for {@link DelayKind#UP} the sender. */
  void arrived(DelayKind measure, int host, long fromPs, long toPs);

  /** {@code isInFight} marks a packet of the host's own view whose activity is an encounter. */
  default void sentDown(int host, long sentPs, int sequence, boolean isInFight) {
    sent(DelayKind.DOWN, 1);
  }

  /** Each host's packets are reported in the order in which they arrive. */
  default void arrivedDown(int host, long sentPs, int sequence, long arrivedPs, boolean isInFight) {
    arrived(DelayKind.DOWN, host, sentPs, arrivedPs);
  }

  /** A packet up is reported once, as lost or as arrived. */
  default void lostUp(int player) {
    sent(DelayKind.UP, 1);
  }

  default void arrivedUp(int player, long sentPs, long arrivedPs, boolean isInFight) {
    sent(DelayKind.UP, 1);
    arrived(DelayKind.UP, player, sentPs, arrivedPs);
  }

  /** One frame tells a player of several updates. */
  default void updatesArrived(int player, long[] sentPs, long arrivedPs) {
    for (long fromPs : sentPs) {
      arrived(DelayKind.UPDATE, player, fromPs, arrivedPs);
    }
  }

  /** Nothing more will arrive. */
  default void finish() {}
}
