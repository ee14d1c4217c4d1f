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
}
