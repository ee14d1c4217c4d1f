package org.stormtrace.base;

/**
 * What every plug-in has, whichever contract it fulfils: a behaviour, an elimination rule, a
 * spectator policy, a traffic model or a delivery scheme.
 *
 * <p>A plug-in with settings is a record. Its components are the settings, each explained by an
 * {@link About}. Its constructor without arguments gives the defaults, and its compact constructor
 * checks the values. {@code sightM} in the plug-in {@code camper} is then the setting {@code
 * plugins.camper.sight_m}.
 *
 * <p>One instance serves every match, on several threads at once, so it keeps no state that
 * changes. In a jar it is a public class with a public constructor that takes nothing, listed in
 * {@code META-INF/services/org.stormtrace.base.Plugin}.
 */
public interface Plugin {
  /**
   * The name by which settings choose it and results record it: up to 40 lower-case letters, digits
   * and hyphens, starting with a letter.
   */
  String name();

  /** One sentence that says what it does. */
  default String help() {
    return "";
  }
}
