package org.stormtrace.fit.times;

import java.nio.file.Path;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What the user knows of a match's times, in seconds after the first packet.
 *
 * @param survives the player is known never to die, so no death is looked for
 * @param gameStateLog a log on the capture's clock
 */
public record GivenTimes(
    OptionalDouble startS,
    OptionalDouble deathS,
    boolean survives,
    OptionalDouble endS,
    @Nullable Path gameStateLog) {}
