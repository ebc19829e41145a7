// The baseline for grids: Boost.Graph's astar_search on a compressed sparse row graph.
#pragma once
#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

#include "problems/grid.hpp"
#include "problems/rounding.hpp"

namespace astarlab::benchmarks {

// Boost at its best: vertices for free cells alone, 32-bit indices, and maps that are allocated
// once. Costs are the reference's own, so both see the same ties.
class BoostGrid {
 public:
  explicit BoostGrid(const grader::Grid& grid) : vertex_of_(grid.state_bound()) {
    for (State cell = 0; cell < grid.state_bound(); ++cell) {
      if (!grid.contains(cell)) continue;
      vertex_of_[cell] = static_cast<Vertex>(points_.size());
      points_.emplace_back(grid.x_of(cell), grid.y_of(cell));
    }
    std::vector<std::pair<Vertex, Vertex>> arcs;
    std::vector<Arc> costs;
    for (State cell = 0; cell < grid.state_bound(); ++cell) {
      if (!grid.contains(cell)) continue;
      for (const Edge& edge : grid.successors(cell)) {
        arcs.emplace_back(vertex_of_[cell], vertex_of_[edge.to]);
        costs.push_back({edge.cost});
      }
    }
    graph_ = Graph(boost::edges_are_sorted, arcs.begin(), arcs.end(), costs.begin(),
                   static_cast<Vertex>(points_.size()));
    parent_.resize(points_.size());
    g_.resize(points_.size());
    f_.resize(points_.size());
    colour_.resize(points_.size());
  }

  double cost(State start, State goal) {
    const Vertex target = vertex_of_[goal];
    const auto octile = [this, to = points_[target]](Vertex vertex) {
      const int dx = std::abs(points_[vertex].first - to.first);
      const int dy = std::abs(points_[vertex].second - to.second);
      return std::abs(dx - dy) + grader::kDiagonalCost * std::min(dx, dy);
    };
    try {
      boost::astar_search(graph_, vertex_of_[start], octile,
                          boost::weight_map(boost::get(&Arc::cost, graph_))
                              .predecessor_map(parent_.data())
                              .distance_map(g_.data())
                              .rank_map(f_.data())
                              .color_map(colour_.data())
                              .visitor(StopAtGoal{{}, target}));
    } catch (const GoalTaken&) {
      return g_[target];
    }
    return std::numeric_limits<double>::infinity();
  }

 private:
  struct Arc {
    double cost;
  };
  using Vertex = std::uint32_t;
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc,
                                                   boost::no_property, Vertex, std::uint32_t>;

  // An exception is Boost's way to end a search.
  struct GoalTaken {};
  struct StopAtGoal : boost::default_astar_visitor {
    Vertex goal;
    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
      if (vertex == goal) throw GoalTaken{};
    }
  };

  Graph graph_;
  std::vector<Vertex> vertex_of_;
  std::vector<std::pair<int, int>> points_;
  std::vector<Vertex> parent_;
  std::vector<double> g_;
  std::vector<double> f_;
  std::vector<boost::default_color_type> colour_;
};

}  // namespace astarlab::benchmarks
