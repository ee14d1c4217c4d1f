package org.stormtrace.fit.movement;

import org.stormtrace.base.BadInputException;

/** Refuses rounds from videos. A fit to whole matches keeps that part of its base instead. */
final class TooLittleData extends BadInputException {
  private final String lack;

  TooLittleData(long found, int needed, String what) {
    this("it takes at least " + needed + " " + what + ", and found " + found);
  }

  TooLittleData(String lack) {
    super("too little data to fit movement: " + lack);
    this.lack = lack;
  }

  String lack() {
    return lack;
  }
}
