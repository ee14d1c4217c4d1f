package org.stormtrace.live.wire;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ProtocolFamily;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.text.Names;

/** Addresses as users type them, and the addresses of the multicast groups. */
public final class Endpoints {
  /** The Unreal Engine's usual port. */
  public static final int DEFAULT_PORT = 7777;

  private static final Pattern TYPED =
      Pattern.compile("(?:\\[(?<v6>[^\\]]+)]|(?<name>[\\w.-]+))(?::(?<port>\\d{1,5}))?");

  private Endpoints() {}

  /** Reads {@code HOST:PORT}, or {@code HOST} alone. An IPv6 address stands in brackets. */
  public static InetSocketAddress parse(String text, int defaultPort) {
    Matcher parts = TYPED.matcher(text.strip());
    if (!parts.matches()) {
      throw new BadInputException(
          Names.quote(text)
              + " is not an address; write it like 192.0.2.1:7777, [2001:db8::1]:7777 or lab:7777");
    }
    int port = parts.group("port") == null ? defaultPort : Integer.parseInt(parts.group("port"));
    Check.range(port, 0, 65_535, cause -> new BadInputException("the port " + cause));
    String host = parts.group("v6") == null ? parts.group("name") : "[" + parts.group("v6") + "]";
    if (host.matches("\\d+(\\.\\d+){0,2}")) {
      // Java would take a bare port for the address of some other host.
      throw new BadInputException(
          Names.quote(text) + " is not a whole address; write it like 127.0.0.1:7777");
    }
    InetSocketAddress address = new InetSocketAddress(host, port);
    if (address.isUnresolved()) {
      throw new BadInputException("cannot find the host " + Names.quote(host));
    }
    if (address.getAddress().isMulticastAddress()) {
      throw new BadInputException(Names.quote(text) + " is a multicast group, not a host");
    }
    return address;
  }

  /** As {@link #parse}, for an address to send to. */
  public static InetSocketAddress parsePeer(String text, int defaultPort) {
    InetSocketAddress address = parse(text, defaultPort);
    if (address.getAddress().isAnyLocalAddress() || address.getPort() == 0) {
      throw new BadInputException(
          Names.quote(text) + " cannot be reached; give the host's own address and its port");
    }
    return address;
  }

  public static String text(InetSocketAddress address) {
    String host = address.getAddress().getHostAddress();
    return (host.contains(":") ? "[" + host.replaceFirst("(^|:)0(:0)+(:|$)", "::") + "]" : host)
        + ":"
        + address.getPort();
  }

  public static ProtocolFamily family(InetAddress address) {
    return address instanceof Inet4Address
        ? StandardProtocolFamily.INET
        : StandardProtocolFamily.INET6;
  }

  /**
   * A view's source-specific group, in 232.77.0.0/16 or ff3e::8077:0/112, with the server's port.
   */
  public static InetSocketAddress group(InetSocketAddress server, int view) {
    String group =
        server.getAddress() instanceof Inet4Address
            ? "232.77." + (view >> 8) + "." + (view & 0xFF)
            : "ff3e::8077:" + Integer.toHexString(view);
    return new InetSocketAddress(group, server.getPort());
  }

  /** The interface that has one of this host's addresses. */
  public static NetworkInterface interfaceOf(InetAddress local) throws SocketException {
    // The loopback interface lists only one of its many addresses.
    NetworkInterface found =
        NetworkInterface.getByInetAddress(
            local.isLoopbackAddress() && local instanceof Inet4Address
                ? InetAddress.getLoopbackAddress()
                : local);
    if (found == null) {
      throw new SocketException("no interface has the address " + local.getHostAddress());
    }
    return found;
  }
}
