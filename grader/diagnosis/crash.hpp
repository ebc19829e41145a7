// Says where a program goes wrong, by building it again with the sanitizers. It serves every part.
#pragma once
#include <optional>
#include <vector>

#include "diagnosis/inquiry.hpp"

namespace astarlab::grader {

// Whether the attempt ended in a way that the sanitizers may be able to explain.
bool crashed_obscurely(const Attempt& attempt);

// Tries one public or fresh case in a new process.
std::optional<Explanation> explain_crash(const Inquiry& inquiry, const Case& posed);

// Tries the inquiry's public cases. It builds nothing unless some attempt crashed obscurely.
std::optional<Explanation> explain_crash(const Inquiry& inquiry);

// The indices of the public attempts, those with the smallest problem first.
std::vector<std::size_t> public_attempts_by_size(const Inquiry& inquiry);

// `attempt` must be public or fresh.
void take_as_example(const Inquiry& inquiry, const Attempt& attempt, Explanation& explanation);

}  // namespace astarlab::grader
