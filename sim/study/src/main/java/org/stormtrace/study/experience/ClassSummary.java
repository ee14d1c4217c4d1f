package org.stormtrace.study.experience;

import org.stormtrace.network.histogram.DelaySummary;

/**
 * What the players of one access class got under one scheme. A figure that no packet gives is NaN.
 *
 * @param stallsPerMin stalls of one player in a minute of being connected
 * @param stalledShare of the time for which the players were connected
 * @param duels the sides of fights that these players had, where both sides have a round trip
 * @param duelRttMs their mean round trip
 * @param duelGapMs the mean by which their round trip exceeds the opponent's
 * @param fight the packets of the players' own views whose activity is an encounter
 */
public record ClassSummary(
    int players,
    double jitterMs,
    long stalls,
    double stallsPerMin,
    double stalledShare,
    long duels,
    double duelRttMs,
    double duelGapMs,
    DelaySummary down,
    DelaySummary up,
    DelaySummary fight) {}
