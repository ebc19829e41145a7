#include <algorithm>
#include <astarlab/graphs.hpp>
#include <astarlab/not_implemented.hpp>
#include <vector>

// Put the nodes in an order in which every arc leads forwards, or show that there is none.
//
//  - If the graph has no cycle, fill in `order` with every node once, those without arcs too, and
//    leave `cycle` empty. Any valid order will do.
//  - If it has one, fill in `cycle` and leave `order` empty. List the nodes of any one cycle along
//    its arcs, starting anywhere: {A, B, C} for A -> B -> C -> A, and {A} for A -> A. You may
//    repeat the first node at the end.
astarlab::Ordering topological_order([[maybe_unused]] const astarlab::Digraph& graph) {
  throw astarlab::NotImplemented{};  // Replace this line with your code.
}
