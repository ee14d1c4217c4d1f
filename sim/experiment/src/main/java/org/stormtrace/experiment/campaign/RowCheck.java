package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/**
 * Finds out whether new rows may stand beside those of a stored campaign, by making its first
 * matches again. No match is made, and no plan loaded, where the settings alone tell.
 *
 * <p>It makes the first match of each point if the campaign has latency or an area scheme. With a
 * topology or weights from a file, it makes as many matches as place 1,000 clients. A difference
 * that shows in none of those matches is not found.
 *
 * @param ownPlan loads the stored campaign's index
 */
record RowCheck(Summary stored, Supplier<CampaignPlan> ownPlan, Engine engine) {
  /** So many clients all miss a router with 1% of the weight once in 23,000 times. */
  private static final int CLIENTS_TO_PLACE = 1000;

  /**
   * Whether this release makes the stored rows from the stored settings. It does not if it reads a
   * topology or weights differently than the release that stored them.
   */
  boolean isReproduced() {
    RowProvenance origin = stored.outline().origin();
    if (origin.isThisRelease() || (Product.playsAlike(origin.release()) && !readsNetworkFile())) {
      return true;
    }
    List<CampaignPlan.Job> jobs = sample(stored.rows().size());
    return same(stored.rows().subList(0, jobs.size()), rows(ownPlan.get(), jobs));
  }

  /** Whether a plan that differs only in corrected defaults makes the same rows. */
  boolean agreesWith(Supplier<CampaignPlan> today) {
    if (!readsNetworkFile() && studies().stream().noneMatch(RowCheck::readsFramingOrTickRate)) {
      return true;
    }
    CampaignPlan former = ownPlan.get();
    CampaignPlan corrected = today.get();
    List<CampaignPlan.Job> jobs = sample(Integer.MAX_VALUE);
    // Most differences show in the first match, which spares the others.
    int first = Math.min(jobs.size(), stored.outline().points().size());
    return List.of(jobs.subList(0, first), jobs.subList(first, jobs.size())).stream()
        .allMatch(part -> same(rows(former, part), rows(corrected, part)));
  }

  /** The first jobs: a single match, unless a file's routers must all get their turn. */
  private List<CampaignPlan.Job> sample(int mostJobs) {
    int players =
        stored.outline().stored().atEachPoint().stream()
            .mapToInt(point -> Binder.readInt(point.get("players")))
            .min()
            .orElseThrow();
    long matches = readsNetworkFile() ? (CLIENTS_TO_PLACE + players - 1) / players : 1;
    return stored.jobs().stream()
        .limit(Math.min(mostJobs, matches * stored.outline().points().size()))
        .toList();
  }

  private List<double[]> rows(CampaignPlan plan, List<CampaignPlan.Job> jobs) {
    List<double[]> rows = new ArrayList<>();
    if (!jobs.isEmpty()) {
      engine.run(plan, jobs, rows::add, share -> {});
    }
    return rows.stream().map(stored.outline().rowsFrom(plan.outline())).toList();
  }

  private static boolean same(List<double[]> some, List<double[]> others) {
    return IntStream.range(0, some.size()).allMatch(row -> same(some.get(row), others.get(row)));
  }

  /** A stored table does not keep the sign of a zero. */
  private static boolean same(double[] row, double[] other) {
    return IntStream.range(0, row.length)
        .allMatch(i -> row[i] == other[i] || (Double.isNaN(row[i]) && Double.isNaN(other[i])));
  }

  private boolean readsNetworkFile() {
    return studies().stream()
        .map(StudySettings::network)
        .anyMatch(
            network -> !Networks.isBuiltIn(network.topology()) || network.weights().isPresent());
  }

  private static boolean readsFramingOrTickRate(StudySettings study) {
    return study.latency()
        || study.schemeNames().stream().anyMatch(BuiltInSchemes.AREA_NAMES::contains);
  }

  private List<StudySettings> studies() {
    return stored.outline().stored().atEachPoint().stream().map(StudyPlan::bind).toList();
  }
}
