package org.stormtrace.experiment.campaign;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.text.Names;

/**
 * Where a campaign's rows come from.
 *
 * @param isVouchedFor whether all its settings were held by an index with a checksum of its own. If
 *     not, they may have been edited unseen, and no later checksum may say otherwise.
 * @param warnings what a reader of the rows must know, one line each
 */
record RowProvenance(String release, boolean isVouchedFor, List<String> warnings) {
  static final RowProvenance NEW = new RowProvenance(Product.VERSION, true, List.of());

  private static final String OTHER_RELEASE = "some rows were made by release ";

  /** That of a whole {@code campaign.json}. */
  static RowProvenance in(Node file) {
    return new RowProvenance(
        file.get("product_version").text(),
        IndexChecksum.isIn(file),
        file.find("warnings").map(Node::items).orElse(List.of()).stream().map(Node::text).toList());
  }

  boolean isThisRelease() {
    return release.equals(Product.VERSION);
  }

  /** Once this release has added to so many rows. */
  RowProvenance continuedAfter(int rows) {
    return rows == 0 ? new RowProvenance(Product.VERSION, isVouchedFor, warnings) : continued();
  }

  private RowProvenance continued() {
    RowProvenance now = new RowProvenance(Product.VERSION, isVouchedFor, warnings);
    return isThisRelease() ? now : now.and(List.of(OTHER_RELEASE + Names.quote(release)));
  }

  /**
   * With the rows of another shard. Like a single run, the two keep the warnings of their settings
   * only if those are vouched for.
   */
  RowProvenance joinedWith(RowProvenance other) {
    if (!release.equals(other.release)) {
      return continued().joinedWith(other.continued());
    }
    boolean bothAre = isVouchedFor && other.isVouchedFor;
    List<String> kept =
        and(other.warnings).warnings.stream()
            .filter(line -> bothAre || line.startsWith(OTHER_RELEASE))
            .toList();
    return new RowProvenance(release, bothAre, kept);
  }

  RowProvenance and(List<String> more) {
    return new RowProvenance(
        release, isVouchedFor, Stream.concat(warnings.stream(), more.stream()).distinct().toList());
  }
}
