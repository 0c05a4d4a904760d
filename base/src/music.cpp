#include "base/music.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace ant {
namespace {

constexpr int highest_octave = 6;
constexpr int highest_note = 84;
constexpr int shortest_length = 64;

/// `note` counts semitones from the C of octave 0, and can be -1. As on a PC, O2 A is 440 Hz.
double frequency_of(int note) {
  static constexpr std::array<double, 12> octave_below{
      32.70319566257483,  34.64782887210901,  36.70809598967594, 38.890872965260115,
      41.20344461410875,  43.653528929125486, 46.24930283895430, 48.999429497718666,
      51.913087197493142, 55.000000000000000, 58.27047018976124, 61.735412657015510};
  const int semitones = note + 12;
  return octave_below.at(semitones % 12) * (1 << (semitones / 12));
}

[[noreturn]] void bad_music(std::size_t offset, std::string_view reason) {
  throw NotationError("music", offset, reason);
}

class MusicReader {
public:
  MusicReader(std::string_view text, const MusicStyle& start) : style(start), text_(text) {
    if (const std::size_t dollar = text.find('$'); dollar != std::string_view::npos) {
      bad_music(dollar, "music cannot name a variable; add it to the string with +");
    }
    while (peek() != end) {
      command_place_ = at_++;
      obey(to_upper(text_[command_place_]));
    }
  }

  MusicStyle style;
  std::vector<Tone> tones;

private:
  static constexpr int end = -1;

  void obey(char command) {
    switch (command) {
    case 'O': style.octave = number("O needs an octave", 0, highest_octave); break;
    case '>': style.octave = std::min(style.octave + 1, highest_octave); break;
    case '<': style.octave = std::max(style.octave - 1, 0); break;
    case 'L': style.length = number("L needs a length", 1, shortest_length); break;
    case 'T': style.tempo = number("T needs a tempo", 32, 255); break;
    case 'V': style.volume = number("V needs a volume", 0, 100) / 100.0; break;
    case 'M': set_mode(); break;
    case 'N': {
      const int note = number("N needs a note", 0, highest_note);
      add(note == 0 ? 0 : frequency_of(note - 1), style.length);
      break;
    }
    case 'P':
    case 'R': add(0, length_or(style.length, "a rest needs a length")); break;
    case 'X': // VARPTR$ has put the substring right here.
    case ';':
    case '|': break;
    default: add_note(command);
    }
  }

  void add_note(char letter) {
    static constexpr std::array semitones{9, 11, 0, 2, 4, 5, 7};
    if (letter < 'A' || letter > 'G') {
      refuse_command();
    }
    int note = style.octave * 12 + semitones.at(letter - 'A');
    note += take('#') || take('+') ? 1 : (take('-') ? -1 : 0);
    const int length = length_or(style.length, "a note needs a length");
    add(frequency_of(note), length == 0 ? style.length : length);
  }

  [[noreturn]] void refuse_command() const {
    std::size_t next = command_place_;
    const char32_t code = next_code_point(text_, next);
    const std::string shown = code < ' ' ? fmt::format("CHR$({})", static_cast<int>(code))
                                         : '\'' + encode_utf8({&code, 1}) + '\'';
    bad_music(command_place_,
              fmt::format("{} is not a note from A to G or a music command", shown));
  }

  void set_mode() {
    if (take('F')) {
      style.background = false;
    } else if (take('B')) {
      style.background = true;
    } else if (take('N')) {
      style.fill = MusicStyle().fill;
    } else if (take('L')) {
      style.fill = 1;
    } else if (take('S')) {
      style.fill = 3.0 / 4;
    } else {
      bad_music(command_place_, "M needs N, L, S, F or B after it");
    }
  }

  /// A length of 0 adds nothing.
  void add(double frequency, int length) {
    double beats = 1;
    for (double extra = 0.5; take('.'); extra /= 2) {
      beats += extra;
    }
    if (tones.size() == max_tones) {
      bad_music(command_place_, fmt::format("music can have at most {} notes", max_tones));
    }
    if (length != 0) {
      tones.push_back({frequency, beats * 240 / (length * style.tempo), style.fill, style.volume});
    }
  }

  int length_or(int usual, std::string_view need) {
    return is_digit_next() || peek() == '=' ? number(need, 0, shortest_length) : usual;
  }

  int number(std::string_view need, int least, int most) {
    take('=');
    const bool has_digits = is_digit_next();
    const std::size_t place = has_digits ? at_ : command_place_;
    int value = 0;
    while (is_digit_next()) {
      value = std::min(value * 10 + (text_[at_++] - '0'), most + 1);
    }
    if (!has_digits || value < least || value > most) {
      const bool is_length = most == shortest_length;
      bad_music(place, fmt::format("{} from {} to {}", need, is_length ? 1 : least, most));
    }
    return value;
  }

  /// Spaces count nowhere, so that "O" + STR$(n) works.
  int peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_ < text_.size() ? static_cast<unsigned char>(to_upper(text_[at_])) : end;
  }

  bool is_digit_next() { return peek() >= '0' && peek() <= '9'; }

  bool take(char wanted) {
    const bool found = peek() == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t command_place_ = 0;
};

} // namespace

std::vector<Tone> read_music(std::string_view text, MusicStyle& style) {
  MusicReader reader(text, style);
  style = reader.style;
  return std::move(reader.tones);
}

} // namespace ant
