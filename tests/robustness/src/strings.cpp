// Targets whose input is a string in one of the little languages.
#include "targets.hpp"
#include "trial.hpp"

#include "base/easing.hpp"
#include "base/music.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "core/print_using.hpp"

#include <cmath>
#include <limits>

namespace ant::fuzz {
namespace {

/// A run costs a hundred times what parsing does, so only some of the strings that parse get one.
bool deserves_a_run(std::string_view input) {
  return input.size() % 4 == 0;
}

} // namespace

void draw(std::string_view input) {
  if (!is_valid_utf8(input)) {
    return; // No program's string is.
  }
  if (const std::optional<Easing> easing = Easing::parse(input)) {
    expect(std::isfinite((*easing)(0.3)), "an easing gives a number");
  }
  if (const std::optional<Rgb> color = parse_color(input)) {
    expect(parse_color(format_color(*color)) == color, "a colour reads back");
  }
  try {
    const Path path(input);
    for (const double progress : {-0.5, 0.0, 0.37, 1.0, 1.5}) {
      const Vec2 at = path.position_at(progress);
      expect(std::isfinite(at.x + at.y + path.heading_at(progress)), "a path stays finite");
    }
  } catch (const NotationError& error) {
    expect(error.offset() <= input.size(), "a mistake lies within its path");
    return;
  }
  static const bytecode::Module program = must_compile(R"(
    TARGET walker = CIRCLE(5), pen = "red"
    DRAW walker, COMMAND$ FOR 4 TICKS FACING YOYO
    DRAW COMMAND$
    TARGET figure = POLYGON(COMMAND$), spin = 100
    ON COLLIDE walker, figure: PRINT CONTACT.depth: END ON
    WAIT FOR walker: END)");
  if (deserves_a_run(input)) {
    run_briefly(program, {.command = std::string(input)});
  }
}

void music(std::string_view input) {
  if (!is_valid_utf8(input)) {
    return;
  }
  try {
    MusicStyle style;
    for (const Tone& tone : read_music(input, style)) {
      expect(std::isfinite(tone.frequency + tone.seconds) && tone.seconds > 0,
             "a tone has a length");
    }
  } catch (const NotationError& error) {
    expect(error.offset() <= input.size(), "a mistake lies within its string");
    return;
  }
  static const bytecode::Module program = must_compile(R"(
    SCENE tune: PLAY COMMAND$: END SCENE
    PLAY "MB" + COMMAND$: PLAY tune: WAIT: PLAY COMMAND$: END)");
  if (deserves_a_run(input)) {
    run_briefly(program, {.command = std::string(input)});
  }
}

// The first eight bytes are a value, and the rest is the format.
void print_using(std::string_view input) {
  std::uint64_t bits = 0;
  if (input.size() < sizeof bits || !is_valid_utf8(input.substr(sizeof bits))) {
    return;
  }
  input.copy(reinterpret_cast<char*>(&bits), sizeof bits);
  const std::u32string text = decode_utf8(input.substr(sizeof bits));
  std::size_t position = 0;
  const auto put = [&](auto value) {
    try {
      stdlib::core::UsingFormat format(vm::Text(text), position);
      format.put(value);
      position = format.position();
      expect(position <= text.size(), "the position stays within the format");
    } catch (const RuntimeError&) {
      // The field is for another type, or there is none.
    }
  };
  put(std::bit_cast<double>(bits));
  put(vm::Text(text));
  put(std::bit_cast<std::int64_t>(bits));
  put(vm::Text());
  put(std::numeric_limits<std::int64_t>::min());
  put(-9.995);
}

} // namespace ant::fuzz
