package org.stormtrace.experiment.campaign;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.experiment.engine.Engine;
import org.stormtrace.runner.parallel.Workers;

/** Runs a shard of a plan into a folder, or what is left of it. */
public record Campaign(CampaignPlan plan, Shard shard, Path out) {
  /**
   * Makes the rows that the folder lacks.
   *
   * @param force replaces an earlier campaign in the folder. A finished one stays until this one is
   *     finished.
   * @param onStart runs once the folder is accepted, if rows are left to make
   */
  public CampaignFile run(
      Engine engine,
      boolean force,
      Consumer<String> notes,
      Runnable onStart,
      DoubleConsumer progress) {
    try (CampaignFolder folder = new CampaignFolder(out)) {
      Campaign successor = new Campaign(plan, shard, out.resolve(CampaignFolder.SUCCESSOR));
      if (!(force ? folder.holdsFinished() : successor.canResume(engine))) {
        return runInPlace(engine, force, notes, onStart, progress);
      }
      folder.checkRoomFor(plan.definition());
      if (force) {
        folder.dropSuccessor();
      }
      successor.runInPlace(engine, false, notes, onStart, progress);
      return folder.finish(Summary.read(successor.out), List.of());
    }
  }

  private boolean canResume(Engine engine) {
    if (!ResultStore.has(out, ResultKind.CAMPAIGN)) {
      return false;
    }
    try {
      Migration stored = new Migration(out, Summary.read(out), plan.plugins(), engine);
      CampaignPlan unused = new Continuation(plan, shard, stored).check();
      return true;
    } catch (BadInputException ofAnotherScenario) {
      return false;
    }
  }

  private CampaignFile runInPlace(
      Engine engine,
      boolean force,
      Consumer<String> notes,
      Runnable onStart,
      DoubleConsumer progress) {
    try (CampaignFolder folder = new CampaignFolder(out)) {
      Optional<Summary> earlier = force ? Optional.empty() : folder.earlier(notes);
      if (earlier.isPresent()) {
        Migration stored = new Migration(out, earlier.get(), plan.plugins(), engine);
        return resume(stored, folder, notes, onStart, progress);
      }
      folder.checkRoomFor(plan.definition());
      Summary empty = new Summary(plan.definition(), shard, List.of());
      return complete(plan, empty, folder, engine, onStart, progress);
    }
  }

  private CampaignFile resume(
      Migration earlier,
      CampaignFolder folder,
      Consumer<String> notes,
      Runnable onStart,
      DoubleConsumer progress) {
    CampaignPlan running = new Continuation(plan, shard, earlier).check();
    Summary stored = earlier.stored();
    RowProvenance origin = stored.definition().origin();
    int made = stored.rows().size();
    int due = plan.definition().jobs(shard).size();
    if (!origin.isThisRelease()) {
      String release = Names.quote(origin.release());
      notes.accept(out + " was begun by release " + release + ", whose rows are kept.");
    }
    notes.accept(made + " of " + due + " rows were already made.");
    List<BreakEven> searches = folder.searches();
    boolean isFinished =
        made == due
            && stored.definition().matches() == plan.definition().matches()
            && !Files.exists(out.resolve(Journal.FILE));
    boolean isCurrent = origin.isThisRelease() && stored.definition().hasNewestColumns();
    if (isFinished && (isCurrent || !shard.equals(Shard.WHOLE) || unanswered(searches).isEmpty())) {
      // Nothing is written, since the table may hold the user's own additions.
      return CampaignFile.of(stored, Sha256.ofWritten(stored::write)).with(searches);
    }
    earlier.checkFragments(notes);
    double migrating =
        stored.definition().hasNewestColumns() || made == 0 ? 0 : (double) made / due;
    Summary migrated =
        new Summary(
            running.definition().from(made == 0 ? RowProvenance.NEW : origin.migrated()),
            shard,
            earlier.rows(folder, notes, own -> progress.accept(own * migrating)));
    folder.keepUsersColumns(stored.definition(), notes);
    if (isFinished) {
      return folder.finish(withWarnings(migrated), searches);
    }
    for (BreakEven old : searches) {
      if (plan.searches().stream().noneMatch(search -> old.answers(search.question()))) {
        notes.accept(
            "this was found before these rows were made, and is dropped: " + old.finding());
      }
    }
    DoubleConsumer rest = own -> progress.accept(migrating + own * (1 - migrating));
    return complete(running, migrated, folder, earlier.engine(), onStart, rest);
  }

  /** Stores the rows so far, and makes the rest. */
  private CampaignFile complete(
      CampaignPlan running,
      Summary begun,
      CampaignFolder folder,
      Engine engine,
      Runnable onStart,
      DoubleConsumer progress) {
    folder.begin(begun);
    onStart.run();
    List<CampaignPlan.Job> jobs = begun.jobs();
    List<double[]> rows = new ArrayList<>(begun.rows());
    engine.run(
        running,
        jobs.subList(rows.size(), jobs.size()),
        row -> {
          Journal.in(out).append(jobs.get(rows.size()), row);
          rows.add(row);
        },
        progress);
    return folder.finish(withWarnings(new Summary(begun.definition(), shard, rows)), List.of());
  }

  /**
   * The warnings name the folder's copies of input files, so that its index gives the same bytes.
   */
  private Summary withWarnings(Summary summary) {
    CampaignDefinition definition = summary.definition();
    CampaignPlan stored =
        definition.inputs().isEmpty()
            ? plan
            : CampaignPlan.ofStoredRows(out.resolve(CampaignFile.NAME), List.of(), plan.plugins());
    RowProvenance warned = definition.origin().and(stored.storedWarnings());
    return new Summary(definition.from(warned), shard, summary.rows());
  }

  private List<BreakEvenSearch> unanswered(List<BreakEven> answers) {
    return plan.searches().stream()
        .filter(
            search -> answers.stream().noneMatch(old -> old.finished() && search.continues(old)))
        .toList();
  }

  /**
   * Runs several of this campaign's steps as one, so that no other run changes its folder between
   * them.
   */
  public <T> T holdingFolder(Supplier<T> steps) {
    try (CampaignFolder held = new CampaignFolder(out)) {
      return steps.get();
    }
  }

  /**
   * Answers the plan's questions of break-even, and adds them to the file that {@link #run} gave.
   * Each trial is stored as it ends, and stored trials are not run again.
   */
  public CampaignFile searchBreakEven(
      CampaignFile finished, Engine engine, Consumer<String> notes, DoubleConsumer progress) {
    List<BreakEvenSearch> searches = unanswered(finished.breakEven());
    if (searches.isEmpty()) {
      return finished;
    }
    if (!shard.equals(Shard.WHOLE)) {
      notes.accept(
          "break_even has no effect in a shard, since a search needs all matches; merge the shards,"
              + " and ask the same question of the whole campaign on the merged folder");
      return finished;
    }
    List<BreakEven> answers = new ArrayList<>(finished.breakEven());
    try (CampaignFolder folder = new CampaignFolder(out)) {
      for (int number = 0; number < searches.size(); number++) {
        int done = number;
        BreakEvenSearch search = searches.get(number);
        int place =
            (int) answers.stream().takeWhile(old -> !old.answers(search.question())).count();
        Consumer<BreakEven> keeper =
            answer -> {
              if (place < answers.size()) {
                answers.set(place, answer);
              } else {
                answers.add(answer);
              }
              folder.writeIndex(finished.with(answers));
            };
        boolean isBegun = place < answers.size() && search.continues(answers.get(place));
        List<BreakEven.Trial> earlier = isBegun ? answers.get(place).trials() : List.of();
        DoubleConsumer ofSearch = own -> progress.accept((done + own) / searches.size());
        keeper.accept(search.run(earlier, engine, keeper, ofSearch));
      }
    }
    return finished.with(answers);
  }

  /** Writes the bundles that the folder of this finished campaign lacks. */
  public void writeBundles(int threads, DoubleConsumer progress) {
    try (CampaignFolder held = new CampaignFolder(out)) {
      List<CampaignPlan.Job> due =
          plan.definition().jobs(shard).stream()
              .filter(job -> !Files.exists(bundles(job).resolve(Bundles.folderName(job.match()))))
              .toList();
      Workers.run(due.size(), threads, (number, own) -> writeBundle(due.get(number)), progress);
    }
  }

  private void writeBundle(CampaignPlan.Job job) {
    plan.points().get(job.point()).scenario().simulate(job.match()).write(bundles(job));
  }

  private Path bundles(CampaignPlan.Job job) {
    Path all = out.resolve(CampaignFolder.BUNDLES);
    return plan.points().size() == 1 ? all : all.resolve("point-" + job.point());
  }
}
