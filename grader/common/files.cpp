#include "common/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <utility>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace astarlab::grader {
namespace {

thread_local std::set<std::filesystem::path>* logged_paths = nullptr;

}  // namespace

ReadLog::ReadLog() : outer_(std::exchange(logged_paths, &paths_)) {}

ReadLog::~ReadLog() { logged_paths = outer_; }

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(concat(path.string(), ": cannot be read: ", std::strerror(errno)));
  if (is_directory(path)) throw InputError(path.string() + ": is a folder, not a file");
  if (logged_paths != nullptr) logged_paths->insert(absolute(path).lexically_normal());
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > limit) {
      throw InputError(concat(path.string(), ": is over the limit of ", limit / kMegabyte, " MB"));
    }
  }
  if (file.bad()) throw InputError(path.string() + ": cannot be read to its end");
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code reported_below;
  create_directories(path.parent_path(), reported_below);
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (file) return;
  const bool disk_failed = errno == ENOSPC || errno == EDQUOT || errno == EIO;
  const std::string fault = concat(path.string(), ": cannot be written: ", std::strerror(errno));
  if (disk_failed) throw std::runtime_error(fault);
  throw InputError(fault);
}

}  // namespace astarlab::grader
