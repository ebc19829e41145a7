// Problems that a case takes from other files. A handout's cases are written out in full, so it has
// these functions refuse, and goes without the readers.
#pragma once
#include <map>
#include <optional>
#include <string>

#include "cases/keys.hpp"
#include "problems/graph.hpp"
#include "problems/grid.hpp"

namespace astarlab::grader {

struct GraphFromFiles {
  GraphSpec spec;
  std::map<std::string, State> nodes;  // By id or name.
};

// The graph, if the keys under `graph:` name its files.
std::optional<GraphFromFiles> read_graph_files(Keys& graph);

// The Moving AI map that `path` names.
GridSpec read_named_map(const Field& path);

}  // namespace astarlab::grader
