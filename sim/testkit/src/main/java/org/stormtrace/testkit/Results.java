package org.stormtrace.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Looks into the folders and pages that stormtrace writes, without its own readers. */
public final class Results {
  /** A scenario of six players and about two minutes, to which YAML keys may be appended. */
  public static final String SHORT_SCENARIO =
      """
      seed: 7
      players: 6
      format: [parquet, csv, fortnitetraces]
      storm:
        eyes: [{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]
      eliminations: {closed_mean_wait_s: 0.3}
      """;

  /** Five players and under a minute, with spectators who switch and leave. */
  public static final String BRIEF_SCENARIO =
      """
      seed: 3
      players: 5
      storm: {jump_s: 1, forming_s: 1, eyes: [{wait_s: 20, shrink_s: 5, diameter_share: 0}]}
      eliminations:
        waits_before_first: 1
        waits: [{up_to_percent_left: 100, mean_wait_s: 0.3}]
        closed_mean_wait_s: 0.3
      spectators: {leave_after_s: 6, stay_share: 0.5}
      traffic: {opening_packets_per_s: 20}
      """;

  private Results() {}

  /** The SHA-256 of every file below a folder, hidden ones too, by relative name. */
  public static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> checksums = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        checksums.put(folder.relativize(file).toString(), sha256(file));
      }
    }
    return checksums;
  }

  /** Copies a folder with all that is in it, and gives the copy. */
  public static Path copy(Path folder, Path to) throws IOException {
    Files.createDirectories(to.resolveSibling("").toAbsolutePath());
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        Files.copy(path, to.resolve(folder.relativize(path)));
      }
    }
    return to;
  }

  public static String sha256(Path file) throws IOException {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** An index loses its own checksum, as it must for the edit to count. */
  public static void editJson(Path file, Consumer<ObjectNode> change) throws IOException {
    ObjectNode json = (ObjectNode) new ObjectMapper().readTree(file.toFile());
    json.remove("index_sha256");
    change.accept(json);
    Files.writeString(file, json.toPrettyString());
  }

  /** The data that a report's page hands to its script. */
  public static JsonNode pageData(Path page) throws IOException {
    String html = Files.readString(page);
    int start = html.indexOf('>', html.indexOf("<script id=\"data\"")) + 1;
    byte[] packed = Base64.getDecoder().decode(html.substring(start, html.indexOf('<', start)));
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return new ObjectMapper().readTree(in);
    }
  }
}
