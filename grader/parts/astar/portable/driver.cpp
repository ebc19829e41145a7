#include "probe/driver.hpp"

#include "probe/recording_problem.hpp"

namespace astarlab::grader {

void drive(Reader& request, Writer& record) {
  const RecordingProblem problem(request, record);
  const Options options = get_options(request);
  put_answer(::astar(problem, options), record);
}

}  // namespace astarlab::grader
