package org.stormtrace.experiment.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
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
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.study.StudyPlan;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.ndn.NdnSettings;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/**
 * Checks that the rows of an earlier release may be continued, and brings them to the newest
 * format. The stored campaign is only read.
 *
 * <p>Rows that lack columns are all made again, so that no mean is over a subset of the matches.
 * Other rows are kept, and a sample of them is compared where a correction may have changed them. A
 * difference that shows in no match of the sample is not found. Two corrections may show in only a
 * few matches, and so all rows are compared before they stand beside today's: that of NDN's
 * fragments, and that of multicast's leaves.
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
    if (!origin.isThisRelease()
        && (!Product.playsAlike(origin.release())
            || readsNetworkFile()
            || definition().stored().borrowsFormerFights())) {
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

  /**
   * Refuses rows in which NDNLP fragmented a packet on the face {@code udp}, as no setting does
   * now. A row does not show whether its match had such a packet, so each that may is simulated
   * again.
   */
  void checkFragments(Consumer<String> notes) {
    boolean isOlder =
        !definition().origin().isThisRelease() || FormerDefaults.applyTo(definition().scenario());
    // Rows that lack columns are all compared as they are made again.
    if (!isOlder || !definition().hasNewestColumns()) {
      return;
    }
    List<Integer> numbers =
        rowsWhere(
            study ->
                study.hasAnyScheme(BuiltInSchemes.NDN_NAMES)
                    && study.ndn().face() == NdnSettings.Face.UDP);
    if (!numbers.isEmpty()) {
      notes.accept(
          "%s was made before NDN's fragments were corrected, so %s of its rows are made again, and compared with the stored ones."
              .formatted(folder, numbers.size()));
      CampaignPlan plan = plan();
      simulate(plan, numbers, (number, row) -> checkRow(plan, number, row));
    }
  }

  /** Whether a plan that differs only in corrected defaults gives every row that has groups. */
  boolean hasGroupRowsOf(Supplier<CampaignPlan> other) {
    List<Integer> numbers = rowsWhere(Migration::hasGroups);
    if (numbers.isEmpty()) {
      return true;
    }
    CampaignPlan plan = other.get();
    List<String> differences = new ArrayList<>();
    simulate(
        plan, numbers, (number, row) -> difference(plan, number, row).ifPresent(differences::add));
    return differences.isEmpty();
  }

  /** The numbers of the stored rows whose point has such a study. */
  private List<Integer> rowsWhere(Predicate<StudySettings> condition) {
    List<Boolean> byPoint = studies().map(condition::test).toList();
    List<CampaignPlan.Job> jobs = stored.jobs();
    return IntStream.range(0, stored.rows().size())
        .filter(number -> byPoint.get(jobs.get(number).point()))
        .boxed()
        .toList();
  }

  private void checkFirstRows(int count) {
    CampaignPlan plan = plan();
    List<double[]> rows = simulate(plan, 0, Math.min(count, stored.rows().size()));
    IntStream.range(0, rows.size()).forEach(row -> checkRow(plan, row, rows.get(row)));
  }

  /** Whether a plan that differs only in corrected defaults gives the same sample of rows. */
  boolean agreesWith(Supplier<CampaignPlan> other) {
    if (!readsNetworkFile() && studies().noneMatch(study -> study.latency() || hasGroups(study))) {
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

  private void checkRow(CampaignPlan plan, int number, double[] row) {
    Optional<String> example = difference(plan, number, row);
    if (example.isPresent()) {
      RowProvenance origin = definition().origin();
      String cause =
          origin.isThisRelease()
              ? "holds rows that the same settings and jars no longer give, as when a plug-in"
                  + " depends on something besides its settings"
              : "holds rows of release %s, and %s makes other rows from the same settings and files, as it does where a topology or weights were misread, where the rule 'fights' has another model's figures, or where NDN's packets exceed the MTU"
                  .formatted(Names.quote(origin.release()), Product.VERSION);
      throw new Refusal(
          folder + ": " + cause + " (" + example.get() + ")",
          "make it again in another %s, or in its place with %s",
          Choice.OUTPUT,
          Choice.OVERWRITE);
    }
  }

  /** Compares by {@code ==}, since a table does not keep the sign of a zero. */
  private Optional<String> difference(CampaignPlan plan, int number, double[] row) {
    List<String> columns = definition().columns();
    for (int column = 0; column < columns.size(); column++) {
      double was = stored.rows().get(number)[column];
      double now = row[plan.definition().columns().indexOf(columns.get(column))];
      if (was != now && !(Double.isNaN(was) && Double.isNaN(now))) {
        int match = stored.jobs().get(number).match();
        return Optional.of(
            "match %s has %s %s, where %s is stored"
                .formatted(match, columns.get(column), Metric.cell(now), Metric.cell(was)));
      }
    }
    return Optional.empty();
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

  private void simulate(
      CampaignPlan plan, List<Integer> numbers, BiConsumer<Integer, double[]> rows) {
    List<CampaignPlan.Job> jobs = stored.jobs();
    Iterator<Integer> next = numbers.iterator();
    engine.run(
        plan,
        numbers.stream().map(jobs::get).toList(),
        row -> rows.accept(next.next(), row),
        share -> {});
  }

  private boolean readsNetworkFile() {
    return studies()
        .map(StudySettings::network)
        .anyMatch(
            network -> !Networks.isBuiltIn(network.topology()) || network.weights().isPresent());
  }

  /** Such a study reads the settings of leaves, and in an area scheme the tick rate. */
  private static boolean hasGroups(StudySettings study) {
    return study.hasAnyScheme(BuiltInSchemes.GROUP_NAMES);
  }

  private Stream<StudySettings> studies() {
    return definition().stored().atEachPoint().stream().map(StudyPlan::bind);
  }
}
