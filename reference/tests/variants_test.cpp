#include <gmock/gmock.h>

#include <set>

#include "small_graph.hpp"

namespace astarlab::reference {
namespace {

TEST(IdaStar, RaisesItsBoundToTheSmallestFThatWasCutOff) {
  const SmallGraph graph({{'S', 'G', 9}, {'S', 'A', 2}, {'A', 'G', 3}}, {{'S', 1}, {'A', 1}});
  const Result result = search(graph, {.algorithm = Algorithm::IdaStar});
  EXPECT_THAT(result.bounds, testing::ElementsAre(1, 3, 5));
  EXPECT_EQ(route(result), "SAG");
  EXPECT_EQ(result.counters.generated, 1 + 2 + 3 + 3);
}

TEST(IdaStar, EndsWithoutAPathEvenOnACycleOfCostZero) {
  const SmallGraph graph({{'S', 'A', 0}, {'A', 'B', 0}, {'B', 'S', 0}});
  EXPECT_EQ(route(search(graph, {.algorithm = Algorithm::IdaStar})), "none");
}

TEST(IdaStar, GoesRoundLongerCyclesIfItChecksTheParentAlone) {
  const SmallGraph graph({{'S', 'A', 1}, {'A', 'B', 1}, {'B', 'S', 1}, {'S', 'G', 4}}, {{'S', 1}});
  const auto order = [&](CycleCheck check) {
    return expansions(graph, {.algorithm = Algorithm::IdaStar, .cycle_check = check});
  };
  EXPECT_EQ(order(CycleCheck::Path), "SASABSAB");
  EXPECT_EQ(order(CycleCheck::Parent), "SASABSABSA");
}

TEST(Beam, LosesThePathThatItDropped) {
  const SmallGraph graph({{'S', 'A', 1}, {'S', 'B', 2}, {'B', 'G', 1}});
  EXPECT_EQ(route(search(graph, {.algorithm = Algorithm::Beam, .beam_width = 1})), "none");
  EXPECT_EQ(route(search(graph, {.algorithm = Algorithm::Beam, .beam_width = 2})), "SBG");
}

TEST(Beam, TakesADroppedStateForNewEvenByADearerRoute) {
  const SmallGraph graph({{'S', 'A', 1}, {'S', 'G', 2}, {'A', 'G', 5}});
  EXPECT_EQ(cost_of(search(graph, {.algorithm = Algorithm::Beam, .beam_width = 1})), 6);
}

TEST(Beam, GivesTheMemoryOfDroppedStatesToNewOnes) {
  const SmallGraph graph(
      {{'S', 'A', 1}, {'S', 'B', 2}, {'A', 'C', 1}, {'A', 'D', 2}, {'C', 'G', 1}});
  EXPECT_EQ(search(graph, {.algorithm = Algorithm::Beam, .beam_width = 1}).counters.peak_stored, 4);
  EXPECT_EQ(search(graph).counters.peak_stored, 6);
}

TEST(Beam, ForgetsNoStateButThoseThatItDrops) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    EventLog log;
    search(random_graph(seed), {.algorithm = Algorithm::Beam, .beam_width = 2}, &log);
    std::set<State> known;
    for (const Event& event : log.events) {
      if (event.kind == EventKind::Drop) known.erase(event.state);
      if (event.kind != EventKind::Push) continue;
      ASSERT_TRUE(known.insert(event.state).second) << seed;
    }
  }
}

TEST(DynamicWeighting, LowersTheWeightWithDepthUntilItIsOne) {
  const SmallGraph graph({{'S', 'A', 1}, {'A', 'B', 1}, {'B', 'C', 1}},
                         {{'S', 10}, {'A', 10}, {'B', 10}, {'C', 10}});
  EventLog log;
  search(graph, {.algorithm = Algorithm::DynamicWeighting, .epsilon = 2, .anticipated_depth = 2},
         &log);
  std::vector<double> f;
  for (const Event& event : log.events) {
    if (event.kind == EventKind::Push) f.push_back(event.f);
  }
  EXPECT_THAT(f, testing::ElementsAre(30, 21, 12, 13));
}

TEST(DynamicWeighting, StaysWithinItsBoundOnTheCost) {
  int dearer = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    const SmallGraph graph = random_graph(seed);
    if (optimum(graph) < 0) continue;
    const double cost = cost_of(search(
        graph,
        {.algorithm = Algorithm::DynamicWeighting, .options = {.reopen = true}, .epsilon = 0.5}));
    EXPECT_GE(cost, optimum(graph)) << seed;
    EXPECT_LE(cost, 1.5 * optimum(graph)) << seed;
    dearer += cost > optimum(graph) ? 1 : 0;
  }
  EXPECT_GT(dearer, 0);
}

}  // namespace
}  // namespace astarlab::reference
