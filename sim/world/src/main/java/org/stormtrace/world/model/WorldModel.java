package org.stormtrace.world.model;

import java.util.Optional;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;

/** The movement half of a model: its choice of arrival, behaviour and elimination rule. */
public interface WorldModel {
  /** The figures of its own rule {@code fights}; empty if its rule is {@code closest-pair}. */
  Optional<FightModel> fights();

  /**
   * Plays under {@code fights} with the figures given, and without any under {@code closest-pair}.
   */
  Setup setup(Rules rules, GameMap map, Optional<FightModel> fights);

  /** Plays under its own rule. */
  default Setup setup(Rules rules, GameMap map) {
    return setup(rules, map, fights());
  }
}
