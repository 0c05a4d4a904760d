// A changed bytecode file would fail at its checksum, and never reach the verifier.
#pragma once

#include "base/hasher.hpp"
#include "bytecode/file.hpp"

#include <cstring>
#include <optional>

namespace ant::fuzz {

/// Reads a file whatever its checksum says. Nothing if it is refused.
inline std::optional<bytecode::Module> read_unsealed(std::string_view input) {
  constexpr std::size_t checksum_start = 12;
  constexpr std::size_t header_size = 20;
  std::string bytes(input);
  if (bytes.size() >= header_size) {
    const std::uint64_t checksum = hash_bytes(input.substr(header_size));
    std::memcpy(&bytes[checksum_start], &checksum, sizeof checksum);
  }
  try {
    return bytecode::read_module(bytes);
  } catch (const bytecode::InvalidModule&) {
    return std::nullopt;
  }
}

} // namespace ant::fuzz
