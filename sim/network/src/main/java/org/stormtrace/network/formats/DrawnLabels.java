package org.stormtrace.network.formats;

import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Turns the label that a drawing of yEd shows into a name that can be typed. */
final class DrawnLabels {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]++");
  private static final Pattern BREAK = Pattern.compile("(?i)</?(br|p|div|li|td)\\b[^<>]*+>");
  private static final Pattern TAG = Pattern.compile("<[^<>]*+>");
  private static final String HTML = "<html>";

  private DrawnLabels() {}

  /** On one line. yEd renders a label as HTML only if it starts with that tag. */
  static String plain(String label) {
    String text = label.strip();
    if (text.regionMatches(true, 0, HTML, 0, HTML.length())) {
      text = unescaped(TAG.matcher(BREAK.matcher(text).replaceAll(" ")).replaceAll(""));
    }
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  private static String unescaped(String html) {
    try {
      return StringEscapeUtils.unescapeHtml4(html);
    } catch (IllegalArgumentException noSuchCharacter) {
      return html;
    }
  }
}
