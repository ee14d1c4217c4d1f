package org.stormtrace.cli.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;

/** Processes on loopback, of which one is stopped or killed. */
@Full
class EarlyEndTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatWasMeasuredIsKeptAndNothingElseCountsAsLost(boolean isHostKilled) throws Exception {
    Path bundle = LiveResults.bundle(folder, 15);
    Path live = folder.resolve("live");
    try (Started server =
        start("serve", bundle, "--listen", "127.0.0.1:0", "--hosts", 2, "--out", live)) {
      String address = server.await("Waiting on (\\S+)");
      try (Started first = start("join", address, "--clients", "0-2");
          Started second = start("join", address, "--clients", "3-4")) {
        first.await("Playing");
        // SIGTERM ends Java as Ctrl-C does, and a test that runs in the background cannot send
        // that.
        if (isHostKilled) {
          first.process().destroyForcibly();
        } else {
          first.process().destroy();
        }
        server.await(isHostKilled ? "clients 0-2 vanished" : "clients 0-2 was stopped");
        server.process().destroy();

        assertThat(server.ends(143))
            .contains(
                "Warning: the result is partial: the server was stopped, the host with clients 0-2",
                "written");
        assertThat(second.ends(1)).contains("which are partial");
      }
    }

    assertThat(LiveResults.index(live).get("partial").asBoolean()).isTrue();
    assertThat(
            LiveResults.rows(
                "SELECT player, packets > 50, up_packets > 50, lost + up_lost FROM %s",
                live.resolve("experience.csv")))
        .containsExactly(
            "0,true,true,0", "1,true,true,0", "2,true,true,0", "3,true,true,0", "4,true,true,0");
    Cli.run("verify", live).succeeds();
    Cli.run("report", live).succeeds();
  }

  private Started start(Object... args) throws IOException {
    return Started.in(
        folder, Cli.java(List.of(), Stream.concat(Stream.of("live"), Stream.of(args)).toArray()));
  }
}
