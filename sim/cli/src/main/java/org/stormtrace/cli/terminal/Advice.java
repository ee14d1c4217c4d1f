package org.stormtrace.cli.terminal;

import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;

/** Puts the flags' names into the advice of the modules below, which do not know them. */
public final class Advice {
  private Advice() {}

  public static String of(BadInputException fault) {
    return fault instanceof Refusal refusal
        ? refusal.message(Advice::flags)
        : String.valueOf(fault.getMessage());
  }

  private static String flags(Choice choice) {
    return switch (choice) {
      case OUTPUT -> "--out";
      case OVERWRITE -> "--force";
      case SETTING -> "--set";
      case SEED -> "--seed";
      case MATCHES -> "--matches";
      case MODEL -> "--model";
      case FORMATS -> "--format";
      case BACKGROUND -> "--background";
      case PLUGIN -> "--plugin";
      case CONCURRENT -> "--concurrent";
      case ARRIVALS -> "--arrivals";
      case FLEET_DURATION -> "--duration";
      case SCENARIO_FILE -> "--config";
      case LISTEN -> "--listen";
      case SHARD -> "--shard";
      case CLIENTS -> "--clients";
      case FROM -> "--from";
      case TO -> "--to";

      case TARGET -> "--target";
      case FLOW -> "--flow";
      case SERVER -> "--server";
      case ALL_CLIENTS -> "--all-clients";
      case SOURCE -> "--source";
      case MATCH_TIMES -> "--start, --death and --end";
      case MAP_GRID -> "--image-px, --grid-origin-px and --square-px";
      case MAP_WIDTH -> "--width-m";
      case SMOOTHING -> "--erode-m or --smoothing-m";
      case MASK -> "--mask";
      case BOX -> "--box";
    };
  }
}
