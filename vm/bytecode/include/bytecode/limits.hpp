// Limits that the verifier enforces, and that the compiler reports in a program's own terms.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ant::bytecode {

inline constexpr std::size_t max_rank = 60;
/// Of an array, either way: every subscript is then exact as a float.
inline constexpr std::int64_t max_bound = std::int64_t{1} << 48U;
/// Scalars in one record.
inline constexpr std::uint64_t max_record_cells = std::uint64_t{1} << 22U;
inline constexpr std::size_t max_record_depth = 200;
/// One more, for an array of such records.
inline constexpr std::size_t max_type_depth = max_record_depth + 1;

} // namespace ant::bytecode
