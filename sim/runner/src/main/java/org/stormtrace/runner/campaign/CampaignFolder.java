package org.stormtrace.runner.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.io.ResultFile;
import org.stormtrace.base.io.ResultLock;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.StoredScenario;
import org.stormtrace.study.result.StudyFile;

/**
 * A campaign's folder, held by one process. Its files are each replaced in one step, and in such an
 * order that a kill at any moment leaves a campaign that resumes.
 */
final class CampaignFolder implements AutoCloseable {
  static final String BUNDLES = "bundles";

  private final Path folder;
  private final Path index;
  private final ResultLock lock;

  /** Refuses a folder that another run holds. */
  CampaignFolder(Path folder) {
    this.folder = folder;
    this.index = folder.resolve(CampaignFile.NAME);
    OutputFolder.checkFree(folder, CampaignFile.NAME, true);
    if (Files.exists(folder.resolve(Bundles.MANIFEST))
        || Files.exists(folder.resolve(StudyFile.NAME))) {
      throw new Refusal(folder + ": holds a bundle or a study", "choose another %s", Choice.OUTPUT);
    }
    lock =
        ResultLock.ofWorkingFolder(
            folder,
            () -> {
              throw new Refusal(
                  folder + ": another process is running a campaign there",
                  "wait for it, or choose another %s (each shard needs its own)",
                  Choice.OUTPUT);
            });
  }

  /** What an earlier run left. One that was killed while it copied its inputs left nothing. */
  Optional<Summary> earlier(Consumer<String> notes) {
    if (!Files.exists(index)) {
      return Optional.empty();
    }
    StoredFolder stored = CampaignFile.open(index);
    Origin origin = Origin.in(stored.manifest());
    if (!origin.isThisRelease()) {
      notes.accept(
          folder
              + " was begun by release "
              + Names.quote(origin.release())
              + ", whose rows are kept.");
    }
    StoredScenario scenario = StoredScenario.in(stored.manifest());
    if (scenario.formatVersion() == 1 && scenario.models().contains(Model.MEASURED_1_NAME)) {
      notes.accept(
          folder + " has format version 1, in which the model 'measured' is today's 'measured-1'.");
    }
    if (Summary.isLost(stored)) {
      notes.accept(folder.resolve(Summary.FILE) + " is missing, so its rows are made again.");
      return Optional.of(Summary.withoutRows(stored));
    }
    boolean begun =
        Files.exists(folder.resolve(Journal.FILE)) || stored.files().contains(Summary.FILE);
    return begun ? Optional.of(Summary.read(folder)) : Optional.empty();
  }

  /** Drops any earlier campaign, and refuses to touch files that were none of its own. */
  void clear(Outline outline) {
    List<String> ours = new ArrayList<>();
    if (Files.exists(index)) {
      ours.addAll(List.of(Journal.FILE, Summary.FILE));
      ours.addAll(CampaignFile.openAsItStands(index).files());
    }
    for (String name :
        Stream.concat(
                Stream.of(Journal.FILE, Summary.FILE, BUNDLES), outline.inputs().keySet().stream())
            .toList()) {
      if (!ours.contains(name) && Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw new Refusal(
            folder.resolve(name) + ": is in the way of a new campaign, and will not be replaced",
            "move it, or choose another %s",
            Choice.OUTPUT);
      }
    }
    ours.forEach(name -> delete(OutputFolder.listedFile(index, name)));
  }

  /** Starts a new campaign in a clear folder. */
  void begin(Summary summary) {
    writeIndex(CampaignFile.of(summary, null));
    writeInputs(summary.outline());
    Journal.start(folder, summary);
  }

  /** Goes on from the rows of an earlier run. */
  void resume(Summary summary) {
    Journal.start(folder, summary);
    writeIndex(CampaignFile.of(summary, null));
    writeInputs(summary.outline());
    delete(folder.resolve(Summary.FILE));
  }

  CampaignFile finish(Summary summary) {
    Path table = folder.resolve(Summary.FILE);
    ResultFile.replace(table, summary::write);
    CampaignFile file = CampaignFile.of(summary, Sha256.of(table));
    writeIndex(file);
    delete(folder.resolve(Journal.FILE));
    return file;
  }

  private void writeInputs(Outline outline) {
    outline
        .inputs()
        .forEach(
            (name, bytes) -> ResultFile.replace(folder.resolve(name), out -> out.write(bytes)));
  }

  /** Those of the finished campaign that the folder holds. */
  List<BreakEven> searches() {
    return BreakEven.listedIn(CampaignFile.open(index).manifest());
  }

  void writeIndex(CampaignFile file) {
    ResultFile.replace(index, out -> out.write(file.text().getBytes(UTF_8)));
  }

  private static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw BadInputException.cannotWrite(file, e);
    }
  }

  @Override
  public void close() {
    lock.close();
  }
}
