// The fuzz targets. Each takes any bytes, and returns unless it has found a fault: a refusal that
// users would get as a message is no fault.
#pragma once

#include <string_view>

namespace ant::fuzz {

using Target = void (*)(std::string_view input);

/// Null if there is none of that name.
Target find_target(std::string_view name);

/// Ends the process, as a sanitizer does, unless something that was promised holds.
void expect(bool holds, std::string_view promise);

// programs.cpp
void source(std::string_view input);
void bytecode_interpreted(std::string_view input);
void bytecode_native(std::string_view input);

// strings.cpp
void draw(std::string_view input);
void music(std::string_view input);
void print_using(std::string_view input);

// files.cpp
void replay(std::string_view input);
void timeline(std::string_view input);
void tilemap(std::string_view input);

// packets.cpp
void packets(std::string_view input);

} // namespace ant::fuzz
