#include "cases/search_format.hpp"

#include <cmath>

#include "cases/remarks.hpp"
#include "cases/world_format.hpp"
#include "common/text.hpp"
#include "judge/ordering.hpp"
#include "judge/path.hpp"

namespace astarlab::grader {
namespace {

// The reference's expansions are only shown, never compared, so a long run keeps its first ones.
constexpr std::size_t kExpansionsWritten = 200;

const Choices<OrderRule>& order_rules() {
  static const Choices<OrderRule> choices{
      {"legal", OrderRule::Legal}, {"ignore", OrderRule::Ignore}, {"exact", OrderRule::Exact}};
  return choices;
}

std::vector<State> read_states(const World& world, const Field& list) {
  std::vector<State> states;
  for (const Field& item : list.items()) states.push_back(read_state(world, item));
  return states;
}

std::string write_states(const World& world, const std::vector<State>& states, std::size_t limit) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(states.size(), limit); ++i) {
    names.push_back(yaml_text(world.describe(states[i])));
  }
  return yaml_list(names);
}

// People write 3.41 or 3.414 for 2 + sqrt(2), so agree to as many decimals as they gave.
bool agrees_as_typed(const Field& typed, double cost) {
  const std::size_t point = typed.text().find('.');
  const std::size_t decimals = point == std::string::npos ? 0 : typed.text().size() - point - 1;
  const double slack = decimals >= 2 ? 0.5 * std::pow(10, -static_cast<double>(decimals)) : 0;
  return std::abs(typed.number() - cost) <= slack + 1e-6 * std::min(cost + 1, 100.0);
}

}  // namespace

const Choices<Tie>& tie_rules() {
  static const Choices<Tie> choices{{"larger_g", Tie::LargerG},
                                    {"smaller_g", Tie::SmallerG},
                                    {"newest_first", Tie::NewestFirst},
                                    {"oldest_first", Tie::OldestFirst}};
  return choices;
}

SearchCase read_search_rules(Keys& keys) {
  SearchCase search;
  Options& options = search.options;
  if (const std::optional<Field> ties = keys.find("ties")) {
    options.ties.clear();
    for (const Field& tie : ties->one_or_more()) options.ties.push_back(tie.choice(tie_rules()));
  }
  options.heuristic_scale = keys.positive_or("heuristic_scale", 1);
  if (options.heuristic_scale > 1e6)
    keys.at("heuristic_scale").fail("the scale is at most 1000000");
  options.reopen = keys.flag_or("reopen", false);
  search.order = keys.choice_or("order", OrderRule::Legal, order_rules());
  if (search.order == OrderRule::Exact &&
      (options.heuristic_scale != 1 || TieOrder(options.ties).age_sign == 0)) {
    keys.at("order").fail(
        "an exact order needs heuristic_scale 1 and ties that end in newest_first or oldest_first");
  }
  return search;
}

SearchCase read_search_case(Keys& keys) {
  const WorldPtr world = read_world(keys);
  SearchCase search = read_search_rules(keys);
  search.world = world;
  return search;
}

Answers read_answers(const World& world, const Field& reference) {
  Keys keys(reference);
  Answers answers{.admissible = keys.flag_or("admissible", true),
                  .consistent = keys.flag_or("consistent", true),
                  .expansions = read_states(world, keys.at("expansions"))};
  if (const std::optional<Field> path = keys.find("path")) {
    answers.path = Path{read_states(world, *path), keys.at("cost").non_negative()};
    const std::optional<Field> optimum = keys.find("optimal_cost");
    answers.optimal_cost = optimum ? optimum->non_negative() : answers.path->cost;
  }
  const std::optional<Field> expanded = keys.find("expanded");
  answers.expanded = expanded ? expanded->unsigned_64() : answers.expansions.size();
  keys.finish();
  return answers;
}

void check_expectations(const SearchCase& search, const Field& expect) {
  const World& world = *search.world;
  const Answers& answers = search.answers;
  Keys keys(expect);
  const auto check = [&](const std::string& key, const auto& agrees, const std::string& actual) {
    const std::optional<Field> expected = keys.find(key);
    if (expected && !agrees(*expected)) {
      disagree(*expected,
               concat("expect: ", key, " does not agree with the reference, which ", actual));
    }
  };
  const std::string finding = answers.path
                                  ? concat("finds ", describe_states(world, answers.path->states),
                                           " at cost ", answers.path->cost)
                                  : "finds no path";
  const auto found = [&](const Field& field) { return field.flag() == answers.path.has_value(); };
  const auto cost = [&](const Field& field) {
    return answers.path && agrees_as_typed(field, answers.path->cost);
  };
  const auto path = [&](const Field& field) {
    return read_states(world, field) == answers.path.value_or(Path{}).states;
  };
  const auto expansions = [&](const Field& field) {
    return field.is_list() ? read_states(world, field) == answers.expansions
                           : field.unsigned_64() == answers.expanded;
  };
  check("found", found, finding);
  check("cost", cost, finding);
  check("path", path, finding);
  check("expansions", expansions,
        concat("makes ", answers.expanded, ": ", describe_states(world, answers.expansions)));
  for (const auto& [key, holds] :
       {std::pair{"admissible", answers.admissible}, std::pair{"consistent", answers.consistent}}) {
    const auto agrees = [holds = holds](const Field& field) { return field.flag() == holds; };
    check(key, agrees, concat("finds that h is ", holds ? "" : "not ", key));
  }
  keys.finish();
}

std::string write_answers(const World& world, const Answers& answers) {
  std::vector<std::string> entries;
  if (answers.path) {
    entries.push_back("cost: " + format_exact(answers.path->cost));
    entries.push_back("path: " +
                      write_states(world, answers.path->states, answers.path->states.size()));
    if (answers.optimal_cost != answers.path->cost) {
      entries.push_back("optimal_cost: " + format_exact(*answers.optimal_cost));
    }
  }
  if (!answers.admissible) entries.emplace_back("admissible: false");
  if (!answers.consistent) entries.emplace_back("consistent: false");
  entries.push_back("expansions: " + write_states(world, answers.expansions, kExpansionsWritten));
  if (answers.expanded > std::min(answers.expansions.size(), kExpansionsWritten)) {
    entries.push_back(concat("expanded: ", answers.expanded));
  }
  return concat("reference: {", join(entries, ", "), "}\n");
}

std::string search_case_to_yaml(const SearchCase& search) {
  const Options& options = search.options;
  std::vector<std::string> ties;
  ties.reserve(options.ties.size());
  for (const Tie tie : options.ties) ties.push_back(name_of(tie, tie_rules()));
  std::string yaml = concat(world_to_yaml(*search.world), "ties: ", yaml_list(ties), "\n");
  if (options.heuristic_scale != 1) {
    yaml += concat("heuristic_scale: ", format_exact(options.heuristic_scale), "\n");
  }
  if (options.reopen) yaml += "reopen: true\n";
  if (search.order != OrderRule::Legal) {
    yaml += concat("order: ", name_of(search.order, order_rules()), "\n");
  }
  return yaml + write_answers(*search.world, search.answers);
}

}  // namespace astarlab::grader
