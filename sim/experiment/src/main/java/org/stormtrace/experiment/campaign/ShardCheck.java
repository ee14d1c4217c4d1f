package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.engine.Engine;

/** Refuses shards whose rows do not belong in one campaign. */
final class ShardCheck {
  /** A shard, and the folder that holds it. */
  record Part(Path folder, Summary summary) {
    private CampaignDefinition outline() {
      return summary.outline();
    }

    private String release() {
      return outline().origin().release();
    }

    private CampaignPlan plan(Plugins plugins) {
      return CampaignPlan.load(folder.resolve(CampaignFile.NAME), List.of(), plugins);
    }

    private RowCheck rows(Plugins plugins, Engine engine) {
      return new RowCheck(summary, () -> plan(plugins), engine);
    }
  }

  private ShardCheck() {}

  /** Compares the indexes. Corrected defaults are left to {@link #checkRows}. */
  static void checkSettings(Part part, Part first) {
    if (!part.release().equals(first.release())
        && !(Product.playsAlike(part.release()) && Product.playsAlike(first.release()))) {
      throw new Refusal(
          "%s: was made by release %s, and %s by %s, so their matches may follow different models"
              .formatted(
                  part.folder,
                  Names.quote(part.release()),
                  first.folder,
                  Names.quote(first.release())),
          "make the shards of one release again with the other and %s",
          Choice.OVERWRITE);
    }
    Optional<String> difference = difference(part, first);
    if (difference.isPresent()) {
      throw new BadInputException(
          part.folder
              + ": is of another campaign than "
              + first.folder
              + ", which differs in "
              + difference.get());
    }
  }

  private static Optional<String> difference(Part part, Part first) {
    if (part.summary.shard().count() != first.summary.shard().count()) {
      return Optional.of("the number of shards");
    }
    if (part.outline().matches() != first.outline().matches()) {
      return Optional.of("the number of matches");
    }
    return part.outline().hasFormerDefaults() || first.outline().hasFormerDefaults()
        ? Difference.besidesDefaults(part.outline(), first.outline())
        : Difference.between(part.outline(), first.outline());
  }

  /** Holds shards of an earlier release, or under former defaults, to the rows of the others. */
  static void checkRows(List<Part> parts, Plugins plugins, Engine engine) {
    Predicate<Part> isEarlier = part -> !part.outline().origin().isThisRelease();
    Optional<Part> earlier = largest(parts, isEarlier);
    if (earlier.isPresent()
        && !parts.stream().allMatch(isEarlier)
        && !earlier.get().rows(plugins, engine).isReproduced()) {
      throw new Refusal(
          earlier.get().folder + ": " + Continuation.notReproduced(earlier.get().outline()),
          "make that release's shards again with %s",
          Choice.OVERWRITE);
    }
    largest(parts, part -> part.outline().hasFormerDefaults())
        .ifPresent(former -> checkDefaults(former, parts, plugins, engine));
  }

  private static void checkDefaults(Part former, List<Part> parts, Plugins plugins, Engine engine) {
    Set<List<String>> checked = new HashSet<>();
    for (Part part : parts) {
      List<String> defaults = Difference.inSettings(part.outline(), former.outline());
      if (!defaults.isEmpty()
          && checked.add(defaults)
          && !former.rows(plugins, engine).agreesWith(() -> part.plan(plugins))) {
        throw new Refusal(
            "%s: has other rows than the former defaults of %s give: %s"
                .formatted(part.folder, former.folder, String.join(", ", defaults)),
            "make it again with %s "
                + former.folder.resolve(CampaignFile.NAME).toString().replace("%", "%%")
                + " and %s, or make the earlier shards again under today's defaults",
            Choice.SCENARIO_FILE,
            Choice.OVERWRITE);
      }
    }
  }

  private static Optional<Part> largest(List<Part> parts, Predicate<Part> which) {
    return parts.stream()
        .filter(which)
        .max(Comparator.comparingInt(part -> part.summary.rows().size()));
  }
}
