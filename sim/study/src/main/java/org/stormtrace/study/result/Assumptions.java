package org.stormtrace.study.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The conditions on which savings depend most, in words. They are shown wherever savings are.
 *
 * @param areas what the area schemes take to be shared, if any runs
 * @param areaTick how often the area schemes send, if any does
 * @param links their rates and queues, in a study of latency
 * @param access the access classes, in a study of latency that lists any
 * @param stall the threshold of a stall, in a study of latency
 */
public record Assumptions(
    String spectators,
    String teamSize,
    String viewers,
    String sharedShare,
    String background,
    String areas,
    Optional<String> areaTick,
    Optional<String> links,
    Optional<String> access,
    Optional<String> stall) {
  /** Of viewers, background traffic or areas. */
  public static final String NONE = "none";

  private static final int MAX_LISTED = 5;
  private static final String OR = "; or ";

  /** Those of several matches or points, with each different value once. */
  public static Assumptions ofAll(List<Assumptions> all) {
    return new Assumptions(
        listed(all, Assumptions::spectators),
        listed(all, Assumptions::teamSize),
        listed(all, Assumptions::viewers),
        listed(all, Assumptions::sharedShare),
        listed(all, Assumptions::background),
        listed(all, Assumptions::areas),
        listedIfAny(all, Assumptions::areaTick),
        listedIfAny(all, Assumptions::links),
        listedIfAny(all, Assumptions::access),
        listedIfAny(all, Assumptions::stall));
  }

  private static Optional<String> listedIfAny(
      List<Assumptions> all, Function<Assumptions, Optional<String>> condition) {
    return Optional.of(all.stream().filter(each -> condition.apply(each).isPresent()).toList())
        .filter(some -> !some.isEmpty())
        .map(some -> listed(some, each -> condition.apply(each).orElseThrow()));
  }

  private static String listed(List<Assumptions> all, Function<Assumptions, String> condition) {
    List<String> values = all.stream().map(condition).distinct().toList();
    return values.stream().limit(MAX_LISTED).collect(Collectors.joining(OR))
        + (values.size() > MAX_LISTED ? OR + (values.size() - MAX_LISTED) + " more" : "");
  }

  /** Whether some condition has more than one value. */
  public boolean isOfSeveral() {
    return labelled().values().stream().anyMatch(words -> words.contains(OR));
  }

  public boolean hasBackground() {
    return !background.equals(NONE);
  }

  /** By their headings. */
  public Map<String, String> labelled() {
    Map<String, String> labelled = new LinkedHashMap<>();
    labelled.put("Spectators", spectators);
    labelled.put("Team size", teamSize);
    labelled.put("Viewers", viewers);
    labelled.put("Shared share", sharedShare);
    labelled.put("Background", background);
    if (!areas.equals(NONE)) {
      labelled.put("Areas", areas);
    }
    areaTick.ifPresent(words -> labelled.put("Area tick", words));
    links.ifPresent(words -> labelled.put("Links", words));
    access.ifPresent(words -> labelled.put("Access", words));
    stall.ifPresent(words -> labelled.put("Stall", words));
    return labelled;
  }
}
