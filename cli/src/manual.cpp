#include "manual.hpp"

#include <fmt/core.h>

#include <string_view>

namespace ant::cli {
namespace {

using Commands = std::vector<CommandSummary>;

std::string replaced(std::string text, char from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, 1, to);
  }
  return text;
}

bool takes_file(const OptionSummary& option) {
  return option.value == "FILE" || option.value == "PATH";
}

/// Separated by spaces; empty if the value is not one of a list.
std::string choices_of(const OptionSummary& option) {
  return option.value.find('|') != std::string::npos ? replaced(option.value, '|', " ") : "";
}

std::vector<std::string> spellings_of(const OptionSummary& option) {
  std::vector<std::string> spellings{"--" + option.long_name};
  if (!option.short_name.empty()) {
    spellings.insert(spellings.begin(), '-' + option.short_name);
  }
  return spellings;
}

// ---- The man page ----

std::string roff(const std::string& text) {
  return "\\&" + replaced(replaced(text, '\\', "\\e"), '-', "\\-");
}

std::string man_operand(const CommandSummary& command) {
  return command.operand.empty()
             ? ""
             : fmt::format(" \\fI{}\\fR{}", command.operand, command.takes_several ? "..." : "");
}

std::string man_section(const CommandSummary& command) {
  std::string page = fmt::format(".SS {}\n{}.\n", command.name, roff(command.help));
  if (!command.operand.empty()) {
    page += fmt::format(".TP\n.I {}\n{}.\n", command.operand, roff(command.operand_help));
  }
  for (const OptionSummary& option : command.options) {
    std::string names;
    for (const std::string& spelling : spellings_of(option)) {
      names += fmt::format("{}\\fB{}\\fR", names.empty() ? "" : ", ", roff(spelling));
    }
    page += fmt::format(".TP\n{} \\fI{}\\fR\n{}.\n", names, roff(option.value), roff(option.help));
  }
  return page;
}

constexpr std::string_view man_start = R"(.TH ANTBASIC 1 "" "AntBASIC )" ANT_VERSION R"("
.SH NAME
antbasic \- a BASIC for animation and games
.SH SYNOPSIS
.nf
\fBantbasic\fR [\fIFILE\fR] [\fIOPTION\fR...] [\fB\-\-\fR \fIWORD\fR...]
)";

constexpr std::string_view man_middle = R"(\fBantbasic \-\-version\fR
.fi
.SH DESCRIPTION
AntBASIC runs text\-mode QBasic programs, and adds a stage with targets, timelines, physics and sound.
A run can be recorded, replayed and rewound, with the same result on any machine.
.PP
With a file and no command, it runs that file.
With neither, it starts the REPL.
.B antbasic help
lists the topics of the language.
Below, a default is in square brackets.
.SH COMMANDS
)";

constexpr std::string_view man_end = R"(.SH EXIT STATUS
.TP
0
Done. After \fBEND\fR \fIn\fR, the status is \fIn\fR.
.TP
1
A run\-time error, a limit was reached, or a replay diverged.
.TP
2
A compile error, an unreadable file or bad usage.
.TP
130
Interrupted.
.SH ENVIRONMENT
.TP
.BR DISPLAY ", " WAYLAND_DISPLAY ", " SDL_VIDEODRIVER
Where the window opens. If none is set, a run is headless.
.TP
.B SDL_AUDIODRIVER
The sound system to use.
.SH SEE ALSO
The manual and the examples, in
.I share/doc/antbasic
under the folder that AntBASIC is installed in, such as
.IR /usr .
)";

// ---- Completion ----

std::string bash_script(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const CommandSummary& command : commands) {
    names += command.name + ' ';
    std::string options;
    for (const OptionSummary& option : command.options) {
      const std::string action = takes_file(option)      ? "-f"
                                 : option.value == "DIR" ? "-d"
                                                         : "-W '" + choices_of(option) + "'";
      for (const std::string& spelling : spellings_of(option)) {
        options += spelling + ' ';
        if (!option.value.empty()) {
          cases += fmt::format("  {}:{}:*) offer=({}) ;;\n", command.name, spelling, action);
        }
      }
    }
    cases += fmt::format("  {}:*:-*) offer=(-W '{}') ;;\n", command.name, options);
    if (command.operand != "FILE") {
      cases += fmt::format("  {}:*) offer=(-W '') ;;\n", command.name);
    }
  }
  return fmt::format(R"(_antbasic() {{
  local word=$2 before=$3 command=run offer=(-f) commands='{}'
  if ((COMP_CWORD == 1)); then
    offer+=(-W "$commands")
  elif [[ " $commands" == *" ${{COMP_WORDS[1]}} "* ]]; then
    command=${{COMP_WORDS[1]}}
  fi
  [[ $before == = ]] && before=${{COMP_WORDS[COMP_CWORD - 2]}}
  case $command:$before:$word in
{}  esac
  mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$word")
}}
complete -o filenames -F _antbasic antbasic
)",
                     names, cases);
}

std::string shell_word(const std::string& text) {
  return '\'' + replaced(text, '\'', R"('\'')") + '\'';
}

std::string zsh_script(const Commands& commands) {
  std::string names;
  std::string cases;
  for (const CommandSummary& command : commands) {
    names += fmt::format("\n  {}", shell_word(command.name + ':' + command.help));
    cases += fmt::format("{}) _arguments -S", command.name);
    for (const OptionSummary& option : command.options) {
      const std::string choices = choices_of(option);
      const std::string action = takes_file(option)      ? "_files"
                                 : option.value == "DIR" ? "_files -/"
                                 : choices.empty()       ? " "
                                                         : '(' + choices + ')';
      const std::string value =
          option.value.empty() ? ""
                               : fmt::format(":{}:{}", replaced(option.value, ':', "\\:"), action);
      const std::string help = replaced(replaced(option.help, '[', "\\["), ']', "\\]");
      for (const std::string& spelling : spellings_of(option)) {
        cases += " \\\n  " + shell_word(fmt::format("*{}[{}]{}", spelling, help, value));
      }
    }
    cases += command.operand == "FILE" ? " \\\n  '*:FILE:_files' ;;\n" : " ;;\n";
  }
  return fmt::format(R"(#compdef antbasic
local command=run
local -a commands=({})
if ((CURRENT == 2)); then
  _describe command commands
elif ((${{commands[(I)${{(b)words[2]}}:*]}})); then
  command=$words[2]
  shift words
  ((CURRENT--))
fi
case $command in
{}esac
)",
                     names, cases);
}

std::string fish_script(const Commands& commands) {
  std::string script;
  for (const CommandSummary& command : commands) {
    script += fmt::format("complete -c antbasic -n __fish_is_first_arg -a {} -d {}\n", command.name,
                          shell_word(command.help));
    // With no command, the options are those of run.
    std::string condition = command.name == "run" ? "not " : "";
    condition += "__fish_seen_subcommand_from";
    for (const CommandSummary& other : commands) {
      condition += (other.name == command.name) != (command.name == "run") ? ' ' + other.name : "";
    }
    for (const OptionSummary& option : command.options) {
      const std::string words =
          option.value == "DIR" ? "(__fish_complete_directories)" : choices_of(option);
      const std::string value = option.value.empty() ? ""
                                : takes_file(option) ? " -r"
                                                     : " -x -a " + shell_word(words);
      script += fmt::format("complete -c antbasic -n {}{} -l {}{} -d {}\n", shell_word(condition),
                            option.short_name.empty() ? "" : " -s " + option.short_name,
                            option.long_name, value, shell_word(option.help));
    }
  }
  return script;
}

} // namespace

std::string man_page() {
  std::string synopsis;
  std::string sections;
  for (const CommandSummary& command : summarise_commands()) {
    synopsis += fmt::format("\\fBantbasic {}\\fR{} [\\fIOPTION\\fR...]\n", command.name,
                            man_operand(command));
    sections += man_section(command);
  }
  return fmt::format("{}{}{}{}{}", man_start, synopsis, man_middle, sections, man_end);
}

std::string completion_script(const std::string& shell) {
  const Commands commands = summarise_commands();
  if (shell == "bash") {
    return bash_script(commands);
  }
  return shell == "zsh" ? zsh_script(commands) : fish_script(commands);
}

} // namespace ant::cli
