#include <astarlab/reference.hpp>
#include <iostream>

using astarlab::Edge;
using astarlab::State;

// From 1 to 37, by adding one or by doubling.
struct Doubling : astarlab::Problem {
  State start() const override { return 1; }
  bool is_goal(State n) const override { return n == 37; }
  std::vector<Edge> successors(State n) const override { return {{n + 1, 1}, {2 * n, 1}}; }
  double heuristic(State n) const override { return n == 37 ? 0 : 1; }
  std::string describe(State n) const override { return std::to_string(n); }
};

int main() { std::cout << astarlab::reference::search(Doubling{}).path->cost << '\n'; }
