package org.stormtrace.experiment.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexHeader;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.study.result.Spread;

/**
 * {@code campaign.json}: what makes a campaign and, once it is finished, what it found.
 *
 * <p>A stored file is read as a {@link CampaignDefinition}.
 *
 * @param matches the number of matches in this shard
 */
public record CampaignFile(
    IndexHeader header,
    boolean finished,
    Shard shard,
    int matches,
    List<String> warnings,
    List<BreakEven> breakEven,
    List<Result> points,
    Node scenario,
    List<PluginStamp> plugins,
    Map<String, String> files) {
  public static final String NAME = ResultKind.CAMPAIGN.indexName();

  /** A point of the sweep, with its settings and each column of the summary. */
  public record Result(int point, Map<String, String> values, Map<String, Spread> figures) {
    /** The most keys that a label lists in full. */
    private static final int FEW_KEYS = 3;

    /** The point's settings. If there are many, only those that differ from the first point's. */
    public String label(Result first) {
      boolean isWhole = values.size() <= FEW_KEYS || values.equals(first.values);
      return values.entrySet().stream()
          .filter(value -> isWhole || !first.values.entrySet().contains(value))
          .map(value -> value.getKey() + "=" + value.getValue())
          .collect(Collectors.joining(", ", isWhole ? "" : "as point 0, but ", ""));
    }
  }

  /** {@code summarySha256} is null until the campaign is finished. */
  static CampaignFile of(Summary summary, @Nullable String summarySha256) {
    CampaignDefinition definition = summary.definition();
    SortedMap<String, String> files = new TreeMap<>();
    definition.inputs().forEach((name, bytes) -> files.put(name, Sha256.of(bytes)));
    if (summarySha256 != null) {
      files.put(Summary.FILE, summarySha256);
    }
    return new CampaignFile(
        new IndexHeader(
            ResultKind.CAMPAIGN, definition.formatVersion(), definition.origin().release()),
        summarySha256 != null,
        summary.shard(),
        definition.jobs(summary.shard()).size() / definition.points().size(),
        definition.origin().warnings(),
        List.of(),
        summarySha256 == null ? List.of() : summary.results(),
        definition.scenario(),
        definition.plugins(),
        files);
  }

  CampaignFile with(List<BreakEven> searches) {
    return Binder.with(this, Map.of(BreakEvenQuestion.SECTION, List.copyOf(searches)));
  }

  /**
   * The file's content. The keys of plug-ins, warnings and searches are there only if it had any.
   */
  public String text() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(this));
    keys.remove("plugins", List.of());
    keys.remove("warnings", List.of());
    keys.remove(BreakEvenQuestion.SECTION, List.of());
    keys.remove("header");
    return header.text(keys, files);
  }
}
