package org.stormtrace.live.schedule;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.study.scheme.StudySettings;

/**
 * What is played, and how.
 *
 * @param toUs the end of the stretch, which is no later than the match's
 * @param study of these, only the {@link #STUDY_KEYS} are read
 * @param hopLimit of multicast packets
 * @param logsAfter whether hosts keep their logs until the traffic has ended
 */
public record LiveSettings(
    LiveScheme scheme,
    long fromUs,
    long toUs,
    StudySettings study,
    int hopLimit,
    boolean logsAfter) {
  /** The settings under {@code study} that each scheme reads. */
  private static final Map<LiveScheme, List<String>> STUDY_KEYS =
      Map.of(
          LiveScheme.UNICAST, List.of("stall_ms", "timeline_players"),
          LiveScheme.MULTICAST, List.of("stall_ms", "timeline_players", "join_delay_s"),
          LiveScheme.NDN,
              List.of("stall_ms", "timeline_players", "ndn.lead_s", "ndn.only_watched"));

  public LiveSettings {
    if (toUs > StepReader.MAX_TIME_US) {
      throw new BadInputException("a live run plays only the first 24 hours of a match");
    }
  }

  /**
   * The study's settings that are not at their defaults, each with its whole key, by whether this
   * run reads them.
   */
  public List<Changes.Change> studyChanges(boolean areRead) {
    return Changes.of(Documents.of(study), Documents.of(StudySettings.DEFAULTS)).stream()
        .filter(change -> requireNonNull(STUDY_KEYS.get(scheme)).contains(change.key()) == areRead)
        .map(
            change ->
                new Changes.Change(StudySettings.SECTION + "." + change.key(), change.value()))
        .toList();
  }

  /** How long before a packet is made a client asks for it. */
  public long leadUs() {
    return scheme == LiveScheme.NDN ? Math.round(study.ndn().leadS() * 1e6) : 0;
  }
}
