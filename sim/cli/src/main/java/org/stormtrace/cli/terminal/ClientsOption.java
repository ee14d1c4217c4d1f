package org.stormtrace.cli.terminal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.traffic.excerpt.ClientList;
import picocli.CommandLine.Option;

/** The flag that chooses some of a match's clients. */
public final class ClientsOption {
  @Option(
      names = "--clients",
      paramLabel = "LIST",
      description = "Only these clients, by player number, such as 0-9,36. Default: all.")
  @Nullable String clients;

  /** Empty for all clients. */
  public Optional<ClientList> get() {
    return Optional.ofNullable(clients)
        .map(list -> Flags.parse("--clients", list, ClientList::parse));
  }
}
