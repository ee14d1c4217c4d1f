package org.stormtrace.runner.campaign;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.runner.scenario.Inputs;
import org.stormtrace.study.result.Spread;

/**
 * {@code campaign.json}: what makes a campaign and, once it is finished, what it found.
 *
 * @param matches those of this shard
 */
public record CampaignFile(
    String product,
    int formatVersion,
    String kind,
    String productVersion,
    boolean finished,
    Shard shard,
    int matches,
    List<Result> points,
    Node scenario,
    Map<String, String> files) {
  public static final String NAME = "campaign.json";
  private static final String KIND = "campaign";
  private static final int FORMAT_VERSION = 1;

  /** A point of the sweep, with its settings and each column of the summary. */
  public record Result(int point, Map<String, String> values, Map<String, Spread> figures) {
    public String label() {
      return values.entrySet().stream()
          .map(value -> value.getKey() + "=" + value.getValue())
          .collect(Collectors.joining(", "));
    }
  }

  /** {@code summarySha256} is null until the campaign is finished. */
  static CampaignFile of(Summary summary, @Nullable String summarySha256) {
    CampaignPlan plan = summary.plan();
    SortedMap<String, String> files = new TreeMap<>();
    plan.inputs().forEach((name, bytes) -> files.put(name, Sha256.of(bytes)));
    if (summarySha256 != null) {
      files.put(Summary.FILE, summarySha256);
    }
    return new CampaignFile(
        Product.NAME,
        FORMAT_VERSION,
        KIND,
        Product.VERSION,
        summarySha256 != null,
        summary.shard(),
        plan.jobs(summary.shard()).size() / plan.points().size(),
        summarySha256 == null ? List.of() : summary.results(),
        plan.settings(),
        files);
  }

  static boolean isOne(Node document) {
    return document.find("kind").filter(Node::isText).map(Node::text).orElse("").equals(KIND);
  }

  static StoredFolder open(Path file) {
    StoredFolder stored =
        new StoredFolder(
            file, FORMAT_VERSION, "restore it, or run the campaign again with --force");
    if (!isOne(stored.manifest())) {
      throw new BadInputException(file + ": is not a campaign's file");
    }
    return stored;
  }

  /** The scenario in a file, once the inputs that it names are seen to be whole. */
  static Node scenario(Path file) {
    StoredFolder stored = open(file);
    stored.files().stream()
        .filter(name -> name.startsWith(Inputs.FOLDER))
        .forEach(stored::verified);
    return stored.manifest().get("scenario");
  }
}
