package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/**
 * Checks that the rows of an earlier release may be continued, and brings them to the newest
 * format. The stored campaign is only read.
 *
 * <p>Rows that lack columns are all made again, so that no mean is over a subset of the matches.
 * Other rows are kept, and a sample of them is compared where a correction may have changed them. A
 * difference that shows in no match of the sample is not found.
 */
record Migration(Path folder, Summary stored, Plugins plugins, Engine engine) {
  /** The chance that so many clients all miss a router with 1% of the weight is 1 in 23,000. */
  private static final int CLIENTS_TO_PLACE = 1000;

  /** The stored settings, with their former defaults and today's names. */
  CampaignPlan plan(Node... changes) {
    return CampaignPlan.ofStoredRows(index(), List.of(changes), plugins);
  }

  CampaignDefinition definition() {
    return stored.definition();
  }

  Path index() {
    return folder.resolve(CampaignFile.NAME);
  }

  /** Refuses rows that this release does not reproduce, as after a topology was misread. */
  void checkSample() {
    RowProvenance origin = definition().origin();
    if (!origin.isThisRelease() && (!Product.playsAlike(origin.release()) || readsNetworkFile())) {
      checkFirstRows(sampleSize());
    }
  }

  /**
   * Refuses rows of plug-ins that now behave differently, though their jars and settings are the
   * same. The first match of each point is simulated again.
   */
  void checkPlugins() {
    if (!definition().plugins().isEmpty()) {
      checkFirstRows(definition().points().size());
    }
  }

  private void checkFirstRows(int count) {
    CampaignPlan plan = plan();
    List<double[]> rows = simulate(plan, 0, Math.min(count, stored.rows().size()));
    IntStream.range(0, rows.size()).forEach(row -> checkRow(plan, row, rows.get(row)));
  }

  /** Whether a plan that differs only in corrected defaults gives the same sample of rows. */
  boolean agreesWith(Supplier<CampaignPlan> other) {
    if (!readsNetworkFile() && studies().noneMatch(Migration::readsFramingOrTickRate)) {
      return true;
    }
    CampaignPlan former = plan();
    CampaignPlan corrected = other.get();
    int size = Math.min(sampleSize(), stored.jobs().size());
    // Most differences show in the first match, so the others need not be simulated.
    int first = Math.min(size, definition().points().size());
    return agree(former, corrected, 0, first) && agree(former, corrected, first, size);
  }

  private boolean agree(CampaignPlan one, CampaignPlan other, int fromRow, int toRow) {
    return Arrays.deepEquals(
        simulate(one, fromRow, toRow).toArray(), simulate(other, fromRow, toRow).toArray());
  }

  /**
   * The stored rows with the newest format's columns.
   *
   * @param destination keeps a journal of the rows that are made again, so that a killed run
   *     resumes
   */
  List<double[]> rows(CampaignFolder destination, Consumer<String> notes, DoubleConsumer progress) {
    if (definition().hasNewestColumns() || stored.rows().isEmpty()) {
      return stored.rows();
    }
    CampaignPlan plan = plan();
    List<CampaignPlan.Job> jobs = stored.jobs().subList(0, stored.rows().size());
    // The name keeps the journals of shards apart, and those of an index that was edited since.
    Journal journal = destination.scratchJournal(Sha256.of(index()));
    List<double[]> rows = journal.read(jobs, plan.definition().columns().size());
    IntStream.range(0, rows.size()).forEach(row -> checkRow(plan, row, rows.get(row)));
    notes.accept(
        "%s has format version %s, which lacks some columns. To migrate it, %s of its %s rows are made again, and compared with the stored ones."
            .formatted(
                folder, definition().formatVersion(), jobs.size() - rows.size(), jobs.size()));
    journal.restart(jobs, rows);
    try {
      engine.run(
          plan,
          jobs.subList(rows.size(), jobs.size()),
          row -> {
            checkRow(plan, rows.size(), row);
            journal.append(jobs.get(rows.size()), row);
            rows.add(row);
          },
          progress);
    } catch (Refusal rowsDiffer) {
      journal.file().toFile().delete();
      throw rowsDiffer;
    }
    return rows;
  }

  /** Compares by {@code ==}, since a table does not keep the sign of a zero. */
  private void checkRow(CampaignPlan plan, int number, double[] row) {
    List<String> columns = definition().columns();
    for (int column = 0; column < columns.size(); column++) {
      double was = stored.rows().get(number)[column];
      double now = row[plan.definition().columns().indexOf(columns.get(column))];
      if (was != now && !(Double.isNaN(was) && Double.isNaN(now))) {
        RowProvenance origin = definition().origin();
        String cause =
            origin.isThisRelease()
                ? "holds rows that the same settings and jars no longer give, as when a plug-in"
                    + " depends on something besides its settings"
                : "holds rows of release %s, and %s makes other rows from the same settings and files, as it does where a topology or weights were misread"
                    .formatted(Names.quote(origin.release()), Product.VERSION);
        int match = stored.jobs().get(number).match();
        String example =
            "match %s has %s %s, where %s is stored"
                .formatted(match, columns.get(column), Metric.cell(now), Metric.cell(was));
        throw new Refusal(
            folder + ": " + cause + " (" + example + ")",
            "make it again in another %s, or in its place with %s",
            Choice.OUTPUT,
            Choice.OVERWRITE);
      }
    }
  }

  /** In rows: one match or, with a network from a file, enough matches to reach its routers. */
  private int sampleSize() {
    int players =
        definition().stored().atEachPoint().stream()
            .mapToInt(point -> Binder.readInt(point.get("players")))
            .min()
            .orElseThrow();
    int matches = readsNetworkFile() ? (CLIENTS_TO_PLACE + players - 1) / players : 1;
    return matches * definition().points().size();
  }

  private List<double[]> simulate(CampaignPlan plan, int fromRow, int toRow) {
    List<double[]> rows = new ArrayList<>();
    if (fromRow < toRow) {
      engine.run(plan, stored.jobs().subList(fromRow, toRow), rows::add, share -> {});
    }
    return rows;
  }

  private boolean readsNetworkFile() {
    return studies()
        .map(StudySettings::network)
        .anyMatch(
            network -> !Networks.isBuiltIn(network.topology()) || network.weights().isPresent());
  }

  private static boolean readsFramingOrTickRate(StudySettings study) {
    return study.latency()
        || study.schemeNames().stream().anyMatch(BuiltInSchemes.AREA_NAMES::contains);
  }

  private Stream<StudySettings> studies() {
    return definition().stored().atEachPoint().stream().map(StudyPlan::bind);
  }
}
