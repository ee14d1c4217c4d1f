package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultLock;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.runner.scenario.Model;

/**
 * A campaign's folder, held by one process. A kill at any moment leaves a campaign that resumes.
 */
final class CampaignFolder implements AutoCloseable {
  static final String BUNDLES = "bundles";

  /** Holds the work on a replacement or a migration. The old campaign stays until that is done. */
  static final String SUCCESSOR = ".successor";

  private final Path folder;
  private final Path index;
  private final ResultLock lock;

  /** Refuses a folder that another run holds. */
  CampaignFolder(Path folder) {
    this.folder = folder;
    this.index = folder.resolve(CampaignFile.NAME);
    OutputFolder.checkFree(folder, ResultKind.CAMPAIGN, true);
    lock = ResultLock.ofWorkingFolder(folder, this::refuseAsBusy);
  }

  private void refuseAsBusy() {
    throw new Refusal(
        folder + ": another process is running a campaign there",
        "wait for it, or choose another %s (each shard needs its own)",
        Choice.OUTPUT);
  }

  /**
   * The campaign that an earlier run left. A run that was killed while it copied its inputs left
   * nothing.
   */
  Optional<Summary> earlier(Consumer<String> notes) {
    if (!Files.exists(index)) {
      return Optional.empty();
    }
    StoredFolder stored = StoredFolder.open(ResultKind.CAMPAIGN, folder);
    StoredScenario scenario = StoredScenario.in(stored.manifest());
    String former = scenario.names().current(Model.MEASURED_NAME);
    if (!former.equals(Model.MEASURED_NAME) && scenario.models().contains(former)) {
      notes.accept(
          folder
              + " is of an earlier release, in which the model 'measured' is today's '"
              + former
              + "'.");
    }
    if (Summary.isLost(stored)) {
      notes.accept(folder.resolve(Summary.FILE) + " is missing, so its rows are made again.");
      return Optional.of(Summary.withoutRows(stored));
    }
    boolean begun =
        Files.exists(folder.resolve(Journal.FILE)) || stored.files().contains(Summary.FILE);
    return begun ? Optional.of(Summary.read(folder)) : Optional.empty();
  }

  boolean holdsFinished() {
    return Files.exists(index)
        && Files.exists(folder.resolve(Summary.FILE))
        && Documents.readIndex(index).get("files").find(Summary.FILE).isPresent();
  }

  /** Refuses a folder in which a new campaign would meet files that are not the old one's own. */
  void checkRoomFor(CampaignDefinition definition) {
    List<String> names = new ArrayList<>(List.of(Journal.FILE, Summary.FILE));
    names.addAll(definition.inputs().keySet());
    OutputFolder.checkFree(folder, ResultKind.CAMPAIGN, true, names);
    if (Files.exists(folder.resolve(BUNDLES), LinkOption.NOFOLLOW_LINKS)) {
      throw new Refusal(
          folder.resolve(BUNDLES) + ": is in the way of a new campaign, and will not be replaced",
          "move it, or choose another %s",
          Choice.OUTPUT);
    }
  }

  /** Keeps a copy of a table that is about to be replaced, if the user has added columns to it. */
  void keepUsersColumns(CampaignDefinition definition, Consumer<String> notes) {
    Path table = folder.resolve(Summary.FILE);
    if (holdsFinished() && SummaryTable.hasOtherColumns(table, definition)) {
      Path kept = folder.resolve("summary-" + Sha256.of(table).substring(0, 8) + ".csv");
      if (Files.notExists(kept)) {
        ResultFile.replace(kept, out -> Files.copy(table, out));
      }
      notes.accept(table + " has columns of your own, and is kept as " + kept + ".");
    }
  }

  /** A journal that lasts until the folder's campaign is next begun or finished. */
  Journal scratchJournal(String name) {
    return new Journal(folder.resolve(SUCCESSOR).resolve(name + ".log"));
  }

  /** Stores an unfinished campaign with these rows, in one step. */
  void begin(Summary summary) {
    try (OutputFolder out = withInputs(summary)) {
      Journal.write(summary.jobs(), summary.rows(), out.create(Journal.FILE));
      out.commit(CampaignFile.of(summary, null).text());
    }
    dropSuccessor();
  }

  /** Stores a finished campaign, in one step. */
  CampaignFile finish(Summary summary, List<BreakEven> searches) {
    CampaignFile file;
    try (OutputFolder out = withInputs(summary)) {
      summary.write(out.create(Summary.FILE));
      file = CampaignFile.of(summary, out.checksums().get(Summary.FILE)).with(searches);
      out.commit(file.text());
    }
    dropSuccessor();
    return file;
  }

  private OutputFolder withInputs(Summary summary) {
    OutputFolder out = OutputFolder.open(folder, ResultKind.CAMPAIGN, true);
    try {
      summary.definition().inputs().forEach((name, bytes) -> out.create(name).write(bytes));
      return out;
    } catch (RuntimeException e) {
      out.close();
      throw e;
    }
  }

  /** Deletes unfinished work on a replacement, which may only replace the campaign it began on. */
  void dropSuccessor() {
    OutputFolder.discardHidden(folder.resolve(SUCCESSOR), ResultKind.CAMPAIGN);
  }

  /** The searches of the finished campaign that the folder holds. */
  List<BreakEven> searches() {
    return BreakEven.listedIn(StoredFolder.open(ResultKind.CAMPAIGN, folder).manifest());
  }

  /** Stores the finished campaign's index with other searches. */
  void writeIndex(CampaignFile file) {
    byte[] text = file.text().getBytes(UTF_8);
    ReportPage.discard(folder, ResultKind.CAMPAIGN);
    ResultFile.replace(index, out -> out.write(text));
  }

  @Override
  public void close() {
    lock.close();
  }
}
