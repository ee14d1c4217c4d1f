package org.stormtrace.experiment.campaign;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.study.result.Spread;

/**
 * {@code summary.csv}: a row of figures for each job of a shard, in order. It may lack the last
 * ones.
 */
public record Summary(CampaignDefinition definition, Shard shard, List<double[]> rows) {
  public static final String FILE = "summary.csv";

  /** Reads the campaign in a folder as far as it has come, by its own format version. */
  public static Summary read(Path folder) {
    StoredFolder stored = StoredFolder.open(ResultKind.CAMPAIGN, folder);
    if (isLost(stored)) {
      throw new BadInputException(
          folder.resolve(FILE)
              + ": is missing, though the campaign was finished; restore it, or run the same"
              + " campaign command again, which makes its rows anew");
    }
    Summary none = withoutRows(stored);
    CampaignDefinition definition = none.definition;
    if (!stored.files().contains(FILE)) {
      return none.with(Journal.in(folder).read(none.jobs(), definition.columns().size()));
    }
    Summary summary =
        none.with(SummaryTable.readRows(folder.resolve(FILE), definition, none.jobs()));
    stored.verified(FILE, summary::write);
    if (!summary.isWhole()) {
      throw new Refusal(
          stored.manifest().get("scenario").get("matches").error("is more than " + FILE + " holds"),
          "to add matches, run the campaign again with %s",
          Choice.MATCHES);
    }
    return summary;
  }

  /** As {@link #read}, but refuses a campaign that is not finished. */
  public static Summary readWhole(Path folder) {
    Summary summary = read(folder);
    if (!summary.isWhole()) {
      throw new BadInputException(
          "%s: is not finished, with %s of %s rows; run its campaign command again to resume"
              .formatted(folder, summary.rows.size(), summary.jobs().size()));
    }
    return summary;
  }

  static boolean isLost(StoredFolder campaign) {
    return campaign.files().contains(FILE) && Files.notExists(campaign.path().resolve(FILE));
  }

  static Summary withoutRows(StoredFolder campaign) {
    Shard shard = Binder.read(campaign.manifest().get("shard"), Shard.class);
    return new Summary(CampaignDefinition.of(campaign), shard, List.of());
  }

  private Summary with(List<double[]> made) {
    return new Summary(definition, shard, made);
  }

  /** The shard's jobs, whether or not their rows are made. */
  List<CampaignPlan.Job> jobs() {
    return definition.jobs(shard);
  }

  boolean isWhole() {
    return rows.size() == jobs().size();
  }

  void write(OutputStream file) {
    SummaryTable.write(this, file);
  }

  /** One figure of every match at a point. */
  public double[] column(int point, int figure) {
    int points = definition.points().size();
    return IntStream.range(0, rows.size() / points)
        .mapToDouble(match -> rows.get(match * points + point)[figure])
        .toArray();
  }

  public List<CampaignFile.Result> results() {
    List<String> names = definition.columns();
    List<CampaignFile.Result> results = new ArrayList<>();
    for (int point = 0; point < definition.points().size(); point++) {
      Map<String, Spread> figures = new LinkedHashMap<>();
      for (int at = 0; at < names.size(); at++) {
        figures.put(names.get(at), Spread.of(column(point, at), point == 0 ? null : column(0, at)));
      }
      results.add(new CampaignFile.Result(point, definition.points().get(point).values(), figures));
    }
    return results;
  }
}
