#include <map>

#include "problems/graph.hpp"
#include "problems/grid.hpp"
#include "problems/puzzle.hpp"
#include "problems/tree.hpp"
#include "problems/world.hpp"

namespace astarlab::grader {

void encode_world(const World& world, Writer& writer) {
  writer.put_text(world.kind());
  world.encode(writer);
}

WorldPtr decode_world(Reader& reader) {
  const std::map<std::string_view, WorldPtr (*)(Reader&)> decoders{
      {Grid::kKind, Grid::decode},
      {Graph::kKind, Graph::decode},
      {Puzzle::kKind, Puzzle::decode},
      {Tree::kKind, Tree::decode},
  };
  return decoders.at(reader.get_text())(reader);
}

}  // namespace astarlab::grader
