package org.stormtrace.world;

/** A player watches a living one from {@code fromS} up to, but not including, {@code toS}. */
public record Spectating(int player, int watched, int fromS, int toS) {}
