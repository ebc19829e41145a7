// A mistake is modelled by judging the run under other rules, or with the edges that it overlooks
// taken away.
#include "parts/best_first/mistakes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "judge/path.hpp"
#include "parts/best_first/portable/list_order.hpp"

namespace astarlab::grader {
namespace {

enum VariantMistake : MistakeFlags {
  kGoalOnGeneration = 1U << 0,
  kClosedOnGeneration = 1U << 1,
  kNeverNarrowed = 1U << 2,
  kOneTooWide = 1U << 3,
  kOneTooNarrow = 1U << 4,
  kDroppedRemembered = 1U << 5,
  kNeverReopens = 1U << 6,
  kWeightIgnored = 1U << 7,
  kWeightConstant = 1U << 8,
  kIntegerDivision = 1U << 9,
  kWeightBelowOne = 1U << 10,
  kDepthOfParent = 1U << 11,
};

ListRules mistaken_rules(MistakeFlags mistakes, const VariantSettings& settings) {
  const auto has = [mistakes](VariantMistake mistake) { return (mistakes & mistake) != 0; };
  ListRules rules = rules_of(settings);
  if (has(kOneTooWide)) ++rules.width;
  if (has(kOneTooNarrow)) --rules.width;
  if (has(kNeverNarrowed)) rules.width = ListRules::kUnlimited;
  if (has(kNeverReopens)) rules.reopen = false;
  if (settings.variant == BestFirstKind::Beam) return rules;
  rules.weight = [has, settings](std::size_t depth) {
    if (has(kDepthOfParent) && depth > 0) --depth;
    double progress = static_cast<double>(depth) / static_cast<double>(settings.anticipated_depth);
    if (has(kIntegerDivision)) progress = std::floor(progress);
    if (!has(kWeightBelowOne)) progress = std::min(progress, 1.0);
    if (has(kWeightConstant)) progress = 0;
    return has(kWeightIgnored) ? 1 : 1 + settings.epsilon * (1 - progress);
  };
  return rules;
}

// Leaves the edges to new states and, if `keeps_cheaper`, those that beat every earlier route.
void remove_edges_to_known(const World& world, bool keeps_cheaper, std::vector<Expansion>& steps) {
  std::unordered_map<State, double> best_g{{world.start(), 0}};
  for (Expansion& step : steps) {
    const double g = best_g[step.state];
    std::erase_if(step.edges, [&](const Edge& edge) {
      const auto [known, is_new] = best_g.emplace(edge.to, g + edge.cost);
      if (!is_new && (!keeps_cheaper || g + edge.cost >= known->second)) return true;
      known->second = g + edge.cost;
      return false;
    });
  }
}

std::size_t first_to_generate_goal(const World& world, const std::vector<Expansion>& steps) {
  const auto generates_goal = [&world](const Expansion& step) {
    return std::any_of(step.edges.begin(), step.edges.end(),
                       [&](const Edge& e) { return world.is_goal(e.to); });
  };
  return std::find_if(steps.begin(), steps.end(), generates_goal) - steps.begin();
}

}  // namespace

std::vector<KnownMistake> variant_suspects(BestFirstKind variant) {
  std::vector<KnownMistake> suspects{
      {kGoalOnGeneration, "goal-tested-on-generation",
       "Your search tests for the goal when it generates a state, not when it takes one from the "
       "open list.",
       "When the goal is first generated, could a cheaper route still be waiting?"},
      {kClosedOnGeneration, "closed-on-generation",
       "Your search ignores every state that it has generated before, even by a dearer route.",
       "The first route to a state need not be the best. When is a state finished with?"}};
  const std::vector<KnownMistake> of_beam{
      {kNeverNarrowed, "beam-never-narrowed",
       "Your search is A*: it never drops a state from the open list.",
       "How many states may be open after an expansion?"},
      {kOneTooWide, "beam-one-too-wide", "Your beam keeps one state more than its width.",
       "Count the open states straight after an expansion, before the next is taken."},
      {kOneTooNarrow, "beam-one-too-narrow", "Your beam keeps one state fewer than its width.",
       "A list of exactly that many states needs no narrowing."},
      {kDroppedRemembered, "dropped-states-remembered",
       "Your search remembers the g of a state that it has dropped, and so refuses it when another "
       "route leads there.",
       "After a drop, what does your table of costs still say about that state?"}};
  const std::vector<KnownMistake> of_weighting{
      {kNeverReopens, "never-reopens", "Your search never reopens a closed state.",
       "A weighted h is not consistent, so a state can be closed before its cheapest route is "
       "found."},
      {kWeightIgnored, "weight-ignored", "Your search is A*: it puts no weight on h.",
       "Does epsilon reach the f by which your open list is ordered?"},
      {kWeightConstant, "weight-constant", "Your weight is 1 + epsilon at every depth.",
       "Check that a state's depth is its parent's plus one, and that f uses it."},
      {kIntegerDivision, "integer-division",
       "Your weight stays at 1 + epsilon until the anticipated depth, and then falls all at once.",
       "What is 3 / 4 in C++?"},
      {kWeightBelowOne, "weight-below-one",
       "Beyond the anticipated depth, your weight goes on falling below 1.",
       "What is the max in the formula for?"},
      {kDepthOfParent, "depth-of-parent", "Your search weights a state by its parent's depth.",
       "The start's depth is 0. What is that of its successors?"}};
  const std::vector<KnownMistake>& own = variant == BestFirstKind::Beam ? of_beam : of_weighting;
  suspects.insert(suspects.end(), own.begin(), own.end());
  return suspects;
}

bool explains_variant_run(MistakeFlags mistakes, const VariantCheck& check, const SearchRun& run) {
  const World& world = *check.search().world;
  // A beam has one width.
  constexpr MistakeFlags kOfWidth = kNeverNarrowed | kOneTooWide | kOneTooNarrow;
  if (std::popcount(mistakes & kOfWidth) > 1) return false;
  const ListRules rules = mistaken_rules(mistakes, check.settings());
  if (rules.width == 0) return run.expansions.size() <= 1;

  std::vector<Expansion> steps = expansions_of(world, run);
  if ((mistakes & (kClosedOnGeneration | kDroppedRemembered)) != 0) {
    remove_edges_to_known(world, (mistakes & kClosedOnGeneration) == 0, steps);
  }
  const PathFinding walked = run.path ? check_path(world, run.path->states) : PathFinding{};
  if (walked.fault) return false;

  const std::size_t sighting = first_to_generate_goal(world, steps);
  if ((mistakes & kGoalOnGeneration) != 0 && sighting < steps.size()) {
    return run.path && sighting + 1 == steps.size() &&
           !check_list_order(world, rules, {.expansions = run.expansions}, steps).illegal;
  }
  const ListFinding finding = check_list_order(world, rules, run, steps);
  const auto is_returned = [&](double g) {
    return walked.sum <= g &&
           (is_same_cost(run.path->cost, g) || is_same_cost(run.path->cost, walked.sum));
  };
  const std::vector<double>& costs = finding.goal_costs;
  return !finding.illegal &&
         (costs.empty() || std::any_of(costs.begin(), costs.end(), is_returned));
}

}  // namespace astarlab::grader
