#pragma once
#include "diagnosis/inquiry.hpp"
#include "parts/best_first/portable/settings.hpp"
#include "report/scene.hpp"

namespace astarlab::grader {

std::vector<Explanation> diagnose_variant(BestFirstKind variant, const Inquiry& inquiry);
Scene best_first_scene(const Attempt& attempt);

}  // namespace astarlab::grader
