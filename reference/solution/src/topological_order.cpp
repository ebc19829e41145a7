// The model solution. A depth-first search finishes a node after all that must follow it.
#include <algorithm>
#include <astarlab/graphs.hpp>
#include <vector>

namespace {

enum class Mark { Unseen, OnPath, Finished };

struct DepthFirst {
  std::vector<std::vector<std::size_t>> followers;
  std::vector<Mark> marks;
  std::vector<std::size_t> path = {};
  std::vector<std::size_t> finished = {};

  // If it returns true, `path` is the cycle.
  bool finds_cycle_from(std::size_t node) {
    if (marks[node] == Mark::Finished) return false;  // Two routes to one node are no cycle.
    if (marks[node] == Mark::OnPath) {
      path.erase(path.begin(), std::find(path.begin(), path.end(), node));
      return true;
    }
    marks[node] = Mark::OnPath;
    path.push_back(node);
    for (const std::size_t follower : followers[node]) {
      if (finds_cycle_from(follower)) return true;
    }
    path.pop_back();
    marks[node] = Mark::Finished;
    finished.push_back(node);
    return false;
  }
};

}  // namespace

astarlab::Ordering topological_order(const astarlab::Digraph& graph) {
  DepthFirst search{std::vector<std::vector<std::size_t>>(graph.node_count),
                    std::vector<Mark>(graph.node_count, Mark::Unseen)};
  for (const astarlab::Arc& arc : graph.arcs) search.followers[arc.from].push_back(arc.to);
  for (std::size_t node = 0; node < graph.node_count; ++node) {
    if (search.finds_cycle_from(node)) return {{}, search.path};
  }
  return {{search.finished.rbegin(), search.finished.rend()}, {}};
}
