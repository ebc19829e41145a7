#include "cases/remarks.hpp"

#include <utility>

#include "common/text.hpp"

namespace astarlab::grader {
namespace {

thread_local RemarkLog* current_remark_log = nullptr;

std::string placed_remark(const Field& where, const std::string& cause) {
  return concat(where.document().path.string(), ":", where.line(), ": ", printable(cause));
}

}  // namespace

RemarkLog::RemarkLog() : outer_(std::exchange(current_remark_log, this)) {}

RemarkLog::~RemarkLog() { current_remark_log = outer_; }

void disagree(const Field& where, const std::string& cause) {
  if (current_remark_log == nullptr) where.fail(cause);
  current_remark_log->disagreements.push_back(placed_remark(where, cause));
}

void doubt(const Field& where, const std::string& cause) {
  if (current_remark_log != nullptr) {
    current_remark_log->doubts.push_back(placed_remark(where, cause));
  }
}

}  // namespace astarlab::grader
