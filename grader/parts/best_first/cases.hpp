#pragma once
#include <astarlab/reference.hpp>

#include "parts/best_first/portable/check.hpp"

namespace astarlab::grader {

reference::Settings reference_settings(const VariantSettings& settings);

// Throws InputError if a right search could take too long on it.
std::shared_ptr<const VariantCheck> make_variant_check(const WorldPtr& world,
                                                       const VariantSettings& settings);

}  // namespace astarlab::grader
