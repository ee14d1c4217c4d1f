package org.stormtrace.study.result;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a study found for the matches of one scenario.
 *
 * @param scenario its number, from 0 in the order in which the bundles were given
 * @param label the {@code settings} in a line of limited length
 * @param settings those that are not the same in all of the study's scenarios, by dotted key
 * @param latency null unless that was studied
 */
public record ScenarioSummary(
    int scenario,
    String label,
    Map<String, String> settings,
    List<Recipe> recipes,
    Assumptions assumptions,
    StudySummary results,
    @Nullable LatencySummary latency) {}
