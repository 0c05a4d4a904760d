// The C interface to the stage: input, targets, frames and sound.
#include "audio/audio.hpp"
#include "base/text.hpp"
#include "float_mode.hpp"
#include "instance.hpp"
#include "stage/stage.hpp"
#include "values.hpp"

#include <algorithm>
#include <cmath>

using namespace ant;
using embed::checked_text;
using embed::to_host;
using embed::to_target;

namespace {

input::Player checked_player(int player) {
  if (player < 1 || player > static_cast<int>(input::max_players)) {
    fail(ErrorCode::IllegalFunctionCall, "players go from 1 to {}, not {}", input::max_players,
         player);
  }
  return static_cast<input::Player>(player - 1);
}

double checked_number(double number) {
  if (!std::isfinite(number)) {
    fail(ErrorCode::IllegalFunctionCall, "input must be a finite number, not {}", number);
  }
  return number;
}

/// What `find` knows by that name; otherwise it fails, and suggests one of `names()`.
auto named(const char* name, std::string_view kind, auto find, auto names) {
  const auto found = find(checked_text(name, "the name"));
  if (!found) {
    fail(ErrorCode::IllegalFunctionCall, "there is no {} \"{}\"{}", kind, name,
         did_you_mean(name, names()));
  }
  return *found;
}

PropertyId property_named(const stage::Registry& registry, const char* name) {
  return named(
      name, "property",
      [&](std::string_view text) {
        return registry.find(to_lower(text.substr(0, text.find_first_of("$%"))));
      },
      [&] {
        std::vector<std::string_view> names(registry.property_count());
        for (std::uint32_t index = 0; index < names.size(); ++index) {
          names[index] = registry.info(PropertyId{index}).name;
        }
        return names;
      });
}

} // namespace

bool antbasic_feed_button(AntBasic* basic, int player, const char* name, bool down) {
  return basic->attempt([&] {
    const input::Button button = named(name, "button", input::find_button, input::button_names);
    basic->progress.input.push_back(down ? input::Event::down(button, checked_player(player))
                                         : input::Event::up(button, checked_player(player)));
  });
}

bool antbasic_feed_pointer(AntBasic* basic, int player, double x, double y) {
  return basic->attempt([&] {
    basic->progress.input.push_back(
        input::Event::pointer(checked_number(x), checked_number(y), checked_player(player)));
  });
}

bool antbasic_feed_axis(AntBasic* basic, int player, const char* name, double value) {
  return basic->attempt([&] {
    const input::Axis axis = named(name, "axis", input::find_axis, input::axis_names);
    checked_number(value);
    basic->progress.input.push_back(
        input::Event::moved(axis, axis == input::Axis::Wheel ? value : std::clamp(value, -1.0, 1.0),
                            checked_player(player)));
  });
}

bool antbasic_emit(AntBasic* basic, const char* event, const AntBasicValue* value) {
  return basic->attempt([&] {
    basic->run().writable_stage().bus().raise(
        {.name = stage::SharedText(checked_text(event, "the event's name")),
         .value = value != nullptr ? embed::to_stage(*value) : stage::Value()});
  });
}

AntBasicTarget antbasic_find_target(AntBasic* basic, const char* name) {
  return basic->guarded<AntBasicTarget>(0, [&] {
    return to_host(basic->run().stage().registry().named(checked_text(name, "the name")));
  });
}

size_t antbasic_list_targets(AntBasic* basic, const char* tag, AntBasicTarget* targets,
                             size_t capacity) {
  return basic->guarded<size_t>(0, [&] {
    const stage::Registry& registry = basic->run().stage().registry();
    std::vector<TargetId> tagged;
    if (const auto found = tag != nullptr ? registry.find_tag(tag) : std::nullopt) {
      tagged = registry.tagged(*found);
    }
    size_t count = 0;
    for (const TargetId target : tag != nullptr ? tagged : registry.by_age()) {
      if (registry.alive(target) && count++ < capacity) {
        targets[count - 1] = to_host(target);
      }
    }
    return count;
  });
}

bool antbasic_is_alive(const AntBasic* basic, AntBasicTarget target) {
  const stdlib::Run* run = basic->loaded();
  return run != nullptr && run->stage().registry().alive(to_target(target));
}

bool antbasic_get_property(AntBasic* basic, AntBasicTarget target, const char* property,
                           AntBasicValue* value) {
  return basic->attempt([&] {
    const stage::Stage& stage = basic->run().stage();
    *value = to_host(stage.get(to_target(target), property_named(stage.registry(), property)),
                     basic->property_text);
  });
}

bool antbasic_set_property(AntBasic* basic, AntBasicTarget target, const char* property,
                           AntBasicValue value) {
  return basic->attempt([&] {
    const embed::DefaultFloatMode mode;
    stage::Stage& stage = basic->run().writable_stage();
    stage.set(to_target(target), property_named(stage.registry(), property),
              embed::to_stage(value));
  });
}

bool antbasic_get_numbers(AntBasic* basic, const AntBasicTarget* targets, size_t count,
                          const char* property, double* numbers) {
  return basic->attempt([&] {
    const stage::Stage& stage = basic->run().stage();
    const PropertyId id = property_named(stage.registry(), property);
    if (!is_numeric(stage.registry().info(id).type)) {
      fail(ErrorCode::TypeMismatch, "type mismatch: {} is not a number", property);
    }
    for (size_t at = 0; at < count; ++at) {
      numbers[at] = stage.read(stage.slot_of(to_target(targets[at])), id);
    }
  });
}

const uint32_t* antbasic_render(AntBasic* basic, int width, int height) {
  return basic->guarded<const uint32_t*>(nullptr, [&] {
    if (width < 1 || height < 1 || !host::within_picture_limits(width, height)) {
      fail(ErrorCode::IllegalFunctionCall,
           "a frame cannot be {} by {}: the limits are {} pixels a side and {} in all", width,
           height, host::max_picture_side, host::max_picture_pixels);
    }
    const embed::DefaultFloatMode mode;
    basic->run().stage().draw(basic->draw_list);
    basic->picture.resize({width, height});
    basic->graphics.render(basic->draw_list, basic->picture);
    return basic->picture.pixels.data();
  });
}

bool antbasic_mix(AntBasic* basic, int16_t* samples, size_t frames) {
  static_assert(ANTBASIC_SAMPLE_RATE == audio::sample_rate &&
                sizeof(audio::Frame) == 2 * sizeof(int16_t));
  return basic->attempt([&] {
    const embed::DefaultFloatMode mode;
    basic->mixer.follow(basic->run().stage().system<audio::Audio>(), basic->mixer.position());
    basic->mixer.render({reinterpret_cast<audio::Frame*>(samples), frames});
  });
}
