// How a search is asked for and recorded. The request is the problem, the options and an allowance
// of expansions. The record is one state for each expansion, then kEndOfExpansions and the answer.
#pragma once
#include <astarlab/search.hpp>
#include <optional>

#include "common/wire.hpp"

namespace astarlab::grader {

// No world has this state.
inline constexpr State kEndOfExpansions = ~State{0};

inline void put_options(const Options& options, Writer& writer) {
  writer.put_list(options.ties);
  writer.put(options.heuristic_scale);
  writer.put(options.reopen);
}

inline Options get_options(Reader& reader) {
  return {reader.get_list<Tie>(), reader.get<double>(), reader.get<bool>()};
}

inline void put_answer(const std::optional<Path>& path, Writer& writer) {
  writer.put(kEndOfExpansions);
  writer.put(path.has_value());
  if (!path) return;
  writer.put_list(path->states);
  writer.put(path->cost);
}

// Reads what follows kEndOfExpansions.
inline std::optional<Path> get_answer(Reader& reader) {
  if (!reader.get<bool>()) return std::nullopt;
  return Path{reader.get_list<State>(), reader.get<double>()};
}

}  // namespace astarlab::grader
