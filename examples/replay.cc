// Loads a match into ns-3, moves its players, and replays its packets through a bottleneck:
//
//   server --- bottleneck --- router --- one access link for each player
//
// docs/guides/traces.md says how to build and run it. It prints how many packets each flow sent,
// how many arrived, and how long those took. --download adds a TCP download from the server to one
// more host behind the router, and --queue chooses the bottleneck's queue discipline.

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
#include <map>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

using namespace ns3;

namespace {

using Row = std::vector<std::string>;

// The values of --queue. Any queue discipline whose MaxSize can be in packets fits here.
const std::map<std::string, std::string> kQueueDiscs = {
    {"codel", "ns3::CoDelQueueDisc"},
    {"fifo", "ns3::FifoQueueDisc"},
    {"fqcodel", "ns3::FqCoDelQueueDisc"},
    {"pie", "ns3::PieQueueDisc"},
};

constexpr double kFrameBytes = 1502;  // The MTU and the PPP header.
constexpr int kSegmentBytes = 1448;   // Fills the MTU, with IP, TCP and the timestamp option.

[[noreturn]] void Refuse(const std::string& message) {
  std::cerr << message << '\n';
  std::exit(2);
}

// A missing trace makes UdpTraceClient play a built-in one without a word, so check every file.
std::string Existing(const std::string& file) {
  if (!std::ifstream(file)) {
    Refuse(file + ": cannot read; export the match with --format ns2,ns3");
  }
  return file;
}

DataRate ParseRate(const std::string& text) {
  DataRate rate;
  std::istringstream in(text);
  if (text.find_first_of("0123456789.") != 0 || !(in >> rate) || rate.GetBitRate() == 0) {
    Refuse("--bottleneck=" + text + ": expected a rate above 0, such as 200kbps or 10Mbps");
  }
  return rate;
}

// CommandLine would read "1e3" as 1 and "64kB" as 64.
int ParsePackets(const std::string& text) {
  if (text.size() > 5 || text.find_first_not_of("0123456789") != std::string::npos ||
      std::stoi(text) == 0) {
    Refuse("--queue-packets=" + text + ": expected a whole number from 1 to 99999");
  }
  return std::stoi(text);
}

std::string QueueNames() {
  std::string names;
  for (const auto& entry : kQueueDiscs) {
    names += (names.empty() ? "" : ", ") + entry.first;
  }
  return names;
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

// Joins two nodes by a link, and gives their addresses. Each end has the given queue discipline,
// or else only the device's drop-tail queue.
Ipv4InterfaceContainer Connect(Ptr<Node> a, Ptr<Node> b, DataRate rate,
                               Ipv4AddressHelper& addresses, TrafficControlHelper* disc = nullptr) {
  PointToPointHelper link;
  link.SetDeviceAttribute("DataRate", DataRateValue(rate));
  link.SetChannelAttribute("Delay", StringValue("5ms"));
  // A queue discipline holds packets only while the device's own queue is full.
  link.SetQueue("ns3::DropTailQueue", "MaxSize", StringValue(disc ? "1p" : "1000p"));
  NetDeviceContainer devices = link.Install(a, b);
  Ipv4InterfaceContainer ends = addresses.Assign(devices);
  addresses.NewNetwork();
  TrafficControlHelper().Uninstall(devices);
  if (disc) {
    disc->Install(devices);
  }
  return ends;
}

// Runs one TCP connection from time 0 to `end`, and then stores the payload bytes that arrived.
void Download(Ptr<Node> server, Ptr<Node> client, Ipv4Address clientAddress, Time end,
              uint64_t* bytes) {
  InetSocketAddress to(clientAddress, 80);
  BulkSendHelper source("ns3::TcpSocketFactory", to);
  source.SetAttribute("SendSize", UintegerValue(kSegmentBytes));
  source.Install(server).Stop(end);
  Ptr<PacketSink> sink =
      DynamicCast<PacketSink>(PacketSinkHelper("ns3::TcpSocketFactory", to).Install(client).Get(0));
  Simulator::Schedule(end, [sink, bytes] { *bytes = sink->GetTotalRx(); });
}

struct Arrivals {
  int64_t sent = 0;
  uint64_t bytes = 0;
  std::vector<double> delaysMs;

  void Add(const Arrivals& other) {
    sent += other.sent;
    bytes += other.bytes;
    delaysMs.insert(delaysMs.end(), other.delaysMs.begin(), other.delaysMs.end());
  }
};

// UdpTraceClient writes the time of sending at the start of each payload.
void CountArrival(Arrivals* flow, Ptr<const Packet> packet, const Address& /* from */,
                  const Address& /* to */) {
  SeqTsHeader sent;
  packet->PeekHeader(sent);
  flow->bytes += packet->GetSize();
  flow->delaysMs.push_back((Simulator::Now() - sent.GetTs()).GetSeconds() * 1000);
}

void PrintRow(const std::string& name, Arrivals& flow, bool detailed, int endS) {
  std::vector<double>& delays = flow.delaysMs;
  size_t received = delays.size();
  std::cout << name << ',' << flow.sent << ',' << received;
  if (received == 0) {
    std::cout << (detailed ? ",,," : ",,");
  } else {
    std::cout << ',' << std::accumulate(delays.begin(), delays.end(), 0.0) / received;
    std::sort(delays.begin(), delays.end());
    std::cout << ',' << delays.back();
    if (detailed) {
      std::cout << ',' << delays[(received * 99 + 99) / 100 - 1];  // By nearest rank.
    }
  }
  if (detailed) {
    std::cout << ',' << (flow.sent > 0 ? 100.0 * (flow.sent - received) / flow.sent : 0) << ','
              << flow.bytes * 8e-6 / endS;
  }
  std::cout << '\n';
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
  bool download = false;
  std::string queue;
  std::string queuePackets;
  CommandLine flags;
  flags.AddValue("bundle", "A match with the formats ns2 and ns3", bundle);
  flags.AddValue("bottleneck", "The rate of the server's link", bottleneck);
  flags.AddValue("positions", "Write every player's position at each second here", positionsFile);
  flags.AddValue("packets", "Replay the packets", packets);
  flags.AddValue("download", "Run a TCP download through the bottleneck", download);
  flags.AddValue("queue", "The bottleneck's queue discipline: " + QueueNames(), queue);
  flags.AddValue("queue-packets", "The queue's limit in packets; 1000 if not given", queuePackets);
  flags.Parse(argc, argv);
  if (flags.GetNExtraNonOptions() > 0) {
    Refuse(flags.GetExtraNonOption(0) + ": expected --flag=value");
  }
  // Any of these three flags installs a queue discipline, and adds to the output.
  bool detailed = download || !queue.empty() || !queuePackets.empty();
  DataRate rate = ParseRate(bottleneck);
  int limit = queuePackets.empty() ? 1000 : ParsePackets(queuePackets);
  auto discType = kQueueDiscs.find(queue.empty() ? "fifo" : queue);
  if (discType == kQueueDiscs.end()) {
    Refuse("--queue=" + queue + ": expected one of " + QueueNames());
  }
  TrafficControlHelper disc;
  disc.SetRootQueueDisc(discType->second, "MaxSize", StringValue(std::to_string(limit) + "p"));

  // ns-3's buffers of 128 KiB would stop TCP before a long queue is full. These hold twice the
  // queue and the bytes in flight during the round trip of 20 ms.
  double pathBytes = (limit + 2) * kFrameBytes + rate.GetBitRate() / 8.0 * 0.02;
  UintegerValue bufferBytes(std::clamp(2 * pathBytes, 131072.0, 1e9));
  Config::SetDefault("ns3::TcpSocket::SndBufSize", bufferBytes);
  Config::SetDefault("ns3::TcpSocket::RcvBufSize", bufferBytes);
  Config::SetDefault("ns3::TcpSocket::SegmentSize", UintegerValue(kSegmentBytes));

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
  Ptr<Node> downloader = download ? CreateObject<Node>() : Ptr<Node>();
  InternetStackHelper().InstallAll();
  Ipv4AddressHelper addresses("10.0.0.0", "255.255.255.252");
  Ipv4Address serverAddress =
      Connect(server, router, rate, addresses, detailed ? &disc : nullptr).GetAddress(0);
  std::vector<Ipv4Address> playerAddresses;
  for (uint32_t player = 0; player < players.GetN(); player++) {
    playerAddresses.push_back(
        Connect(players.Get(player), router, DataRate("100Mbps"), addresses).GetAddress(0));
  }
  uint64_t downloadedBytes = 0;
  if (download) {
    // This access link is faster than the bottleneck at any rate, so it never limits the download.
    DataRate access(10 * rate.GetBitRate());
    Ipv4Address address = Connect(downloader, router, access, addresses).GetAddress(0);
    Download(server, downloader, address, Seconds(endS), &downloadedBytes);
  }
  Ipv4GlobalRoutingHelper::PopulateRoutingTables();

  // Columns: player, direction, file, start_ms, packets, payload_bytes.
  std::vector<Row> flows = packets ? ReadTable(bundle + "/ns3/flows.csv") : std::vector<Row>();
  std::vector<Arrivals> arrivals(flows.size());
  for (size_t i = 0; i < flows.size(); i++) {
    const Row& flow = flows[i];
    int player = std::stoi(flow.at(0));
    bool up = flow.at(1) == "up";
    arrivals[i].sent = std::stol(flow.at(4));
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

  // Long enough for the queues to empty. PIE's timer never ends, and if a file has gained a last
  // line end, ns-3.44 and later would send one more packet after 49 days.
  double drainS = 60 + (limit + 2) * kFrameBytes * 8 / rate.GetBitRate();
  Simulator::Stop(Seconds(endS) + Seconds(detailed ? drainS : 86400));
  Simulator::Run();
  std::cout << std::fixed << std::setprecision(3)
            << "player,direction,sent,received,mean_delay_ms,max_delay_ms"
            << (detailed ? ",p99_delay_ms,loss_percent,goodput_mbps\n" : "\n");
  std::map<std::string, Arrivals> directions;
  for (size_t i = 0; i < flows.size(); i++) {
    PrintRow(flows[i][0] + ',' + flows[i][1], arrivals[i], detailed, endS);
    if (detailed) {
      directions[flows[i][1]].Add(arrivals[i]);
    }
  }
  for (auto& [direction, all] : directions) {
    PrintRow("all," + direction, all, detailed, endS);
  }
  if (download) {
    std::cout << "download,down,,,,,,," << downloadedBytes * 8e-6 / endS << '\n';
  }
  Simulator::Destroy();
}
