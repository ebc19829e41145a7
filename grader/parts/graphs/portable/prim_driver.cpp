#include "parts/graphs/portable/wire.hpp"
#include "probe/driver.hpp"

namespace astarlab::grader {

void drive(Reader& request, Writer& record) {
  put_tree(::prim(get_weighted_graph(request)), record);
}

}  // namespace astarlab::grader
