package org.stormtrace.runner.scenario;

import java.util.Optional;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.world.fights.FightRule;

/**
 * What a stored result means by its model's name. The name {@code measured} has passed from model
 * to model.
 *
 * @param formatVersion that of a bundle, a study or a campaign
 * @param release the version of stormtrace that made the result
 */
public record ModelNames(int formatVersion, String release) {
  /** Those of a whole index, such as a manifest. */
  public static ModelNames in(Node index) {
    // Fleets came after measured-1, and count their format versions from there.
    int laterKind = ResultKind.FLEET.isNamedIn(index) ? 1 : 0;
    return new ModelNames(
        Binder.readInt(index.get("format_version")) + laterKind,
        index.find("product_version").map(Node::text).orElse(Product.VERSION));
  }

  public static ModelNames of(StoredBundle bundle) {
    return new ModelNames(bundle.formatVersion(), bundle.productVersion());
  }

  /** Today's name of a model. */
  public String current(String written) {
    if (!written.strip().equalsIgnoreCase(Model.MEASURED_NAME)) {
      return written;
    }
    return formatVersion == 1
        ? Model.MEASURED_1_NAME
        : release.equals("0.1.0") ? Model.MEASURED_2_NAME : written;
  }

  /**
   * Whether the scenario may have taken the rule {@code fights} from the {@code measured} of its
   * release, as a model without fights of its own does. Its matches then come out differently
   * today.
   */
  public boolean borrowsFormerFights(Node scenario) {
    return !current(Model.MEASURED_NAME).equals(Model.MEASURED_NAME)
        && scenario
            .at("eliminations.rule")
            .filter(Node::isText)
            .map(Node::text)
            .equals(Optional.of(FightRule.NAME))
        && !current(scenario.get("model").text()).equals(Model.MEASURED_2_NAME);
  }

  /** A stored scenario with the {@link #current} name of any model that a dotted key names. */
  public Node renamed(Node scenario, String key) {
    Node name = scenario.at(key).filter(Node::isText).orElse(null);
    return name == null
        ? scenario
        : scenario.merge(Documents.plainSetting(name.place(), key, current(name.text())));
  }
}
