package org.stormtrace.study.engine;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.study.delay.Numbered;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;

/**
 * One match on its network. Figures that need a pass over the whole match are computed on first
 * use.
 */
final class MatchContext implements StudySettings.Holder {
  private final MatchTrace trace;
  private final MatchRecord record;
  private final Comparison study;
  private final StudySettings settings;
  private final Seeds seeds;
  private final Tree tree;

  /** By view, then by second. */
  private int @Nullable [][] receivers;

  private @Nullable Long downPayloadBytes;

  MatchContext(MatchTrace trace, Comparison study) {
    this.trace = trace;
    this.record = trace.record();
    this.study = study;
    this.settings = study.settings();
    this.seeds = new Seeds(trace.seed()).child(trace.index());
    List<AccessClass> classes = settings.accessClasses();
    Placement placement =
        new Placement(study.network(), settings.network(), AccessClass.shares(classes), seeds);
    this.tree =
        new Tree(
            study.network(),
            classes.stream().map(AccessClass::name).toList(),
            study.lastMilesInUse().stream()
                .mapToLong(each -> each.delayUs(settings.network()))
                .toArray(),
            placement.ofPlayers(record),
            placement.ofViewers(settings.audience().viewers()));
  }

  Comparison study() {
    return study;
  }

  /** The viewers before second 0. Every new crowd makes the same choices. */
  Crowd newCrowd() {
    return Crowd.of(record, tree, settings.audience(), seeds.child("audience"));
  }

  @Override
  public StudySettings settings() {
    return settings;
  }

  @Override
  public MatchRecord record() {
    return record;
  }

  @Override
  public Tree routes() {
    return tree;
  }

  @Override
  public OptionalDouble tickHz() {
    return trace.tickHz();
  }

  @Override
  public synchronized int receivers(int view, int second) {
    if (receivers == null) {
      receivers = countReceivers();
    }
    int[] bySecond = receivers[Numbered.checked("player", view, 0, record.players())];
    return Numbered.checked("second", second, 0, record.durationS()) < bySecond.length
        ? bySecond[second]
        : 0;
  }

  private int[][] countReceivers() {
    int[][] counts =
        record.tracks().stream().map(track -> new int[track.lastSecond()]).toArray(int[][]::new);
    Crowd crowd = newCrowd();
    for (int second = 0; second < record.durationS(); second++) {
      crowd.advance();
      for (int view = 0; view < counts.length; view++) {
        if (second < counts[view].length) {
          counts[view][second] = 1 + crowd.watching(view);
        }
      }
    }
    for (Spectating interval : record.spectating()) {
      for (int second = interval.fromS(); second < interval.toS(); second++) {
        counts[interval.watched()][second]++;
      }
    }
    return counts;
  }

  @Override
  public synchronized long downPayloadBytes() {
    if (downPayloadBytes == null) {
      long[] sum = {0};
      trace.packets(batch -> sum[0] += downPayloadBytes(batch));
      downPayloadBytes = sum[0];
    }
    return downPayloadBytes;
  }

  private long downPayloadBytes(PacketBatch batch) {
    long bytes = 0;
    for (int row = 0; row < batch.size(); row++) {
      if (batch.view(row) == batch.player(row)) {
        int second = (int) (batch.timeUs(row) / 1_000_000);
        bytes += (long) batch.payloadBytes(row) * receivers(batch.view(row), second);
      }
    }
    return bytes;
  }
}
