#include <gtest/gtest.h>

#include "../src/hash_functions.hpp"
#include "small_graph.hpp"

namespace astarlab::reference {
namespace {

// All its 100 leaves are open at once, in a scrambled order of f.
SmallGraph star_graph() {
  SmallGraph graph({});
  for (State leaf = 0; leaf < 100; ++leaf) {
    graph.arcs.push_back({'S', 100 + leaf, static_cast<double>(leaf * 37 % 100)});
  }
  return graph;
}

TEST(OpenLists, AllGiveTheSameExpansions) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    const SmallGraph graph = random_graph(seed);
    for (const Algorithm algorithm :
         {Algorithm::AStar, Algorithm::Greedy, Algorithm::Beam, Algorithm::DynamicWeighting}) {
      for (const Options& options : every_kind_of_options()) {
        const auto order = [&](OpenListKind kind) {
          return expansions(graph, {.algorithm = algorithm,
                                    .options = options,
                                    .open_list = kind,
                                    .beam_width = 3,
                                    .anticipated_depth = 4});
        };
        const std::string by_heap = order(OpenListKind::BinaryHeap);
        ASSERT_EQ(order(OpenListKind::SortedArray), by_heap) << seed;
        ASSERT_EQ(order(OpenListKind::LinkedList), by_heap) << seed;
      }
    }
  }
}

TEST(OpenLists, CostWhatIsTaught) {
  const auto counters = [](OpenListKind kind) {
    return search(star_graph(), {.open_list = kind}).counters;
  };
  EXPECT_EQ(counters(OpenListKind::LinkedList).comparisons, 100 * 99 / 2);
  EXPECT_LE(counters(OpenListKind::SortedArray).comparisons, 100 * 7);
  EXPECT_GT(counters(OpenListKind::SortedArray).moves, 100 * 99 / 5);
  EXPECT_LE(counters(OpenListKind::BinaryHeap).comparisons, 100 * 2 * 7);
  EXPECT_LE(counters(OpenListKind::BinaryHeap).moves, 100 * 2 * 7);
}

TEST(HashFunctions, GiveTheirKnownValues) {
  EXPECT_EQ(bernstein("ab"), 33 * 97 + 98);
  EXPECT_EQ(modified_bernstein("ac"), (33 * 97) ^ 99);
  EXPECT_EQ(shift_add_xor("ab"), 97 ^ (97 * 32 + 97 / 4 + 98));
  EXPECT_EQ(fnv("foobar"), 0x31F0B262);
}

TEST(ClosedList, GivesTheSameSearchUnderEveryHashFunction) {
  using enum HashFunction;
  for (const HashFunction hash : {Bernstein, ModifiedBernstein, ShiftAddXor, Fnv}) {
    EXPECT_EQ(expansions(star_graph(), {.hash = hash}), expansions(star_graph()));
  }
}

TEST(ClosedList, CountsAProbeForEachSlotThatItLooksAt) {
  // 'S' and 'c' are 16 apart, so Bernstein's hash gives both the same of the first 16 slots.
  const SmallGraph graph({{'S', 'c', 1}});
  const Counters counters = search(graph, {.hash = HashFunction::Bernstein}).counters;
  EXPECT_EQ(counters.lookups, 2);
  EXPECT_EQ(counters.probes, 3);
}

}  // namespace
}  // namespace astarlab::reference
