#pragma once
#include <optional>
#include <string_view>

namespace astarlab::grader {

// Strongest first.
enum class Isolation { Bubblewrap, Landlock, SeparateUser, None };

// "bubblewrap", "landlock", "user" or "none".
std::string_view isolation_name(Isolation isolation);

// Tries `wanted` or, without it, each kind but None in turn. Throws if nothing confines.
Isolation choose_isolation(std::optional<Isolation> wanted);

}  // namespace astarlab::grader
