// Sends a list of packets over a tree of drop-tail links, as a check of the study's own queues.
//
// It reads lines of these kinds. Node 0 is the root, and each link adds the next node.
//
//   link <parent> <delay_ps> <rate_bps> <queue_packets>
//   unicast <time_ps> <frame_bytes> <from> <to>
//   multicast <time_ps> <frame_bytes> <group> <to>...
//
// Packets are numbered from 0 as they are listed, and multicast starts at the root. It prints:
//
//   arrived <packet> <node> <time_ps>
//   dropped <lower node of the link> <down or up>

#include <ns3/inet-socket-address.h>
#include <ns3/internet-stack-helper.h>
#include <ns3/ipv4-address-helper.h>
#include <ns3/ipv4-global-routing-helper.h>
#include <ns3/ipv4-static-routing-helper.h>
#include <ns3/point-to-point-helper.h>
#include <ns3/simulator.h>
#include <ns3/string.h>
#include <ns3/udp-socket-factory.h>
#include <ns3/uinteger.h>

#include <cstring>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

using namespace ns3;

namespace {

constexpr uint16_t kPort = 9000;

// UDP, IP and PPP. The payload makes up for the 12 bytes by which Ethernet's header is longer.
constexpr uint32_t kHeaderBytes = 8 + 20 + 2;

// A node, and the link to its parent.
struct Place {
  Ptr<Node> node;
  Ptr<Socket> socket;
  Ipv4Address address;
  int parent = 0;
  Ptr<NetDevice> fromParent;
  Ptr<NetDevice> toParent;
};

void Receive(int at, Ptr<Socket> socket) {
  while (Ptr<Packet> packet = socket->Recv()) {
    uint32_t number;
    packet->CopyData(reinterpret_cast<uint8_t*>(&number), sizeof number);
    std::cout << "arrived " << number << ' ' << at << ' ' << Simulator::Now().GetPicoSeconds()
              << '\n';
  }
}

void Drop(std::string where, Ptr<const Packet>) { std::cout << "dropped " << where << '\n'; }

void Send(Ptr<Socket> socket, Ipv4Address to, uint32_t number, uint32_t frameBytes) {
  std::vector<uint8_t> payload(frameBytes - kHeaderBytes);
  std::memcpy(payload.data(), &number, sizeof number);
  socket->SendTo(Create<Packet>(payload.data(), payload.size()), 0, InetSocketAddress(to, kPort));
}

class Tree {
 public:
  Tree() { AddNode(); }

  void AddLink(int parent, int64_t delayPs, const std::string& rateBps, const std::string& queue) {
    std::string name = std::to_string(places_.size());
    Place& place = AddNode();
    PointToPointHelper link;
    link.SetDeviceAttribute("DataRate", StringValue(rateBps + "bps"));
    // A full frame with its padding must not be cut into fragments.
    link.SetDeviceAttribute("Mtu", UintegerValue(1536));
    link.SetChannelAttribute("Delay", TimeValue(PicoSeconds(delayPs)));
    link.SetQueue("ns3::DropTailQueue", "MaxSize", StringValue(queue + "p"));
    // The device then gets no queue discipline, and its own queue is the only one.
    link.DisableFlowControl();
    NetDeviceContainer devices = link.Install(places_.at(parent).node, place.node);
    Ipv4InterfaceContainer ends = addresses_.Assign(devices);
    addresses_.NewNetwork();
    place.parent = parent;
    place.address = ends.GetAddress(1);
    place.fromParent = devices.Get(0);
    place.toParent = devices.Get(1);
    place.fromParent->TraceConnect("MacTxDrop", name + " down", MakeCallback(Drop));
    place.toParent->TraceConnect("MacTxDrop", name + " up", MakeCallback(Drop));
    if (parent == 0) {
      places_[0].address = ends.GetAddress(0);
      Ipv4StaticRoutingHelper().SetDefaultMulticastRoute(places_[0].node, place.fromParent);
    }
  }

  // A group's address. Its first use gives the routers their routes to its members.
  Ipv4Address Group(uint32_t number, const std::vector<int>& members) {
    Ipv4Address group(Ipv4Address("225.0.0.1").Get() + number);
    if (groups_.insert(number).second) {
      std::map<int, std::set<int>> children;
      for (int member : members) {
        for (int at = member; places_.at(at).parent != 0; at = places_[at].parent) {
          children[places_[at].parent].insert(at);
        }
      }
      for (const auto& [router, below] : children) {
        NetDeviceContainer out;
        for (int child : below) {
          out.Add(places_[child].fromParent);
        }
        Ipv4StaticRoutingHelper().AddMulticastRoute(places_[router].node, places_[0].address, group,
                                                    places_[router].toParent, out);
      }
    }
    return group;
  }

  const Place& At(int node) const { return places_.at(node); }

 private:
  Place& AddNode() {
    int at = places_.size();
    Place& place = places_.emplace_back();
    place.node = CreateObject<Node>();
    InternetStackHelper stack;
    stack.SetIpv6StackInstall(false);
    stack.Install(place.node);
    place.socket = Socket::CreateSocket(place.node, UdpSocketFactory::GetTypeId());
    place.socket->Bind(InetSocketAddress(Ipv4Address::GetAny(), kPort));
    place.socket->SetRecvCallback(MakeBoundCallback(Receive, at));
    return place;
  }

  std::vector<Place> places_;
  std::set<uint32_t> groups_;
  Ipv4AddressHelper addresses_{"10.0.0.0", "255.255.255.252"};
};

}  // namespace

int main() {
  // In nanoseconds, rounding would add up along a queue and could change which packet is dropped.
  Time::SetResolution(Time::PS);
  Tree tree;
  uint32_t packets = 0;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::string kind;
    words >> kind;
    if (kind == "link") {
      int parent;
      int64_t delayPs;
      std::string rateBps, queue;
      words >> parent >> delayPs >> rateBps >> queue;
      tree.AddLink(parent, delayPs, rateBps, queue);
      continue;
    }
    int64_t timePs;
    uint32_t frameBytes, fromOrGroup;
    words >> timePs >> frameBytes >> fromOrGroup;
    std::vector<int> to(std::istream_iterator<int>{words}, {});
    bool isUnicast = kind == "unicast";
    Simulator::Schedule(PicoSeconds(timePs), Send, tree.At(isUnicast ? fromOrGroup : 0).socket,
                        isUnicast ? tree.At(to.at(0)).address : tree.Group(fromOrGroup, to),
                        packets++, frameBytes);
  }
  Ipv4GlobalRoutingHelper::PopulateRoutingTables();
  Simulator::Run();
  Simulator::Destroy();
}
