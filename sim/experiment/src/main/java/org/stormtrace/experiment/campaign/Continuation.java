package org.stormtrace.experiment.campaign;

import java.util.List;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** Decides whether a plan may add its rows to the campaign that a folder holds. */
record Continuation(CampaignPlan plan, Shard shard, Migration earlier) {
  /**
   * Gives the plan that makes the remaining rows. A campaign that was begun under former defaults
   * is finished under them, so that its index describes every row.
   */
  CampaignPlan check() {
    checkShard();
    CampaignDefinition here = plan.definition();
    CampaignDefinition there = earlier.definition();
    // Loading the stored settings spells them as the plan's are, but needs the same plug-ins.
    new Difference(here, there).inPlugins().ifPresent(this::refuse);
    Difference difference = new Difference(here, earlier.plan().definition());
    difference.first(there.mayHaveFormerDefaults()).ifPresent(this::refuse);
    if (here.matches() < there.matches()) {
      refuse("matches (" + there.matches() + " there, which may only grow)");
    }
    earlier.checkSample();
    if (here.jobs(shard).size() > earlier.stored().rows().size()) {
      earlier.checkPlugins();
    }
    List<String> defaults = difference.inSettings();
    if (defaults.isEmpty() || earlier.stored().rows().isEmpty()) {
      return plan;
    }
    if (searchesGroupScheme() || !earlier.agreesWith(() -> plan)) {
      throw new Refusal(
          earlier.folder() + ": was begun under former defaults: " + String.join(", ", defaults),
          "keep them with %s "
              + earlier.index().toString().replace("%", "%%")
              + " in place of the scenario's flags, or use today's with another %s or with %s",
          Choice.SCENARIO_FILE,
          Choice.OUTPUT,
          Choice.OVERWRITE);
    }
    return earlier.plan(Documents.setting("matches", "matches", Integer.toString(here.matches())));
  }

  /**
   * A search may try tick rates or audiences that no row has, so equal rows say nothing of its
   * trials.
   */
  private boolean searchesGroupScheme() {
    return plan.searches().stream()
        .anyMatch(search -> BuiltInSchemes.GROUP_NAMES.contains(search.question().scheme()));
  }

  private void checkShard() {
    Shard held = earlier.stored().shard();
    if (!held.equals(shard)) {
      throw new Refusal(
          earlier.folder()
              + ": holds "
              + (held.equals(Shard.WHOLE) ? "a whole campaign" : "shard " + held.label()),
          "each shard needs its own %s, and 'stormtrace merge' joins them",
          Choice.OUTPUT);
    }
  }

  private void refuse(String difference) {
    throw new Refusal(
        earlier.folder() + ": holds a campaign of another scenario, which differs in " + difference,
        "choose another %s, or drop it with %s",
        Choice.OUTPUT,
        Choice.OVERWRITE);
  }
}
