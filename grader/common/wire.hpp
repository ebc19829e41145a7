// The bytes that pass between the grader and the probe. Both run on one machine, so values travel
// as they lie in memory. What the probe sends is untrusted: the Reader checks every length.
#pragma once
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace astarlab::grader {

class WireError : public std::runtime_error {
 public:
  WireError() : std::runtime_error("damaged record") {}
};

template <class Value>
concept PlainValue = std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>;

class Writer {
 public:
  template <PlainValue Value>
  void put(const Value& value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  template <PlainValue Value>
  void put_list(const std::vector<Value>& values) {
    put<std::uint64_t>(values.size());
    bytes_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
  }

  void put_text(std::string_view text) {
    put<std::uint64_t>(text.size());
    bytes_ += text;
  }

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <PlainValue Value>
  Value get() {
    if constexpr (std::is_same_v<Value, bool>) {
      return get<std::uint8_t>() != 0;
    } else {
      Value value;
      std::memcpy(&value, take(1, sizeof value).data(), sizeof value);
      return value;
    }
  }

  template <PlainValue Value>
  std::vector<Value> get_list() {
    const std::string_view bytes = take(get<std::uint64_t>(), sizeof(Value));
    std::vector<Value> values(bytes.size() / sizeof(Value));
    if (!bytes.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
  }

  std::string get_text() { return std::string(take(get<std::uint64_t>(), 1)); }

  std::size_t remaining() const { return rest_.size(); }

 private:
  std::string_view take(std::uint64_t count, std::size_t size) {
    if (count > rest_.size() / size) throw WireError();
    const std::string_view taken = rest_.substr(0, count * size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
};

}  // namespace astarlab::grader
