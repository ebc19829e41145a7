#pragma once
#include <astarlab/reference.hpp>
#include <memory>
#include <optional>

#include "closed_list.hpp"
#include "open_list.hpp"

namespace astarlab::reference {

// One run of A*, Dijkstra, greedy search, beam search or dynamic weighting.
class BestFirstSearch {
 public:
  BestFirstSearch(const Problem& problem, const Settings& settings, Observer* observer);
  Result run();

 private:
  std::optional<Path> find_path();
  void relax(const Node& parent, const Edge& edge);
  void narrow_to_beam();

  void push(Node& node);
  Node* pop();
  void improve(Node& node);
  void close(Node& node);
  void reopen(Node& node);

  bool may_reopen() const;
  std::optional<Path> give_up();
  void rank(Node& node);
  void report(EventKind kind, const Node& node);

  const Problem& problem_;
  const Settings& settings_;
  Observer* observer_;
  Result result_;
  Counters& counters_ = result_.counters;
  std::unique_ptr<OpenList> open_;
  ClosedList closed_;
  std::uint64_t clock_ = 0;
};

}  // namespace astarlab::reference
