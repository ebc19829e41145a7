#include "parts/graphs/portable/wire.hpp"
#include "probe/driver.hpp"

namespace astarlab::grader {

void drive(Reader& request, Writer& record) {
  put_ordering(::topological_order(without_weights(get_weighted_graph(request))), record);
}

}  // namespace astarlab::grader
