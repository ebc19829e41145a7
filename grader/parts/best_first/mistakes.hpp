// Models of what goes wrong in beam search and dynamic weighting.
#pragma once
#include "diagnosis/lineup.hpp"
#include "parts/best_first/portable/check.hpp"

namespace astarlab::grader {

std::vector<KnownMistake> variant_suspects(BestFirstKind variant);

// Whether the run is legal for a search with these mistakes, however that breaks its ties.
bool explains_variant_run(MistakeFlags mistakes, const VariantCheck& check, const SearchRun& run);

}  // namespace astarlab::grader
