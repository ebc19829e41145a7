#pragma once
#include "runner/program.hpp"
#include "runner/scratch.hpp"

namespace astarlab::grader {

struct Program {
  static constexpr const char* kFileName = ".program";

  Program(Isolation isolation, Flavour built_as) : scratch(isolation), flavour(built_as) {}

  Scratch scratch;
  Flavour flavour;
};

}  // namespace astarlab::grader
