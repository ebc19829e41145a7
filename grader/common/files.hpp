#pragma once
#include <cstddef>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace astarlab::grader {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

// The bytes of a file. Throws InputError if it cannot be read or is larger than `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit = 64 * kMegabyte);

// Writes a file whole, making its folder if needed. Throws if it cannot: InputError,
// unless the disk is to blame.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// While it lives, notes every file that its thread reads with read_file. This is how `package`
// learns what an assignment is made of, whichever readers it takes.
class ReadLog {
 public:
  ReadLog();
  ReadLog(const ReadLog&) = delete;
  ReadLog& operator=(const ReadLog&) = delete;
  ~ReadLog();

  const std::set<std::filesystem::path>& paths() const { return paths_; }  // Absolute.

 private:
  std::set<std::filesystem::path> paths_;
  std::set<std::filesystem::path>* outer_;
};

}  // namespace astarlab::grader
