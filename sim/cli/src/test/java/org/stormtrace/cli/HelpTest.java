package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Stream<String> commands() {
    return names(CompletionCommand.everyCommand());
  }

  private static Stream<String> names(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().qualifiedName()),
        command.getSubcommands().values().stream().flatMap(HelpTest::names));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void hasExamplesThatParse(String command) {
    String help = Cli.run((Object[]) arguments(command + " --help")).succeeds().out();
    List<String> examples =
        help.lines()
            .dropWhile(line -> !line.matches("Examples?:"))
            .skip(1)
            .takeWhile(line -> !line.isBlank())
            .map(String::strip)
            .toList();

    // A command without a footer inherits the top level's, which would not be about it.
    assertThat(examples).as(help).anyMatch(example -> (example + " ").startsWith(command + " "));
    for (String example : examples) {
      assertThat(example).as("an example on one line").startsWith("stormtrace ");
      assertThatCode(() -> CompletionCommand.everyCommand().parseArgs(arguments(example)))
          .as(example)
          .doesNotThrowAnyException();
    }
    if (!command.equals("stormtrace")) {
      assertThat(help).doesNotContain("stormtrace campaign --help");
    }
  }

  /** The words that a shell would pass: no program name, redirection or comment. */
  private static String[] arguments(String example) {
    return Pattern.compile(" +")
        .splitAsStream(example.replaceFirst(" [>|#].*", ""))
        .skip(1)
        .toArray(String[]::new);
  }
}
