package org.stormtrace.fit.movement;

import org.stormtrace.base.BadInputException;

/** Ends a fit to rounds from videos. A fit to whole matches keeps its base model's part instead. */
final class TooLittleData extends BadInputException {
  private final String lack;

  TooLittleData(String lack) {
    super("too little data to fit movement: " + lack);
    this.lack = lack;
  }

  String lack() {
    return lack;
  }
}
