package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** Decides whether a plan may add its rows to the campaign that a folder holds. */
record Continuation(CampaignPlan plan, Shard shard, Path folder, Summary earlier) {
  /**
   * Gives the plan that makes the remaining rows. A campaign that was begun under former defaults
   * is finished under them, so that its index describes every row.
   */
  CampaignPlan check(Engine engine) {
    checkShard();
    CampaignDefinition here = plan.outline();
    CampaignDefinition there = earlier.outline();
    refuse(Difference.inPlugins(here, there));
    // Loaded by this release, the stored settings are spelled as the plan's are. That needs the
    // same plug-ins.
    CampaignPlan own = CampaignPlan.load(index(), List.of(), plan.plugins());
    refuse(
        there.hasFormerDefaults()
            ? Difference.besidesDefaults(here, own.outline())
            : Difference.between(here, own.outline()));
    if (here.matches() < there.matches()) {
      refuse(Optional.of("matches (" + there.matches() + " there, which may only grow)"));
    }
    RowCheck rows = new RowCheck(earlier, () -> own, engine);
    if (!rows.isReproduced()) {
      throw new Refusal(
          folder + ": " + notReproduced(there),
          "choose another %s, or start again with %s",
          Choice.OUTPUT,
          Choice.OVERWRITE);
    }
    List<String> defaults = Difference.inSettings(here, own.outline());
    if (defaults.isEmpty()) {
      return plan;
    }
    if (searchesAreaScheme() || !rows.agreesWith(() -> plan)) {
      throw new Refusal(
          folder + ": was begun under former defaults: " + String.join(", ", defaults),
          "keep them with %s "
              + indexInAdvice()
              + " in place of the scenario's flags, or use today's with another %s or with %s",
          Choice.SCENARIO_FILE,
          Choice.OUTPUT,
          Choice.OVERWRITE);
    }
    return own;
  }

  /** Why the rows of a campaign that {@link RowCheck#isReproduced} rejects cannot be added to. */
  static String notReproduced(CampaignDefinition stored) {
    return "holds rows of release %s, and %s makes other rows from the same settings and files, as"
            .formatted(Names.quote(stored.origin().release()), Product.VERSION)
        + " it does where a topology or weights were misread";
  }

  /** Its trials may have other tick rates than the rows, which then cannot vouch for them. */
  private boolean searchesAreaScheme() {
    return plan.searches().stream()
        .anyMatch(search -> BuiltInSchemes.AREA_NAMES.contains(search.question().scheme()));
  }

  private void checkShard() {
    if (!earlier.shard().equals(shard)) {
      throw new Refusal(
          folder
              + ": holds "
              + (earlier.shard().equals(Shard.WHOLE)
                  ? "a whole campaign"
                  : "shard " + earlier.shard().label()),
          "each shard needs its own %s, and 'stormtrace merge' joins them",
          Choice.OUTPUT);
    }
  }

  private void refuse(Optional<String> difference) {
    if (difference.isPresent()) {
      throw new Refusal(
          folder + ": holds a campaign of another scenario, which differs in " + difference.get(),
          "choose another %s, or drop it with %s",
          Choice.OUTPUT,
          Choice.OVERWRITE);
    }
  }

  private Path index() {
    return folder.resolve(CampaignFile.NAME);
  }

  private String indexInAdvice() {
    return index().toString().replace("%", "%%");
  }
}
