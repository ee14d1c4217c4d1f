package org.stormtrace.live.schedule;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import org.stormtrace.live.wire.Varints;

/** Writes one end's schedule, in about four bytes a step. {@link StepReader} reads it. */
final class StepWriter {
  private static final int BLOCK_BYTES = 1 << 13;

  private final Spool schedule;
  private final ByteArrayOutputStream block = new ByteArrayOutputStream();
  private final Queue<Step> held = new ArrayDeque<>();
  private final long leadUs;
  private long lastUs;

  /** An Interest may come up to {@code leadUs} after later steps. All others come in time order. */
  StepWriter(Spool schedule, long fromUs, long leadUs) {
    this.schedule = schedule;
    this.leadUs = leadUs;
    this.lastUs = fromUs - Step.MAX_LEAD_US;
  }

  void add(Step step) {
    if (step.kind() == Step.Kind.INTEREST) {
      writeHeld(step.dueUs());
      write(step);
    } else {
      held.add(step);
      writeHeld(step.dueUs() - leadUs);
    }
  }

  void finish() {
    writeHeld(Long.MAX_VALUE);
    schedule.append(block.toByteArray());
  }

  private void writeHeld(long untilUs) {
    while (!held.isEmpty() && held.element().dueUs() <= untilUs) {
      write(held.remove());
    }
  }

  @SuppressWarnings("EnumOrdinal") // Both ends are of one release.
  private void write(Step step) {
    Varints.write(
        block,
        (step.dueUs() - lastUs) << 4 | step.kind().ordinal() << 1 | (step.isInFight() ? 1 : 0));
    lastUs = step.dueUs();
    Varints.write(block, step.flow());
    Varints.write(block, step.payloadBytes());
    if (step.kind() != Step.Kind.SEND) {
      Varints.write(block, step.view());
      Varints.write(block, step.seq());
    }
    if (step.kind() == Step.Kind.SHARE) {
      Varints.write(block, step.receivers().length);
      for (int player : step.receivers()) {
        Varints.write(block, player);
      }
    }
    if (block.size() >= BLOCK_BYTES) {
      schedule.append(block.toByteArray());
      block.reset();
    }
  }
}
