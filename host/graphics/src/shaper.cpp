#include "shaper.hpp"

#include <fribidi.h>

#include <span>

namespace ant::host {
namespace {

/// Characters that HarfBuzz can shape together.
struct Run {
  unsigned start;
  unsigned end;
  const Font* font;
  hb_script_t script;
  FriBidiLevel level; ///< Odd if it reads from right to left.
};

std::vector<FriBidiLevel> embedding_levels(std::span<const std::uint32_t> line) {
  const auto length = static_cast<FriBidiStrIndex>(line.size());
  std::vector<FriBidiLevel> levels(line.size());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_log2vis(line.data(), length, &direction, nullptr, nullptr, nullptr, levels.data()) ==
      0) {
    throw std::bad_alloc();
  }
  return levels;
}

std::vector<Run> split_into_runs(std::span<const std::uint32_t> line, const Font& font,
                                 const Font& fallback) {
  const std::vector<FriBidiLevel> levels = embedding_levels(line);
  std::vector<Run> runs;
  for (unsigned i = 0; i < line.size(); ++i) {
    const Font* chosen = font.has(line[i]) || !fallback.has(line[i]) ? &font : &fallback;
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), line[i]);
    // Accents, digits and punctuation belong to the script around them.
    if (script == HB_SCRIPT_INHERITED) {
      script = HB_SCRIPT_COMMON;
    }
    Run* last = runs.empty() ? nullptr : &runs.back();
    if (last != nullptr && last->font == chosen && last->level == levels[i] &&
        (script == last->script || script == HB_SCRIPT_COMMON ||
         last->script == HB_SCRIPT_COMMON)) {
      last->end = i + 1;
      last->script = script == HB_SCRIPT_COMMON ? last->script : script;
    } else {
      runs.push_back({i, i + 1, chosen, script, levels[i]});
    }
  }
  return runs;
}

/// Rule L2 of the Unicode bidirectional algorithm.
void put_in_visual_order(std::vector<Run>& runs) {
  int highest = 0;
  for (const Run& run : runs) {
    highest = std::max<int>(highest, run.level);
  }
  for (int level = highest; level > 0; --level) {
    const auto reversed = [level](const Run& run) { return run.level >= level; };
    for (auto end = runs.begin(); end != runs.end();) {
      const auto start = std::find_if(end, runs.end(), reversed);
      end = std::find_if_not(start, runs.end(), reversed);
      std::reverse(start, end);
    }
  }
}

void shape_run(std::span<const std::uint32_t> line, const Run& run, ShapedLine& shaped) {
  const Owned<hb_buffer_t, hb_buffer_destroy> owner(hb_buffer_create());
  hb_buffer_t* buffer = owner.get();
  hb_buffer_add_utf32(buffer, line.data(), static_cast<int>(line.size()), run.start,
                      static_cast<int>(run.end - run.start));
  hb_buffer_set_direction(buffer, run.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
  hb_buffer_set_script(buffer, run.script);
  // The language is left unset: guessing it from the locale would make sizes differ by machine.
  hb_shape(run.font->shaper(), buffer, nullptr, 0);

  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, &count);
  const Font& font = *run.font;
  for (unsigned i = 0; i < count; ++i) {
    const Vec2 position{shaped.width + font.in_ems(positions[i].x_offset),
                        -font.in_ems(positions[i].y_offset)};
    const double advance = font.in_ems(positions[i].x_advance);
    shaped.glyphs.push_back({&font, infos[i].codepoint, infos[i].cluster, position, advance});
    shaped.width += advance;
  }
}

} // namespace

ShapedLine shape_line(std::u32string_view line, const Font& font, const Font& fallback) {
  ShapedLine shaped;
  if (line.empty()) {
    return shaped;
  }
  const std::vector<std::uint32_t> characters(line.begin(), line.end());
  std::vector<Run> runs = split_into_runs(characters, font, fallback);
  put_in_visual_order(runs);
  for (const Run& run : runs) {
    shape_run(characters, run, shaped);
  }
  return shaped;
}

} // namespace ant::host
