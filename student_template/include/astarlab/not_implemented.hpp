#pragma once

namespace astarlab {

// Thrown by a function that is not written yet, so that reports say so and do not call it wrong.
struct NotImplemented {};

}  // namespace astarlab
