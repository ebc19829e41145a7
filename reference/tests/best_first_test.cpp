#include <gmock/gmock.h>

#include "small_graph.hpp"

namespace astarlab::reference {
namespace {

SmallGraph inconsistent_graph() {
  return SmallGraph({{'S', 'A', 3}, {'S', 'B', 1}, {'B', 'A', 1}, {'A', 'G', 2}}, {{'B', 3}});
}

std::string show(const Event& event) {
  const std::vector<std::string> kinds{"push", "pop", "improve", "close", "reopen"};
  const auto whole = [](double value) { return " " + std::to_string(std::lround(value)); };
  return kinds.at(static_cast<int>(event.kind)) + " " +
         letters({event.state, '<', event.parent.value_or('-')}) + whole(event.g) + whole(event.h) +
         whole(event.f);
}

TEST(AStar, TestsForTheGoalOnRemovalAndDoesNotExpandIt) {
  const SmallGraph graph({{'S', 'G', 9}, {'S', 'A', 2}, {'A', 'G', 3}});
  EXPECT_EQ(route(search(graph)), "SAG");
  EXPECT_EQ(expansions(graph), "SA");
}

TEST(AStar, FindsNoPathOnlyOnceTheOpenListIsEmpty) {
  const SmallGraph graph({{'S', 'A', 1}, {'A', 'S', 1}, {'G', 'S', 1}});
  EXPECT_EQ(route(search(graph)), "none");
  EXPECT_EQ(expansions(graph), "SA");
}

TEST(AStar, NeedsReopeningWhereHIsAdmissibleButNotConsistent) {
  EXPECT_EQ(cost_of(search(inconsistent_graph())), 5);
  EXPECT_EQ(cost_of(search(inconsistent_graph(), {.options = {.reopen = true}})), 4);
}

TEST(AStar, CanLoseOptimalityAtAScaleOfOnePercentMore) {
  const SmallGraph graph({{'S', 'G', 202}, {'S', 'A', 1}, {'A', 'G', 200}}, {{'A', 200}});
  EXPECT_EQ(cost_of(search(graph)), 201);
  EXPECT_EQ(cost_of(search(graph, {.options = {.heuristic_scale = 1.01}})), 202);
}

TEST(AStar, AppliesTieRulesInTurnAndThenTakesTheNewest) {
  const SmallGraph graph({{'S', 'A', 2}, {'S', 'B', 1}, {'S', 'C', 2}, {'S', 'D', 1}},
                         {{'A', 1}, {'B', 2}, {'C', 1}, {'D', 2}});
  const auto order = [&](std::vector<Tie> ties) {
    return expansions(graph, {.options = {std::move(ties)}});
  };
  EXPECT_EQ(order({Tie::LargerG}), "SCADB");
  EXPECT_EQ(order({Tie::SmallerG}), "SDBCA");
  EXPECT_EQ(order({Tie::OldestFirst}), "SABCD");
  EXPECT_EQ(order({Tie::NewestFirst}), "SDCBA");
  EXPECT_EQ(order({Tie::LargerG, Tie::OldestFirst}), "SACBD");
  EXPECT_EQ(order({}), "SDCBA");
}

TEST(AStar, DatesAStateFromItsLastImprovement) {
  const SmallGraph graph({{'S', 'A', 5}, {'S', 'B', 2}, {'S', 'C', 1}, {'C', 'A', 1}});
  EXPECT_EQ(expansions(graph, {.options = {{Tie::OldestFirst}}}), "SCBA");
}

TEST(AStar, ShowsTheObserverEveryChangeAndCountsIt) {
  EventLog log;
  const Result result = search(inconsistent_graph(), {.options = {.reopen = true}}, &log);
  std::vector<std::string> shown(log.events.size());
  std::transform(log.events.begin(), log.events.end(), shown.begin(), show);
  EXPECT_THAT(shown, testing::ElementsAre("push S<- 0 0 0", "pop S<- 0 0 0", "close S<- 0 0 0",
                                          "push A<S 3 0 3", "push B<S 1 3 4", "pop A<S 3 0 3",
                                          "close A<S 3 0 3", "push G<A 5 0 5", "pop B<S 1 3 4",
                                          "close B<S 1 3 4", "reopen A<B 2 0 2", "pop A<B 2 0 2",
                                          "close A<B 2 0 2", "improve G<A 4 0 4", "pop G<A 4 0 4"));
  EXPECT_EQ(result.counters.expanded, 4);
  EXPECT_EQ(result.counters.generated, 6);
  EXPECT_EQ(result.counters.reopened, 1);
  EXPECT_EQ(result.counters.peak_open, 2);
  EXPECT_EQ(result.counters.peak_stored, 4);
}

TEST(Greedy, TakesAShortDearRouteThatDijkstraAvoids) {
  const SmallGraph graph({{'S', 'A', 9}, {'S', 'B', 1}, {'A', 'G', 1}, {'B', 'G', 2}},
                         {{'A', 1}, {'B', 2}});
  EXPECT_EQ(route(search(graph, {.algorithm = Algorithm::Greedy})), "SAG");
  EXPECT_EQ(route(search(graph, {.algorithm = Algorithm::Dijkstra})), "SBG");
}

TEST(Search, AgreesWithBellmanFordWhereTheoryPromisesTheOptimum) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const SmallGraph graph = random_graph(seed);
    const double best = optimum(graph);
    EXPECT_EQ(cost_of(search(graph, {.algorithm = Algorithm::Dijkstra})), best) << seed;
    EXPECT_EQ(cost_of(search(graph, {.options = {.reopen = true}})), best) << seed;
    EXPECT_EQ(cost_of(search(graph, {.algorithm = Algorithm::IdaStar})), best) << seed;
  }
}

TEST(Search, GivesUpAtItsLimitOfExpansions) {
  for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::IdaStar}) {
    const Result cut = search(inconsistent_graph(), {.algorithm = algorithm, .max_expansions = 2});
    EXPECT_TRUE(cut.gave_up);
    EXPECT_EQ(cut.counters.expanded, 2);
    EXPECT_EQ(route(cut), "none");
  }
  EXPECT_FALSE(search(inconsistent_graph(), {.max_expansions = 3}).gave_up);
}

TEST(Search, RefusesSettingsOutsideTheirRange) {
  for (const Settings& settings :
       {Settings{.options = {.heuristic_scale = NAN}}, Settings{.beam_width = 0},
        Settings{.epsilon = -1}, Settings{.anticipated_depth = 0}}) {
    EXPECT_THROW(search(inconsistent_graph(), settings), std::invalid_argument);
  }
}

TEST(ModelSolution, ReturnsThePathOfTheReferenceUnderEveryOption) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const SmallGraph graph = random_graph(seed);
    for (const Options& options : every_kind_of_options()) {
      EXPECT_EQ(route({astar(graph, options)}), route(search(graph, {.options = options}))) << seed;
    }
  }
}

}  // namespace
}  // namespace astarlab::reference
