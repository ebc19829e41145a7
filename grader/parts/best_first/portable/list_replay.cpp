#include "parts/best_first/portable/list_replay.hpp"

#include <algorithm>
#include <set>

#include "judge/ordering.hpp"
#include "problems/search_wire.hpp"

namespace astarlab::grader {
namespace {

constexpr std::size_t kMostPossibleLists = 5000;

}  // namespace

const ListReplay::Entry* ListReplay::Possibility::find(State state) const {
  for (const Entry& entry : open) {
    if (entry.state == state) return &entry;
  }
  return nullptr;
}

bool ListReplay::Possibility::has_lowest_f(const Entry& entry) const {
  // Twice the tolerance: a student's own f may be out by rounding, on top of their own epsilon.
  const double lowest_allowed = entry.f - 2 * f_tolerance(entry.f);
  return std::none_of(open.begin(), open.end(),
                      [=](const Entry& other) { return other.f < lowest_allowed; });
}

ListReplay::ListReplay(const World& world, ListRules rules,
                       const std::vector<Expansion>& expansions, bool keeps_changes)
    : world_(world),
      rules_(std::move(rules)),
      expansions_(expansions),
      keeps_changes_(keeps_changes) {
  possibilities_.push_back({{make_entry(world.start(), world.start(), 0, 0)}});
  if (rules_.width == ListRules::kUnlimited) return;
  for (std::size_t step = 0; step < expansions.size(); ++step) {
    last_step_with_[expansions[step].state] = step;
    for (const Edge& edge : expansions[step].edges) last_step_with_[edge.to] = step;
  }
  last_step_with_[world.goal()] = expansions.size();
}

ListReplay::Entry ListReplay::make_entry(State state, State parent, double g,
                                         std::size_t depth) const {
  const double h = world_.heuristic(state);
  return {state, parent, g, h, g + rules_.weight(depth) * h, depth};
}

void ListReplay::note(Possibility& list, Change::Kind kind, const Entry& entry) const {
  if (keeps_changes_) list.changes.back().push_back({kind, entry});
}

bool ListReplay::lost_track() const { return possibilities_.size() > kMostPossibleLists; }

bool ListReplay::advance() {
  const Expansion& expansion = expansions_[step_];
  const auto forbids = [&](const Possibility& list) {
    const Entry* entry = list.find(expansion.state);
    return entry == nullptr || !list.has_lowest_f(*entry) || world_.is_goal(expansion.state);
  };
  if (std::all_of(possibilities_.begin(), possibilities_.end(), forbids)) return false;
  std::erase_if(possibilities_, forbids);
  for (Possibility& list : possibilities_) expand(list, expansion);
  ++step_;
  if (rules_.width != ListRules::kUnlimited) narrow();
  return true;
}

void ListReplay::expand(Possibility& list, const Expansion& expansion) {
  const Entry taken = *list.find(expansion.state);
  std::erase_if(list.open, [&taken](const Entry& entry) { return entry.state == taken.state; });
  expanded_g_[taken.state] = taken.g;
  if (keeps_changes_) list.changes.emplace_back();
  for (const Edge& edge : expansion.edges) {
    const Entry offer = make_entry(edge.to, taken.state, taken.g + edge.cost, taken.depth + 1);
    if (const Entry* rival = list.find(edge.to)) {
      if (offer.g >= rival->g) continue;
      list.open[rival - list.open.data()] = offer;
      note(list, Change::Kind::Improved, offer);
    } else if (!was_expanded(edge.to) || (rules_.reopen && offer.g < expanded_g_[edge.to])) {
      list.open.push_back(offer);
      note(list, was_expanded(edge.to) ? Change::Kind::Reopened : Change::Kind::Opened, offer);
    }
  }
}

// All about a list that can still matter. A state that the rest of the run never touches only
// takes up room, so lists that differ in nothing but such states need not be told apart.
std::vector<std::pair<double, State>> ListReplay::outlook_of(const Possibility& list) const {
  constexpr State kAnyState = kEndOfExpansions;
  std::vector<std::pair<double, State>> outlook;
  outlook.reserve(list.open.size());
  for (const Entry& entry : list.open) {
    outlook.emplace_back(entry.f,
                         last_step_with_.at(entry.state) < step_ ? kAnyState : entry.state);
  }
  std::sort(outlook.begin(), outlook.end());
  return outlook;
}

void ListReplay::narrow() {
  std::vector<Possibility> waiting = std::move(possibilities_);
  possibilities_.clear();
  std::set<std::vector<std::pair<double, State>>> seen;
  while (!waiting.empty() && !lost_track()) {
    Possibility list = std::move(waiting.back());
    waiting.pop_back();
    const auto outlook = outlook_of(list);
    if (!seen.insert(outlook).second) continue;
    if (list.open.size() <= rules_.width) {
      possibilities_.push_back(std::move(list));
      continue;
    }
    // Above the f of the last state that fits, all must go, so their order is no choice.
    const bool is_choice = outlook.back().first == outlook[rules_.width - 1].first;
    for (std::size_t i = 0; i < list.open.size(); ++i) {
      if (list.open[i].f != outlook.back().first) continue;
      Possibility& shorter = waiting.emplace_back(list);
      note(shorter, Change::Kind::Dropped, list.open[i]);
      shorter.open.erase(shorter.open.begin() + static_cast<std::ptrdiff_t>(i));
      if (!is_choice) break;
    }
  }
}

}  // namespace astarlab::grader
