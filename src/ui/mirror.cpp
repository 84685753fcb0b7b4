#include "ui/mirror.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "base/packet_writer.h"

namespace thetalab::ui {
namespace {

Json toJson(const Node& node) {
  const auto whole = [](float value) { return std::isfinite(value) ? std::lround(value) : 0; };
  const auto& [x, y, width, height] = node.rect;
  return Json::array({node.id, node.parent, node.role, Json::array({whole(x), whole(y), whole(width), whole(height)}),
                      node.value, node.attributes, node.options,
                      Json::array({whole(node.content.x), whole(node.content.y)})});
}

}  // namespace

std::optional<Packet> Mirror::changesTo(std::vector<Node> nodes) {
  const auto inSamePlace = [](const Node& a, const Node& b) {
    return a.id == b.id && a.parent == b.parent && a.role == b.role;
  };
  Json changes = {{"changed", Json::array()}};
  if (std::ranges::equal(nodes, shown_, inSamePlace)) {
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (nodes[i] != shown_[i]) changes["changed"].push_back(toJson(nodes[i]));
    }
    if (changes["changed"].empty()) return std::nullopt;
  } else {
    std::unordered_map<std::string_view, const Node*> before;
    for (const Node& node : shown_) before[node.id] = &node;
    for (const Node& node : nodes) {
      changes["order"].push_back(node.id);
      const auto old = before.find(node.id);
      if (old == before.end() || *old->second != node) changes["changed"].push_back(toJson(node));
    }
  }
  shown_ = std::move(nodes);
  return Packet(std::move(changes));
}

}  // namespace thetalab::ui
