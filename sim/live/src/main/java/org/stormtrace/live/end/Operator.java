package org.stormtrace.live.end;

/** Whoever started an end: it is shown what happens, and may stop the run. */
public interface Operator {

  /** Shows one line. Any thread may call this. */
  default void tell(String line) {}

  /** Says who has come or gone, which is no news where one process runs both ends. */
  default void announce(String line) {}

  /** A task whose progress is shown until it is closed. */
  interface Stage extends AutoCloseable {
    void reached(long done, long whole);

    @Override
    default void close() {}
  }

  default Stage begin(String task) {
    return (done, whole) -> {};
  }

  default boolean wantsToStop() {
    return false;
  }
}
