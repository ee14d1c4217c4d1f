package org.stormtrace.bundle.export.pcap;

import java.io.OutputStream;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.stormtrace.bundle.table.Labels;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.traffic.background.Protocol;
import org.stormtrace.traffic.background.Service;

/** The fixed address plan in 10.0.0.0/8. The match is source -1, with a flow for each player. */
final class Addresses {
  static final String FILE = "addresses.csv";
  static final int MATCH = -1;

  /** The Unreal Engine's usual port. */
  static final Service MATCH_SERVICE = new Service("match", 7777);

  private static final int HOSTS_PER_NET = 250;
  private static final int HOSTS_PER_SOURCE = HOSTS_PER_NET * HOSTS_PER_NET;

  // Wireshark takes no port of this range for a protocol of its own.
  private static final int FIRST_CLIENT_PORT = 50_000;
  private static final int CLIENT_PORTS = 4000;

  private final TextOut out;
  private final Map<Long, BitSet> listed = new HashMap<>();

  /** Starts the table of the addresses in use. */
  Addresses(OutputStream file) {
    out =
        new TextOut(file).put("source,flow,protocol,client_ip,client_port,server_ip,server_port\n");
  }

  static int server(int source) {
    return (10 << 24) | (source + 2);
  }

  static int client(int source, int flow) {
    int host = flow % HOSTS_PER_SOURCE;
    return (10 << 24)
        | ((source + 2) << 16)
        | ((host / HOSTS_PER_NET) << 8)
        | (host % HOSTS_PER_NET + 1);
  }

  static int clientPort(int flow) {
    return FIRST_CLIENT_PORT + flow / HOSTS_PER_SOURCE % CLIENT_PORTS;
  }

  /** Lists a flow, unless it is listed already. */
  void list(int source, Service service, int flow, Protocol protocol) {
    BitSet block =
        listed.computeIfAbsent(((long) source << 16) | (flow >>> 16), unused -> new BitSet());
    if (!block.get(flow & 0xFFFF)) {
      block.set(flow & 0xFFFF);
      out.put(service.name()).put(',').number(flow).put(',').put(Labels.PROTOCOL.of(protocol));
      putEnd(client(source, flow), clientPort(flow));
      putEnd(server(source), service.serverPort());
      out.put('\n');
    }
  }

  void finish() {
    out.flush();
  }

  private void putEnd(int address, int port) {
    for (int shift = 24; shift >= 0; shift -= 8) {
      out.put(shift == 24 ? ',' : '.').number((address >>> shift) & 0xFF);
    }
    out.put(',').number(port);
  }
}
