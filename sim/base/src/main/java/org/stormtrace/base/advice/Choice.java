package org.stormtrace.base.advice;

/** Something that whoever starts a job decides, and that advice may point to. */
public enum Choice {
  OUTPUT("output"),
  OVERWRITE("the option to overwrite"),
  SETTING("the setting"),
  SCENARIO_FILE("the scenario file"),
  SEED("seed"),
  MATCHES("more matches"),
  MODEL("the setting 'model'"),
  FORMATS("the formats"),
  BACKGROUND("a background source"),
  PLUGIN("the option for plug-ins"),
  CONCURRENT("the setting 'fleet.concurrent'"),
  ARRIVALS("the setting 'fleet.arrivals'"),
  FLEET_DURATION("the setting 'fleet.duration_s'"),
  SHARD("that shard"),
  LISTEN("the address to listen on"),
  TARGET("the key 'target'"),
  CLIENTS("the list of clients"),
  FROM("the start"),
  TO("the end"),

  FLOW("the flow's name"),
  SERVER("the server's name"),
  ALL_CLIENTS("the option for all clients"),
  SOURCE("the source's name"),
  MATCH_TIMES("the match's times"),
  MAP_GRID("the image's size and grid"),
  MAP_WIDTH("the map's width"),
  SMOOTHING("the erosion or the smoothing"),
  MASK("mask"),
  BOX("the minimap's box");

  private final String words;

  Choice(String words) {
    this.words = words;
  }

  /** What a program's message calls it. */
  String words() {
    return words;
  }
}
