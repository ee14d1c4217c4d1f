package org.stormtrace.study.result;

import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** The figures of one scheme in one match. Stored files hold those of their format version. */
public enum Metric {
  SERVER_EGRESS_BYTES,
  SERVER_INGRESS_BYTES,
  LINK_BYTES,
  PEAK_EGRESS_BPS,
  P95_EGRESS_BPS,
  MEAN_EGRESS_BPS,
  EGRESS_SAVING,
  INGRESS_SAVING,
  LINK_SAVING,
  PEAK_EGRESS_SAVING,
  SPECTATOR_LOAD_REMOVED,
  DOWN_LINK_BYTES,
  DOWN_LINK_SAVING,
  MATCH_EGRESS_SAVING;

  /** Savings are shares of unicast's figure, to six decimals; they are NaN where that is 0. */
  public double of(MatchResult result, String scheme) {
    Load load = result.load(scheme);
    return switch (this) {
      case SERVER_EGRESS_BYTES -> (double) load.downBytes(Tree.SERVER_LINK);
      case SERVER_INGRESS_BYTES -> (double) load.upBytes(Tree.SERVER_LINK);
      case LINK_BYTES -> (double) load.linkBytes();
      case PEAK_EGRESS_BPS -> 8.0 * load.peakDownBytes(Tree.SERVER_LINK);
      case P95_EGRESS_BPS -> 8.0 * load.p95EgressBytes();
      case MEAN_EGRESS_BPS -> Math.rint(8.0 * load.downBytes(Tree.SERVER_LINK) / load.durationS());
      case EGRESS_SAVING -> SERVER_EGRESS_BYTES.saving(result, scheme);
      case INGRESS_SAVING -> SERVER_INGRESS_BYTES.saving(result, scheme);
      case LINK_SAVING -> LINK_BYTES.saving(result, scheme);
      case PEAK_EGRESS_SAVING -> PEAK_EGRESS_BPS.saving(result, scheme);
      case SPECTATOR_LOAD_REMOVED ->
          SERVER_EGRESS_BYTES.savedShareOf((double) result.spectatorBytes(), result, scheme);
      case DOWN_LINK_BYTES -> (double) load.downLinkBytes();
      case DOWN_LINK_SAVING -> DOWN_LINK_BYTES.saving(result, scheme);
      case MATCH_EGRESS_SAVING ->
          SERVER_EGRESS_BYTES.savedShareOf(
              SERVER_EGRESS_BYTES.of(result, BuiltInSchemes.BASELINE)
                  - (double) result.backgroundEgressBytes(),
              result,
              scheme);
    };
  }

  /** Whether a column has a share that is saved against unicast, and so may be above or below 0. */
  public static boolean isSaving(String column) {
    return column.endsWith("_saving") || column.endsWith(Names.of(SPECTATOR_LOAD_REMOVED));
  }

  /** A figure as a table's cell, which is empty for NaN. */
  public static String cell(double value) {
    return Double.isNaN(value) ? "" : Numbers.text(value);
  }

  private double saving(MatchResult result, String scheme) {
    return savedShareOf(of(result, BuiltInSchemes.BASELINE), result, scheme);
  }

  private double savedShareOf(double whole, MatchResult result, String scheme) {
    return whole == 0
        ? Double.NaN
        : Numbers.round((of(result, BuiltInSchemes.BASELINE) - of(result, scheme)) / whole, 6);
  }
}
