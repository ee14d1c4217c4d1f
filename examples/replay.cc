// Loads a match into ns-3, moves its players, and replays its packets through a bottleneck:
//
//   server --- bottleneck --- router --- one access link for each player
//
// docs/guides/traces.md says how to build and run it. It prints how many packets each flow sent,
// how many arrived, and how long those took.

#include <ns3/applications-module.h>
#include <ns3/core-module.h>
#include <ns3/internet-module.h>
#include <ns3/mobility-module.h>
#include <ns3/point-to-point-module.h>
#include <ns3/traffic-control-module.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using namespace ns3;

namespace {

using Row = std::vector<std::string>;

// A missing trace makes UdpTraceClient play a built-in one without a word, so check every file.
std::string Existing(const std::string& file) {
  if (!std::ifstream(file)) {
    std::cerr << file << ": cannot read; export the match with --format ns2,ns3\n";
    std::exit(2);
  }
  return file;
}

std::vector<Row> ReadTable(const std::string& file) {
  std::ifstream in(Existing(file));
  std::vector<Row> rows;
  std::string line;
  std::getline(in, line);
  while (std::getline(in, line)) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) {
      rows.back().push_back(cell);
    }
  }
  return rows;
}

// Joins two nodes by a link with a plain drop-tail queue, and gives their addresses.
Ipv4InterfaceContainer Connect(Ptr<Node> a, Ptr<Node> b, const std::string& rate,
                               Ipv4AddressHelper& addresses) {
  PointToPointHelper link;
  link.SetDeviceAttribute("DataRate", StringValue(rate));
  link.SetChannelAttribute("Delay", StringValue("5ms"));
  link.SetQueue("ns3::DropTailQueue", "MaxSize", StringValue("1000p"));
  NetDeviceContainer devices = link.Install(a, b);
  Ipv4InterfaceContainer ends = addresses.Assign(devices);
  addresses.NewNetwork();
  TrafficControlHelper().Uninstall(devices);
  return ends;
}

struct Arrivals {
  int64_t packets = 0;
  double sumDelayMs = 0;
  double maxDelayMs = 0;
};

// UdpTraceClient writes the time of sending at the start of each payload.
void CountArrival(Arrivals* flow, Ptr<const Packet> packet, const Address& /* from */,
                  const Address& /* to */) {
  SeqTsHeader sent;
  packet->PeekHeader(sent);
  double delayMs = (Simulator::Now() - sent.GetTs()).GetSeconds() * 1000;
  flow->packets++;
  flow->sumDelayMs += delayMs;
  flow->maxDelayMs = std::max(flow->maxDelayMs, delayMs);
}

void LogPositions(const NodeContainer* players, std::ostream* out) {
  for (uint32_t player = 0; player < players->GetN(); player++) {
    Vector at = players->Get(player)->GetObject<MobilityModel>()->GetPosition();
    *out << Simulator::Now().GetMilliSeconds() / 1000 << ',' << player << ',' << at.x << ',' << at.y
         << '\n';
  }
}

}  // namespace

int main(int argc, char* argv[]) {
  std::string bundle = "traces-out/match-000000";
  std::string bottleneck = "100Mbps";
  std::string positionsFile;
  bool packets = true;
  CommandLine flags;
  flags.AddValue("bundle", "A match with the formats ns2 and ns3", bundle);
  flags.AddValue("bottleneck", "The rate of the server's link", bottleneck);
  flags.AddValue("positions", "Write every player's position at each second here", positionsFile);
  flags.AddValue("packets", "Replay the packets", packets);
  flags.Parse(argc, argv);

  // Ns2MobilityHelper numbers nodes as they were created, so the players come first.
  std::vector<Row> alive = ReadTable(bundle + "/ns2/alive.csv");
  NodeContainer players(alive.size());
  Ns2MobilityHelper(Existing(bundle + "/ns2/match.ns_movements")).Install();
  int endS = 0;
  for (const Row& row : alive) {
    endS = std::max(endS, std::stoi(row.at(2)));
  }
  std::ofstream positions;
  if (!positionsFile.empty()) {
    positions.open(positionsFile);
    positions << std::fixed << std::setprecision(4) << "time_s,player,x_m,y_m\n";
    for (int second = 0; second <= endS; second++) {
      Simulator::Schedule(Seconds(second), LogPositions, &players, &positions);
    }
  }

  Ptr<Node> server = CreateObject<Node>();
  Ptr<Node> router = CreateObject<Node>();
  InternetStackHelper().InstallAll();
  Ipv4AddressHelper addresses("10.0.0.0", "255.255.255.252");
  Ipv4Address serverAddress = Connect(server, router, bottleneck, addresses).GetAddress(0);
  std::vector<Ipv4Address> playerAddresses;
  for (uint32_t player = 0; player < players.GetN(); player++) {
    playerAddresses.push_back(
        Connect(players.Get(player), router, "100Mbps", addresses).GetAddress(0));
  }
  Ipv4GlobalRoutingHelper::PopulateRoutingTables();

  // Columns: player, direction, file, start_ms, packets, payload_bytes.
  std::vector<Row> flows = packets ? ReadTable(bundle + "/ns3/flows.csv") : std::vector<Row>();
  std::vector<Arrivals> arrivals(flows.size());
  for (size_t i = 0; i < flows.size(); i++) {
    const Row& flow = flows[i];
    int player = std::stoi(flow.at(0));
    bool up = flow.at(1) == "up";
    uint16_t port = 10000 + player;
    Ptr<Application> sink = UdpServerHelper(port).Install(up ? server : players.Get(player)).Get(0);
    // Not the trace "Rx", whose arguments change in ns-3.47.
    if (!sink->TraceConnectWithoutContext("RxWithAddresses",
                                          MakeBoundCallback(CountArrival, &arrivals[i]))) {
      std::cerr << "this ns-3's UdpServer has no trace RxWithAddresses\n";
      return 1;
    }
    UdpTraceClientHelper source(up ? serverAddress : playerAddresses.at(player), port,
                                Existing(bundle + "/ns3/" + flow.at(2)));
    // By default the trace would loop, and packets over 1024 bytes would be split.
    source.SetAttribute("TraceLoop", BooleanValue(false));
    source.SetAttribute("MaxPacketSize", UintegerValue(1473));
    // The first packet leaves when the application starts, whatever its time in the file.
    source.Install(up ? players.Get(player) : server).Start(MilliSeconds(std::stol(flow.at(3))));
  }

  // Long enough for any queue to empty. If a file has gained a last line end, ns-3.44 and later
  // would send one more packet after 49 days.
  Simulator::Stop(Seconds(endS) + Days(1));
  Simulator::Run();
  std::cout << std::fixed << std::setprecision(3)
            << "player,direction,sent,received,mean_delay_ms,max_delay_ms\n";
  for (size_t i = 0; i < flows.size(); i++) {
    const Arrivals& got = arrivals[i];
    std::cout << flows[i][0] << ',' << flows[i][1] << ',' << flows[i][4] << ',' << got.packets;
    if (got.packets > 0) {
      std::cout << ',' << got.sumDelayMs / got.packets << ',' << got.maxDelayMs << '\n';
    } else {
      std::cout << ",,\n";
    }
  }
  Simulator::Destroy();
}
