package org.stormtrace.bundle.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.traffic.excerpt.ClientList;
import org.stormtrace.traffic.excerpt.Excerpt;

/**
 * Decides where an excerpt goes: into a subfolder of its match's folder, with a name that says what
 * it covers. It therefore never takes the place of a whole export or of a different excerpt, and a
 * folder of bundles never has it as a member.
 */
public final class ExcerptFolders {
  private static final int MAX_LIST_CHARS = 40;
  private static final int DIGEST_CHARS = 12;

  private ExcerptFolders() {}

  /**
   * The folder for a bundle's excerpt. Refuses a folder that cannot be written.
   *
   * @param out a folder of matches, or null for the bundle's own folder
   */
  public static Path choose(
      StoredBundle bundle, Excerpt excerpt, @Nullable Path out, boolean force) {
    Path matchFolder = bundle.folder();
    if (out != null) {
      OutputFolder.checkFreeForMatches(out);
      matchFolder = out.resolve(Bundles.folderName(bundle.index()));
      if (ResultStore.has(matchFolder, ResultKind.BUNDLE)
          && !isSameMatch(bundle, StoredBundle.open(matchFolder))) {
        throw new Refusal(
            matchFolder + ": holds another match than " + bundle.folder(),
            "choose another %s",
            Choice.OUTPUT);
      }
    }
    Path target = matchFolder.resolve(name(excerpt));
    OutputFolder.checkFree(target, ResultKind.BUNDLE, force);
    return target;
  }

  /** The table of load sums up a match's packets, and is there whatever the bundle's formats. */
  private static boolean isSameMatch(StoredBundle one, StoredBundle other) {
    String load = one.layout().table("load").csvFile();
    return Objects.equals(one.checksums().get(load), other.checksums().get(load));
  }

  /** Such as {@code excerpt-clients-0-9_36-from-60s-to-90.5s}. */
  private static String name(Excerpt excerpt) {
    StringBuilder name = new StringBuilder("excerpt");
    excerpt.clients().ifPresent(clients -> name.append('-').append(name(clients)));
    if (excerpt.fromUs() > 0) {
      name.append("-from-").append(Excerpt.seconds(excerpt.fromUs())).append('s');
    }
    if (excerpt.toUs() != Excerpt.NO_END_US) {
      name.append("-to-").append(Excerpt.seconds(excerpt.toUs())).append('s');
    }
    return name.toString();
  }

  /** A list that is too long for a file's name is given by its size and digest. */
  private static String name(ClientList clients) {
    String list = clients.toString();
    return list.length() <= MAX_LIST_CHARS
        ? "clients-" + list.replace(',', '_')
        : clients.players().count()
            + "-clients-"
            + Sha256.of(list.getBytes(UTF_8)).substring(0, DIGEST_CHARS);
  }
}
