#pragma once
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace astarlab::grader {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

// The bytes of a file. Throws InputError if it cannot be read or is larger than `limit`.
std::string read_file(const std::filesystem::path& path, std::size_t limit = 64 * kMegabyte);

// Writes a file whole, making its folder if needed. Throws InputError if it cannot.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace astarlab::grader
