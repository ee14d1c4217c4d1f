package org.stormtrace.world.model;

import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.engine.Setup;

/** The movement half of a model: its choice of arrival, behaviour and elimination rule. */
public interface WorldModel {
  Setup setup(Rules rules, GameMap map);
}
