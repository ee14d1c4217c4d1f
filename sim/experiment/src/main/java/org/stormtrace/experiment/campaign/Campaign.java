package org.stormtrace.experiment.campaign;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
   * @param onStart runs once the folder is accepted, and is not finished yet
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
      folder.checkRoomFor(plan.outline());
      if (force) {
        folder.dropSuccessor();
      }
      successor.runInPlace(engine, false, notes, onStart, progress);
      return folder.finish(Summary.read(successor.out));
    }
  }

  private boolean canResume(Engine engine) {
    if (!ResultStore.has(out, ResultKind.CAMPAIGN)) {
      return false;
    }
    try {
      CampaignPlan unused = continuing(Summary.read(out), engine);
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
    List<CampaignPlan.Job> jobs = plan.outline().jobs(shard);
    try (CampaignFolder folder = new CampaignFolder(out)) {
      Optional<Summary> earlier = force ? Optional.empty() : folder.earlier(notes);
      CampaignPlan running = earlier.map(begun -> continuing(begun, engine)).orElse(plan);
      // A campaign ends in the format version in which it began, since its rows have no other
      // columns.
      CampaignDefinition outline =
          earlier.map(begun -> continued(begun, jobs.size())).orElse(plan.outline());
      UnaryOperator<double[]> ownColumns = outline.rowsFrom(running.outline());
      List<double[]> rows = new ArrayList<>();
      Summary summary = new Summary(outline, shard, rows);
      if (earlier.isPresent()) {
        rows.addAll(earlier.get().rows());
        RowProvenance origin = earlier.get().outline().origin();
        if (!origin.isThisRelease()) {
          notes.accept(
              out
                  + " was begun by release "
                  + Names.quote(origin.release())
                  + ", whose rows are kept.");
        }
        notes.accept(rows.size() + " of " + jobs.size() + " rows were already made.");
        if (summary.isWhole() && !Files.exists(out.resolve(Journal.FILE))) {
          // Nothing is left to do, and the table may hold the user's own additions.
          return CampaignFile.of(summary, Sha256.ofWritten(summary::write)).with(folder.searches());
        }
        folder.searches().stream()
            .filter(
                old -> plan.searches().stream().noneMatch(search -> old.answers(search.question())))
            .forEach(
                old ->
                    notes.accept(
                        "this was found before these rows were made, and is dropped: "
                            + old.finding()));
        folder.keepUsersColumns(earlier.get().outline(), notes);
      } else {
        folder.checkRoomFor(outline);
      }
      folder.begin(summary);
      onStart.run();
      engine.run(
          running,
          jobs.subList(rows.size(), jobs.size()),
          figures -> {
            double[] row = ownColumns.apply(figures);
            Journal.append(out, jobs.get(rows.size()), row);
            rows.add(row);
          },
          progress);
      return folder.finish(new Summary(withWarnings(outline), shard, rows));
    }
  }

  /** They name files as the folder does, so that its own file makes the same bytes again. */
  private CampaignDefinition withWarnings(CampaignDefinition outline) {
    // A campaign of an earlier release ends as that release would have ended it.
    if (!outline.origin().isVouchedFor()) {
      return outline;
    }
    CampaignPlan stored = outline.inputs().isEmpty() ? plan : reloaded();
    return outline.from(outline.origin().and(CampaignWarnings.ofRows(stored.points())));
  }

  private CampaignDefinition continued(Summary begun, int jobs) {
    CampaignDefinition outline = begun.outline().continuedBy(plan.outline());
    int rows = begun.rows().size();
    return rows == jobs ? outline : outline.from(outline.origin().continuedAfter(rows));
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

  private CampaignPlan continuing(Summary earlier, Engine engine) {
    return new Continuation(plan, shard, out, earlier).check(engine);
  }

  private CampaignPlan reloaded() {
    return CampaignPlan.load(out.resolve(CampaignFile.NAME), List.of(), plan.plugins());
  }

  /**
   * Answers the plan's questions of break-even, and adds them to the file that {@link #run} gave.
   * Each trial is kept as it ends, and none that the folder has is made again.
   */
  public CampaignFile searchBreakEven(
      CampaignFile finished, Engine engine, Consumer<String> notes, DoubleConsumer progress) {
    List<BreakEvenSearch> searches = plan.searches();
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
        keeper.accept(
            search.run(
                place < answers.size() ? answers.get(place).trials() : List.of(),
                engine,
                keeper,
                own -> progress.accept((done + own) / searches.size())));
      }
    }
    return finished.with(answers);
  }

  /** Writes the bundles that the folder of this finished campaign lacks. */
  public void writeBundles(int threads, DoubleConsumer progress) {
    try (CampaignFolder held = new CampaignFolder(out)) {
      List<CampaignPlan.Job> due =
          plan.outline().jobs(shard).stream()
              .filter(job -> !Files.exists(bundles(job).resolve(Bundles.folderName(job.match()))))
              .toList();
      Workers.run(
          due.size(),
          threads,
          (number, own) -> {
            CampaignPlan.Job job = due.get(number);
            plan.points().get(job.point()).scenario().simulate(job.match()).write(bundles(job));
          },
          progress);
    }
  }

  private Path bundles(CampaignPlan.Job job) {
    Path all = out.resolve(CampaignFolder.BUNDLES);
    return plan.points().size() == 1 ? all : all.resolve("point-" + job.point());
  }
}
