package org.stormtrace.bundle.store;

import java.nio.file.Path;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.mapdata.pack.MapPack;

/** What must hold before a manifest is trusted, to read its bundle or to make the match again. */
public final class ManifestChecks {
  private ManifestChecks() {}

  /** Refuses a document that is not a manifest of a version that this release reads. */
  public static void checkManifest(Path file, Node manifest) {
    if (manifest.find("excerpt").isPresent()) {
      throw new BadInputException(
          file + ": is an excerpt, with only some of a match's packets; give the match's bundle");
    }
    if (manifest.find("scenario").isEmpty() || manifest.find("match").isEmpty()) {
      throw new BadInputException(file + ": not the manifest of a match");
    }
    Product.checkFormatVersion(
        file, Binder.readInt(manifest.get("format_version")), ResultKind.BUNDLE.newestVersion());
    // These two are held twice, so a change shows even where the manifest's checksum is not asked.
    checkSame(manifest.get("seed"), manifest.get("scenario"), "seed");
    checkSame(manifest.get("match"), manifest.get("scenario"), "first_match");
  }

  private static void checkSame(Node value, Node scenario, String key) {
    if (Binder.readLong(value) != Binder.readLong(scenario.get(key))) {
      throw value.error(
          "damaged or edited: it differs from scenario."
              + key
              + "; to change a setting, give its flag");
    }
  }

  /** Refuses a model beside a manifest that is not the one that it lists. */
  public static void checkModel(Path manifestFile, Node manifest) {
    Path model = manifestFile.resolveSibling(Bundles.MODEL);
    String expected = manifest.get("files").get(Bundles.MODEL).text();
    if (!StoredFolder.isUnchanged(model, expected)) {
      throw new Refusal(
          model + ": damaged or edited: it does not match its checksum in " + manifestFile,
          "to use it anyway, name it with %s",
          Choice.MODEL);
    }
  }

  /** Refuses a map pack that is not the one that a manifest names. */
  public static void checkMap(Node manifest, MapPack map) {
    Node expected = manifest.get("map").get("sha256");
    if (!expected.text().equals(map.sha256())) {
      throw expected.error(
          "the match was made on another map than the pack "
              + Names.quote(map.name())
              + " as it is now");
    }
  }
}
