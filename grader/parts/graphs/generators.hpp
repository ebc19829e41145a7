// Seeded graphs. Stored seeds depend on every draw here.
#pragma once
#include "common/random.hpp"
#include "parts/graphs/portable/named_graph.hpp"
#include "problems/generators.hpp"

namespace astarlab::grader {

struct LinkRecipe {
  Links links = Links::Edges;
  Range nodes{5, 10};    // At least 2.
  Range weights{1, 20};  // In units.
  double unit = 1;
  // If not, the edges leave the graph in two pieces, or the arcs hold a cycle.
  bool solvable = true;
};

NamedGraph generate_links(const LinkRecipe& recipe, Random& random);

// A, B, ..., Z, A1, B1, ...
std::vector<std::string> letter_names(std::size_t count);

}  // namespace astarlab::grader
