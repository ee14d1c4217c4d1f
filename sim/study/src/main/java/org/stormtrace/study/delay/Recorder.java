package org.stormtrace.study.delay;

/** Hears of all that is measured under one scheme. What is sent and never arrives is lost. */
public interface Recorder {
  Recorder NONE =
      new Recorder() {
        @Override
        public void sent(Measure measure, int count) {}

        @Override
        public void arrived(Measure measure, int host, long fromPs, long toPs) {}
      };

  void sent(Measure measure, int count);

  /** {@code host} is the receiver, or for {@link Measure#UP} the sender. */
  void arrived(Measure measure, int host, long fromPs, long toPs);
}
