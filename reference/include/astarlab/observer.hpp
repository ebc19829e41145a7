// Watching a reference search as it runs.
#pragma once
#include <astarlab/search.hpp>
#include <optional>
#include <vector>

namespace astarlab::reference {

enum class EventKind {
  Push,     // A new state goes on the open list.
  Pop,      // The best open state is taken. Close follows, unless the search ends here.
  Improve,  // An open state gets a cheaper route.
  Close,    // The state is expanded. The events of its successors follow.
  Reopen,   // A closed state gets a cheaper route, and is open again.
  Drop,     // Beam search drops an open state, or IDA* cuts a state off at the bound.
  Restart,  // IDA* begins a pass from the start. The event's f is the bound.
};

// The values are those that hold after the event.
struct Event {
  EventKind kind;
  State state;
  std::optional<State> parent;  // None for the start.
  double g;
  double h;  // The problem's own, before any scale or weight. Dijkstra's is 0.
  double f;
};

// IDA* has no open list: each state that it tries gets Push, then either Pop or Drop.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on(const Event& event) = 0;
};

struct EventLog final : Observer {
  void on(const Event& event) override { events.push_back(event); }
  std::vector<Event> events;
};

struct ExpansionLog final : Observer {
  void on(const Event& event) override {
    if (event.kind == EventKind::Close) states.push_back(event.state);
  }
  std::vector<State> states;
};

}  // namespace astarlab::reference
