package org.stormtrace.capture.duplicates;

import org.jspecify.annotations.Nullable;
import org.stormtrace.capture.frames.Marks;

/**
 * Counts the packets of one direction of a flow, each once. A single look-alike proves nothing,
 * since many senders number no packets and many files keep no payloads. So the rule is chosen at
 * the end, from how the whole direction behaves.
 */
public final class CopyTally {
  static final double NEARLY_ALL = 0.9;
  private static final double DOUBTFUL_SHARE = 0.25;
  private static final int MIN_RUNS = 10;
  private static final int MAX_ECHOES = 4;

  /** Some packets, and the sum of their payloads. */
  public record Amount(long packets, long payloadBytes) {
    private Amount plus(long morePackets, long moreBytes) {
      return new Amount(packets + morePackets, payloadBytes + moreBytes);
    }
  }

  /** Kept apart, since most of a file's many small flows have no look-alike. */
  private static final class LookAlikes {
    long late;
    long lateElsewhere;
    long lateBytes;
    long lateOfSameSize;
    long close;
    long closeBytes;
    long twinned;

    /** Only where nothing else tells packets apart. */
    @Nullable EvenRuns even;
  }

  private long frames;
  private long fresh;
  private long freshBytes;
  private long idChanges;
  private long withPayload;
  private int lastId;
  private int lastBytes;
  private @Nullable LookAlikes alike;

  public void add(int payloadBytes, Marks marks, Likeness likeness) {
    frames++;
    switch (likeness.kind()) {
      case NEW -> {
        idChanges += fresh > 0 && marks.ipId() != lastId ? 1 : 0;
        withPayload += marks.hasPayload() ? 1 : 0;
        fresh++;
        freshBytes += payloadBytes;
        lastId = marks.ipId();
      }
      case LATE, LATE_ELSEWHERE -> {
        LookAlikes seen = alike();
        seen.late++;
        seen.lateElsewhere += likeness.kind() == Likeness.Kind.LATE ? 0 : 1;
        seen.lateBytes += payloadBytes;
        seen.lateOfSameSize += payloadBytes == lastBytes ? 1 : 0;
      }
      case CLOSE -> addClose(payloadBytes, likeness.placeInRun());
      case COPY -> {}
    }
    lastBytes = payloadBytes;
  }

  public CopyRule rule() {
    LookAlikes seen = alike;
    if (seen == null) {
      return CopyRule.KEEP;
    }
    if (isNumbered() || (isEchoed(seen) && seen.lateElsewhere >= NEARLY_ALL * (double) seen.late)) {
      return CopyRule.ONE_OF_A_KIND;
    }
    if (runsAreDistinct(seen)) {
      return CopyRule.ONE_A_RUN;
    }
    // A sender whose packets vary does not send nearly every one of them twice in a row.
    long runs = fresh + seen.late;
    boolean varies = runs - seen.lateOfSameSize >= runs / 4;
    if (runs < MIN_RUNS || !varies || seen.twinned < NEARLY_ALL * runs) {
      return CopyRule.KEEP;
    }
    return seen.even == null ? CopyRule.ONE_A_RUN : seen.even.rule(runs);
  }

  /** The packets that {@link #rule} leaves. */
  public Amount kept() {
    Amount kept = new Amount(fresh, freshBytes);
    LookAlikes seen = alike;
    CopyRule rule = rule();
    if (seen == null || rule.lateToo()) {
      return kept;
    }
    kept = kept.plus(seen.late, seen.lateBytes);
    int each = rule.framesPerPacket();
    if (each == 1) {
      return kept.plus(seen.close, seen.closeBytes);
    }
    return seen.even == null || rule.equals(CopyRule.ONE_A_RUN)
        ? kept
        : kept.plus(seen.even.furtherPackets(each), seen.even.furtherBytes(each));
  }

  /** Whether it has had to count the lengths of runs, which takes several times the memory. */
  public boolean countsRuns() {
    return alike != null && alike.even != null;
  }

  public long copies() {
    return frames - kept().packets();
  }

  /** Look-alikes that are kept, if they are so many that they may well be copies. */
  public long doubtful() {
    LookAlikes seen = alike;
    if (seen == null || rule().lateToo()) {
      return 0;
    }
    double many = Math.max(MIN_RUNS, DOUBTFUL_SHARE * (double) (fresh + seen.late));
    return (rule().equals(CopyRule.KEEP) && seen.twinned >= many ? seen.close : 0)
        + (isEchoed(seen) || seen.lateElsewhere >= many ? seen.late : 0);
  }

  /** Whether nearly every payload comes again a little later, and only a few times. */
  private boolean isEchoed(LookAlikes seen) {
    return fresh >= MIN_RUNS
        && 2 * withPayload > fresh
        && seen.late >= NEARLY_ALL * (double) fresh
        && seen.late <= MAX_ECHOES * fresh;
  }

  private boolean isNumbered() {
    return idChanges > 0 && idChanges >= NEARLY_ALL * (double) (fresh - 1);
  }

  /** Whether packets differ by their payloads, or the only one has an identification. */
  private boolean runsAreDistinct(LookAlikes seen) {
    long runs = fresh + seen.late;
    return (runs == 1 && lastId != 0) || (fresh >= NEARLY_ALL * runs && 2 * withPayload > runs);
  }

  private void addClose(int payloadBytes, int placeInRun) {
    LookAlikes seen = alike();
    seen.close++;
    seen.closeBytes += payloadBytes;
    seen.twinned += placeInRun == 1 ? 1 : 0;
    if (seen.even == null && !isNumbered() && !runsAreDistinct(seen)) {
      seen.even = new EvenRuns();
    }
    if (seen.even != null) {
      seen.even.add(payloadBytes, placeInRun);
    }
  }

  private LookAlikes alike() {
    if (alike == null) {
      alike = new LookAlikes();
    }
    return alike;
  }
}
