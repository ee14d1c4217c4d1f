package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.Stamps;
import org.stormtrace.study.result.Spread;

/**
 * {@code campaign.json}: what makes a campaign and, once it is finished, what it found.
 *
 * <p>This is what is written. A stored file is read as an {@link CampaignDefinition}.
 *
 * @param matches those of this shard
 * @param hasChecksum whether the file gets one of its own; this is no key of it
 */
public record CampaignFile(
    String product,
    int formatVersion,
    String kind,
    String productVersion,
    boolean finished,
    Shard shard,
    int matches,
    boolean hasChecksum,
    List<String> warnings,
    List<BreakEven> breakEven,
    List<Result> points,
    Node scenario,
    List<PluginStamp> plugins,
    Map<String, String> files) {
  public static final String NAME = ResultKind.CAMPAIGN.indexName();
  public static final int NEWEST_VERSION = CampaignFormat.NEWEST.version();
  private static final String KIND = "campaign";
  private static final int MAX_INPUT_BYTES = 256 << 20;

  /** A point of the sweep, with its settings and each column of the summary. */
  public record Result(int point, Map<String, String> values, Map<String, Spread> figures) {
    /** As many keys as a label has room for. */
    private static final int FEW_KEYS = 3;

    /**
     * The point's settings. Of many keys, a later point names those that differ from the first's.
     */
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
    CampaignDefinition outline = summary.outline();
    SortedMap<String, String> files = new TreeMap<>();
    outline.inputs().forEach((name, bytes) -> files.put(name, Sha256.of(bytes)));
    if (summarySha256 != null) {
      files.put(Summary.FILE, summarySha256);
    }
    return new CampaignFile(
        Product.NAME,
        outline.format().version(),
        KIND,
        outline.origin().release(),
        summarySha256 != null,
        summary.shard(),
        outline.jobs(summary.shard()).size() / outline.points().size(),
        outline.origin().isVouchedFor(),
        outline.origin().warnings(),
        List.of(),
        summarySha256 == null ? List.of() : summary.results(),
        outline.scenario(),
        outline.plugins(),
        files);
  }

  CampaignFile with(List<BreakEven> searches) {
    return new CampaignFile(
        product,
        formatVersion,
        kind,
        productVersion,
        finished,
        shard,
        matches,
        hasChecksum,
        warnings,
        List.copyOf(searches),
        points,
        scenario,
        plugins,
        files);
  }

  /**
   * The file's content. The keys of plug-ins, warnings and searches are there only if it had any.
   */
  public String text() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(this));
    keys.remove("plugins", List.of());
    keys.remove("warnings", List.of());
    keys.remove(BreakEvenQuestion.SECTION, List.of());
    keys.remove("has_checksum");
    return hasChecksum ? IndexChecksum.text(keys) : Json.pretty(keys);
  }

  static boolean isOne(Node document) {
    return document.find("kind").filter(Node::isText).map(Node::text).orElse("").equals(KIND);
  }

  static StoredFolder open(Path folder) {
    return open(folder.resolve(NAME), StoredFolder.readIndex(ResultKind.CAMPAIGN, folder));
  }

  private static StoredFolder open(Path file, Node content) {
    StoredFolder stored = new StoredFolder(ResultKind.CAMPAIGN, file, content, NEWEST_VERSION);
    if (!isOne(stored.manifest())) {
      throw new BadInputException(file + ": is not a campaign's file");
    }
    return stored;
  }

  /** Takes the file as it stands, even if it was edited, once its inputs are seen to be whole. */
  static StoredFolder openWithInputs(Path file) {
    StoredFolder stored = open(file, Documents.read(file).without(IndexChecksum.KEY));
    stored.copies().forEach(stored::verified);
    return stored;
  }

  /** What a stored file describes, by its own format version. */
  static CampaignDefinition outline(StoredFolder stored) {
    Node file = stored.manifest();
    SortedMap<String, byte[]> inputs = new TreeMap<>();
    stored
        .copies()
        .forEach(
            name -> inputs.put(name, TextFiles.readBytes(stored.verified(name), MAX_INPUT_BYTES)));
    return new CampaignDefinition(
        CampaignFormat.VERSIONS.get(Binder.readInt(file.get("format_version")) - 1),
        file.get("scenario"),
        Stamps.read(file),
        inputs,
        RowProvenance.in(file));
  }
}
