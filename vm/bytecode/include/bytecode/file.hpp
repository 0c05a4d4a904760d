// The `.abc` file, the verifier and the listing. docs/bytecode.md describes the format.
#pragma once

#include "bytecode/module.hpp"

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ant::bytecode {

/// The message says why a module is refused, and does not name its file.
class InvalidModule : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Whether the bytes start as a bytecode file does.
bool is_bytecode(std::string_view bytes);

std::string write_module(const Module& module);

/// Reads and verifies. Throws InvalidModule for a damaged or newer file.
Module read_module(std::string_view bytes);

/// Checks all that the VM relies on, for the entries past `known`. Throws InvalidModule.
void verify(const Module& module, const Extent& known = {});

/// Gives the text of a source line, or "" if that is not at hand.
using SourceLines = std::function<std::string(std::uint32_t file, std::uint32_t line)>;

std::string disassemble(const Module& module, const SourceLines& source = {});

} // namespace ant::bytecode
