package org.stormtrace.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Shell;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.experiment.scenario.Recipes;

/**
 * What a page shows. Its script has the same types, in {@code types.js}.
 *
 * @param warnings the warnings that the terminal showed when the data was made
 * @param plugins the plug-ins that helped to make the data
 * @param commands the commands that make the data again
 * @param kind the key under which the script finds {@code content}
 */
record Page(
    String title,
    Map<String, String> facts,
    List<String> warnings,
    List<PluginStamp> plugins,
    List<String> commands,
    String remark,
    String kind,
    Record content) {
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";

  /** Each module comes after the modules whose constants it needs. */
  private static final String MODULES =
      """
      dom table colours text units fragment choice schemes description download figure axes bars
      geometry timetext clock controls timeline
      events battle island marks placement labels views replay eventlist status player match
      layout routernames networkpicker network
      measures playerfigures quantities savings coinciding delays latency
      playertable classes playerpanel playerdelay study
      points distribution sweep settingnames breakeven campaigndelay campaignclasses campaign
      fleettime fleetload fleetdelay fleettables fleetoverload fleet
      livetool liveplayer live
      main\
      """;

  /** A plug-in, with the name that the page's commands give to its jar. */
  private record PluginRow(String kind, String name, String jar, String sha256) {
    static PluginRow of(PluginStamp stamp) {
      return new PluginRow(stamp.kind(), stamp.name(), Recipes.jarName(stamp), stamp.sha256());
    }
  }

  /** The commands that run {@code command} into the folder "again", and then make its page. */
  static List<String> again(List<String> command) {
    Stream<String> words =
        Stream.concat(command.stream().map(Page::withoutUnsetKeys), Stream.of("--out", "again"));
    return List.of(Shell.command(words.toArray()), Shell.command("report", "again"));
  }

  /** A stored access class has null for each key that it leaves out, which a command can omit. */
  private static String withoutUnsetKeys(String word) {
    boolean setsClasses = word.startsWith("access=[") || word.startsWith("study.access=[");
    return setsClasses ? word.replaceAll(",\"\\w+\":null", "") : word;
  }

  String html() {
    Map<String, String> parts =
        Map.of(
            "style", resource("page.css"),
            "library", "/*\n" + resource(D3 + "LICENSE") + "*/\n" + resource(D3 + "dist/d3.min.js"),
            "code", code(),
            "data", packedData());
    StringBuilder html = new StringBuilder();
    Matcher slot = Pattern.compile("\\{\\{(\\w+)}}").matcher(resource("page.html"));
    while (slot.find()) {
      // As a replacement, megabytes would be escaped and then read a character at a time.
      slot.appendReplacement(html, "");
      html.append(Objects.requireNonNull(parts.get(slot.group(1)), slot.group()));
    }
    return slot.appendTail(html).toString();
  }

  /** A page's inline modules cannot import each other, so they become one. */
  private static String code() {
    return Stream.of(MODULES.split("\\s+", -1))
        .map(name -> resource(name + ".js").replaceAll("(?m)^(import [^;]*;|export )", ""))
        .collect(Collectors.joining("\n"));
  }

  /** Users' text reaches the page only in this form, in which it cannot be markup. */
  private String packedData() {
    Map<String, @Nullable Object> data = new LinkedHashMap<>(Json.fields(this));
    data.put(kind, data.remove("content"));
    data.put("plugins", plugins.stream().map(PluginRow::of).toList());
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new QuickGzip(packed)) {
      out.write(Json.compact(data).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }

  private static String resource(String name) {
    return Resources.text(Page.class, name);
  }

  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(2);
    }
  }
}
