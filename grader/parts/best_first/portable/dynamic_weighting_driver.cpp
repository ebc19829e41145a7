#include <astarlab/search_variants.hpp>

#include "parts/best_first/portable/settings.hpp"
#include "probe/driver.hpp"
#include "probe/recording_problem.hpp"

namespace astarlab::grader {

void drive(Reader& request, Writer& record) {
  const RecordingProblem problem(request, record);
  get_options(request);
  const auto settings = request.get<VariantSettings>();
  put_answer(::dynamic_weighting(problem, settings.epsilon, settings.anticipated_depth), record);
}

}  // namespace astarlab::grader
