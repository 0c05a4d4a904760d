// The man page and the shells' completions, written from the table of options.
#pragma once

#include <string>
#include <vector>

namespace ant::cli {

struct OptionSummary {
  std::string short_name; ///< Without dashes; may be empty.
  std::string long_name;
  /// Empty for a flag. FILE, PATH and DIR are completed as such, and `a|b` lists the choices.
  std::string value;
  std::string help;
};

struct CommandSummary {
  std::string name;
  std::string help;
  std::string operand; ///< FILE, SUBJECT or empty.
  std::string operand_help;
  bool needs_operand = false;
  bool takes_several = false;
  std::vector<OptionSummary> options;
};

/// In the order of --help. Defined beside the table, in options.cpp.
std::vector<CommandSummary> summarise_commands();

std::string man_page();
/// The shell is bash, zsh or fish.
std::string completion_script(const std::string& shell);

} // namespace ant::cli
