package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Presses Tab in real shells, and sees what the command is then given. */
class CompletionTest {
  /** Types a line into a shell on a terminal, once the shell has shown its prompt. */
  private static final String TYPIST =
      """
      import os, pty, signal, sys
      folder, line, *shell = sys.argv[1:]
      os.chdir(folder)
      os.environ.update(HOME=folder, ZDOTDIR=folder, TERM="xterm", INPUTRC="/dev/null")
      pid, terminal = pty.fork()
      if pid == 0:
          os.execv(shell[0], shell)
      signal.alarm(120)
      seen = b""
      while b"ready>" not in seen:
          seen += os.read(terminal, 4096)
      os.write(terminal, line.encode() + b"\\t\\n")
      try:
          while os.read(terminal, 4096):
              pass
      except OSError:
          pass
      os.waitpid(pid, 0)
      """;

  @TempDir Path home;

  @BeforeEach
  void install() throws IOException {
    Files.writeString(home.resolve("script"), Cli.run("completion").succeeds().out());
    String startup =
        """
        source ~/script
        stormtrace() { printf '%s\\n' "$@" > ~/given; exit; }
        PS1='ready>'
        """;
    Files.writeString(home.resolve(".bashrc"), startup);
    Files.writeString(home.resolve(".zshrc"), "autoload -U compinit && compinit -u -D\n" + startup);
    Files.createFile(home.resolve("my scenario.yaml"));
    Files.createFile(home.resolve("Abilene.graphml"));
    Files.createFile(home.resolve("bob's $HOME.pcap"));
  }

  @Full
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "simu | simulate",
        "fit mov | fit,movement",
        "simulate --matc | simulate,--matches",
        "fit hmm --holdo | fit,hmm,--holdout",
        "simulate --config my | simulate,--config,my scenario.yaml",
        "study a --topology Abi | study,a,--topology,Abilene.graphml",
        "flows bob | flows,bob's $HOME.pcap"
      })
  void completes(String typed, String words) throws Exception {
    for (String shell : List.of("bash", "zsh")) {
      Files.deleteIfExists(home.resolve("given"));
      Cli.exec(
              List.of(
                  Outside.python("pty").toString(),
                  "-c",
                  TYPIST,
                  home.toString(),
                  "stormtrace " + typed,
                  Outside.program(shell).toString(),
                  "-i"))
          .succeeds();
      assertThat(String.join(",", Files.readAllLines(home.resolve("given"))))
          .as(shell)
          .isEqualTo(words);
    }
  }
}
