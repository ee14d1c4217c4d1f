package org.stormtrace.runner.campaign;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.runner.parallel.Workers;

/** Runs a shard of a plan into a folder, or what is left of it. */
public record Campaign(CampaignPlan plan, Shard shard, Path out) {
  /** {@code force} drops an earlier campaign in the folder. */
  public CampaignFile run(
      Engine engine, boolean force, Consumer<String> notes, DoubleConsumer progress) {
    List<CampaignPlan.Job> jobs = plan.jobs(shard);
    try (CampaignFolder folder = new CampaignFolder(out)) {
      Optional<Summary> earlier = force ? Optional.empty() : folder.earlier(notes);
      List<double[]> rows = new ArrayList<>();
      Summary summary = new Summary(plan, shard, rows);
      if (earlier.isPresent()) {
        checkContinues(earlier.get());
        rows.addAll(earlier.get().rows());
        notes.accept(rows.size() + " of " + jobs.size() + " rows were already made.");
        if (summary.isWhole() && !Files.exists(out.resolve(Journal.FILE))) {
          // Nothing is left to do, and the table may hold the user's own additions.
          return CampaignFile.of(summary, Sha256.ofWritten(summary::write));
        }
        folder.resume(summary);
      } else {
        folder.clear(plan);
        folder.begin(summary);
      }
      plan.warnings().forEach(notes);
      engine.run(
          plan,
          jobs.subList(rows.size(), jobs.size()),
          row -> {
            Journal.append(out, jobs.get(rows.size()), row);
            rows.add(row);
          },
          progress);
      return folder.finish(summary);
    }
  }

  private void checkContinues(Summary earlier) {
    if (!earlier.shard().equals(shard)) {
      throw new BadInputException(
          out
              + ": holds "
              + (earlier.shard().equals(Shard.WHOLE)
                  ? "a whole campaign"
                  : "shard " + earlier.shard().label())
              + "; each shard needs its own --out, and 'stormtrace merge' joins them");
    }
    Optional<String> difference =
        plan.differenceFrom(earlier.plan())
            .or(
                () ->
                    Optional.of(
                            "matches (" + earlier.plan().matches() + " there, which may only grow)")
                        .filter(unused -> plan.matches() < earlier.plan().matches()));
    if (difference.isPresent()) {
      throw new BadInputException(
          out
              + ": holds a campaign of another scenario, which differs in "
              + difference.get()
              + "; choose another --out, or drop it with --force");
    }
  }

  /** Writes the bundles that the folder of this finished campaign lacks. */
  public void writeBundles(int threads, DoubleConsumer progress) {
    try (CampaignFolder held = new CampaignFolder(out)) {
      List<CampaignPlan.Job> due =
          plan.jobs(shard).stream()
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
