// An NDNts forwarder on loopback, with a route for /game to a server. Usage: node forwarder.mjs PORT SERVER_PORT

import dgram from "node:dgram";
import { PassThrough } from "node:stream";
import { Forwarder } from "@ndn/fw";
import { L3Face, rxFromPacketIterable, Transport } from "@ndn/l3face";
import { UdpTransport } from "@ndn/node-transport";

const HOST = "127.0.0.1";
const [port, serverPort] = process.argv.slice(2).map(Number);
const fw = Forwarder.create();
const listener = dgram.createSocket({ type: "udp4", recvBufferSize: 1 << 22 });

/** NDNts has no UDP listener, so each client's port gets a face on the one socket. */
class ClientTransport extends Transport {
  datagrams = new PassThrough({ objectMode: true });
  rx = rxFromPacketIterable(this.datagrams);

  constructor(clientPort) {
    super({ describe: `client ${clientPort}` });
    this.clientPort = clientPort;
  }

  get mtu() {
    return 8800;
  }

  async tx(packets) {
    for await (const packet of packets) {
      listener.send(packet, this.clientPort, HOST);
    }
  }
}

const clients = new Map();
listener.on("message", (datagram, from) => {
  if (!clients.has(from.port)) {
    clients.set(from.port, new ClientTransport(from.port));
    fw.addFace(new L3Face(clients.get(from.port)));
  }
  clients.get(from.port).datagrams.write(datagram);
});

await UdpTransport.createFace({ fw, addRoutes: ["/game"] }, HOST, serverPort);
listener.bind(port, HOST, () => console.log("forwarding"));
