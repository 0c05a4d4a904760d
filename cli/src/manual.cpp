#include "manual.hpp"

#include "base/text.hpp"
#include "help.hpp"

#include <fmt/core.h>

#include <set>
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
  return option.value.contains('|') ? replaced(option.value, '|', " ") : "";
}

std::vector<std::string> spellings_of(const OptionSummary& option) {
  std::vector<std::string> spellings{"--" + option.long_name};
  if (!option.short_name.empty()) {
    spellings.insert(spellings.begin(), '-' + option.short_name);
  }
  return spellings;
}

/// What `help` is asked about, separated by spaces. It needs no `$`, which a shell would expand.
std::string help_words() {
  std::set<std::string> words;
  for (const std::string& word : known_words()) {
    if (!word.contains(' ') && to_lower(word[0]) != to_upper(word[0])) {
      words.insert(to_lower(word.substr(0, word.find('$'))));
    }
  }
  std::string text;
  for (const std::string& word : words) {
    text += (text.empty() ? "" : " ") + word;
  }
  return text;
}

// ---- The man page ----

std::string roff(const std::string& text) {
  return "\\&" + replaced(replaced(text, '\\', "\\e"), '-', "\\-");
}

std::string man_operand(const CommandSummary& command) {
  const std::string operand =
      fmt::format("\\fI{}\\fR{}", command.operand, command.takes_several ? "..." : "");
  return command.operand.empty() ? ""
         : command.needs_operand ? ' ' + operand
                                 : " [" + operand + ']';
}

/// An option that is in `explained` already is only named.
std::string man_section(const CommandSummary& command, std::set<std::string>& explained) {
  std::string page = fmt::format(".SS {}\n{}.\n", command.name, roff(command.help));
  if (!command.operand.empty()) {
    page += fmt::format(".TP\n.I {}\n{}.\n", command.operand, roff(command.operand_help));
  }
  std::string repeated;
  for (const OptionSummary& option : command.options) {
    std::string names;
    for (const std::string& spelling : spellings_of(option)) {
      names += fmt::format("{}\\fB{}\\fR", names.empty() ? "" : ", ", roff(spelling));
    }
    const std::string entry =
        fmt::format(".TP\n{} \\fI{}\\fR\n{}.\n", names, roff(option.value), roff(option.help));
    if (explained.insert(entry).second) {
      page += entry;
    } else {
      repeated += (repeated.empty() ? "" : ", ") + names;
    }
  }
  return repeated.empty() ? page : fmt::format("{}.PP\nAs above: {}.\n", page, repeated);
}

constexpr std::string_view man_start = R"(.TH ANTBASIC 1 "" "AntBASIC )" ANT_VERSION R"("
.nr HY 0
.nh
.ad l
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
.TP
.B ANTBASIC_PASSWORD
A network game's password. Unlike \fB\-\-password\fR, it does not show in the list of processes.
.TP
.B NO_COLOR
If it is not empty, errors have no colour.
.SH FILES
.TP
.I $XDG_STATE_HOME/antbasic/history
The lines typed in the REPL. That folder defaults to \fI\(ti/.local/state\fR.
.SH EXAMPLES
.TP
.B antbasic game.bas \-\-record run.replay
Play, and keep the inputs.
.TP
.B antbasic game.bas \-\-replay run.replay \-\-gif run.gif
Make a GIF of that run, with no window.
.TP
.B antbasic bundle game.bas \-o game
Make one executable of the game and its files.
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
    cases += fmt::format("  {}:*:-*) offer=(-W \"{}$version\") ;;\n", command.name, options);
    if (command.operand != "FILE") {
      cases += fmt::format("  {}:*) offer=(-W '{}') ;;\n", command.name,
                           command.operand.empty() ? "" : help_words());
    }
  }
  return fmt::format(R"(_antbasic() {{
  local word=$2 before=$3 command=run offer=(-f) version= at=$COMP_CWORD commands='{}'
  if ((COMP_CWORD == 1)); then
    version=--version
    offer+=(-W "$commands")
  elif [[ " $commands" == *" ${{COMP_WORDS[1]}} "* ]]; then
    command=${{COMP_WORDS[1]}}
  fi
  # Bash makes words of the = and the : in --join=HOST:PORT.
  [[ ${{COMP_WORDS[at]}} == : || $before == : ]] && return
  [[ $before == = ]] && before=${{COMP_WORDS[at - 2]}}
  # What follows -- is for the program.
  [[ " ${{COMP_WORDS[*]:0:at}} " == *' -- '* ]] && command=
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
        const char* joint = !value.empty() && spelling.starts_with("--") ? "=" : "";
        cases += " \\\n  " + shell_word(fmt::format("*{}{}[{}]{}", spelling, joint, help, value));
      }
    }
    if (!command.operand.empty()) {
      cases += fmt::format(" \\\n  '*:{}:{}'", command.operand,
                           command.operand == "FILE" ? "_files" : '(' + help_words() + ')');
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef antbasic
local command=run
local -a commands=({})
if ((CURRENT == 2)); then
  [[ $PREFIX == -* ]] && commands=('--version:Print the version')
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
  std::string names;
  std::string script;
  for (const CommandSummary& command : commands) {
    names += ' ' + command.name;
    script += fmt::format("complete -c antbasic -n __fish_is_first_arg -a {} -d {}\n", command.name,
                          shell_word(command.help));
    const std::string start =
        fmt::format("complete -c antbasic -n '__antbasic_is {}'", command.name);
    if (command.operand != "FILE") {
      script += fmt::format("{} -f -a '{}'\n", start, command.operand.empty() ? "" : help_words());
    }
    for (const OptionSummary& option : command.options) {
      const std::string words =
          option.value == "DIR" ? "(__fish_complete_directories)" : choices_of(option);
      const std::string value = option.value.empty() ? ""
                                : takes_file(option) ? " -r"
                                                     : " -x -a " + shell_word(words);
      script += fmt::format("{}{} -l {}{} -d {}\n", start,
                            option.short_name.empty() ? "" : " -s " + option.short_name,
                            option.long_name, value, shell_word(option.help));
    }
  }
  return fmt::format(R"(function __antbasic_is
    set -l words (commandline -opc)
    contains -- "$words[2]"{} || set words antbasic run
    test $words[2] = $argv[1]
end
complete -c antbasic -n __fish_is_first_arg -l version -d 'Print the version'
{})",
                     names, script);
}

} // namespace

std::string man_page() {
  std::string synopsis;
  std::string sections;
  std::set<std::string> explained;
  for (const CommandSummary& command : summarise_commands()) {
    synopsis += fmt::format("\\fBantbasic {}\\fR{} [\\fIOPTION\\fR...]\n", command.name,
                            man_operand(command));
    sections += man_section(command, explained);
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
