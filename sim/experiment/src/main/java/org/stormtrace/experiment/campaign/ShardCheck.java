package org.stormtrace.experiment.campaign;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.text.Names;

/** Refuses shards whose rows do not belong in one campaign. */
final class ShardCheck {
  private ShardCheck() {}

  /** Compares two indexes. Corrected defaults are left to {@link #checkDefaults}. */
  static void checkSettings(Migration shard, Migration reference) {
    CampaignDefinition here = shard.definition();
    CampaignDefinition there = reference.definition();
    String release = here.origin().release();
    String other = there.origin().release();
    if (!release.equals(other) && !(Product.playsAlike(release) && Product.playsAlike(other))) {
      throw new Refusal(
          "%s: was made by release %s, and %s by %s, so their matches may follow different models"
              .formatted(
                  shard.folder(), Names.quote(release), reference.folder(), Names.quote(other)),
          "make the shards of one release again with the other and %s",
          Choice.OVERWRITE);
    }
    Optional<String> difference =
        shard.stored().shard().count() != reference.stored().shard().count()
            ? Optional.of("the number of shards")
            : here.matches() != there.matches()
                ? Optional.of("the number of matches")
                : new Difference(here, there).first(there.mayHaveFormerDefaults());
    if (difference.isPresent()) {
      throw new BadInputException(
          "%s: is of another campaign than %s, which differs in %s"
              .formatted(shard.folder(), reference.folder(), difference.get()));
    }
  }

  /** Refuses a shard whose corrected defaults give other rows than the reference's defaults. */
  static void checkDefaults(List<Migration> shards, Migration reference) {
    Set<List<String>> checked = new HashSet<>();
    for (Migration shard : shards) {
      List<String> defaults =
          new Difference(shard.definition(), reference.definition()).inSettings();
      if (defaults.isEmpty()) {
        continue;
      }
      boolean differsInSample = checked.add(defaults) && !reference.agreesWith(shard::plan);
      if (differsInSample || !shard.hasGroupRowsOf(reference::plan)) {
        throw new Refusal(
            "%s: has other rows than the former defaults of %s give: %s"
                .formatted(shard.folder(), reference.folder(), String.join(", ", defaults)),
            "make it again with %s "
                + reference.index().toString().replace("%", "%%")
                + " and %s, or make the earlier shards again under today's defaults",
            Choice.SCENARIO_FILE,
            Choice.OVERWRITE);
      }
    }
  }
}
