#pragma once
#include "diagnosis/inquiry.hpp"
#include "report/scene.hpp"

namespace astarlab::grader {

std::vector<Explanation> diagnose_ida_star(const Inquiry& inquiry);
std::optional<Scene> ida_star_scene(const Attempt& attempt);

}  // namespace astarlab::grader
