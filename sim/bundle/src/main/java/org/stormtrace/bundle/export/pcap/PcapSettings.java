package org.stormtrace.bundle.export.pcap;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Names;

/** How captures are written. */
public record PcapSettings(
    @About("Also write one capture a player.") boolean perPlayer,
    @About("Keep only this many bytes of each frame; null keeps all.") OptionalInt snapLengthBytes,
    @About(
            "The clock at time 0: an ISO date and time, UTC unless it gives an offset, or seconds"
                + " since 1970.")
        String startTime) {

  /** As ISO 8601, {@code date} and Git write a time. An offset is +01:00, +0100 or +01. */
  private static final Pattern TIME =
      Pattern.compile(
          "(?<day>[\\d-]+)([T ](?<clock>[\\d:.,]+) ?(Z|UTC|GMT|(?<offset>[+-][\\d:]+))?)?");

  public static final PcapSettings DEFAULTS = new PcapSettings(false, OptionalInt.empty(), "0");

  public PcapSettings {
    Check.range("snap_length_bytes", snapLengthBytes.orElse(42), 42, 262_144);
    Optional<Instant> start = parse(startTime.strip().toUpperCase(Locale.ROOT));
    Check.that(
        start.filter(PcapSettings::fitsCapture).isPresent(),
        "start_time",
        Names.quote(startTime)
            + " is not a time from 1970 to 2100, to the microsecond; write it like"
            + " 2018-02-08T17:25:51Z");
    startTime = start.orElseThrow().toString();
  }

  long startUs() {
    Instant start = Instant.parse(startTime);
    return start.getEpochSecond() * 1_000_000 + start.getNano() / 1000;
  }

  // A capture counts seconds in 32 bits, which must last for the longest run.
  private static boolean fitsCapture(Instant start) {
    return start.getEpochSecond() >= 0
        && start.atOffset(ZoneOffset.UTC).getYear() <= 2100
        && start.getNano() % 1000 == 0;
  }

  private static Optional<Instant> parse(String text) {
    try {
      if (text.matches("\\d{1,10}(\\.\\d{1,6})?")) {
        return Optional.of(
            Instant.EPOCH.plusNanos(new BigDecimal(text).movePointRight(9).longValue()));
      }
      Matcher time = TIME.matcher(text);
      if (!time.matches()) {
        return Optional.empty();
      }
      String clock = Objects.requireNonNullElse(time.group("clock"), "00:00").replace(',', '.');
      ZoneOffset offset = ZoneOffset.of(Objects.requireNonNullElse(time.group("offset"), "Z"));
      return Optional.of(LocalDateTime.parse(time.group("day") + "T" + clock).toInstant(offset));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }
}
