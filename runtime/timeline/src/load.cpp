// Reads a timeline from JSON, which a tool or a person may have written.
#include "timeline/json.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "file_format.hpp"
#include "stage/stage.hpp"
#include "steps.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace ant::timeline {

namespace {

using Json = nlohmann::json;

struct Fault {
  std::string path;
  std::string cause;
};

/// A value in the document, and the way to it.
struct Node {
  const Json* json = nullptr;
  std::string path;

  [[noreturn]] void refuse(std::string cause) const { throw Fault{path, std::move(cause)}; }

  void expect(bool is_right, std::string_view wanted) const {
    if (!is_right) {
      refuse(fmt::format("expected {}, not {}", wanted,
                         json->is_structured() ? fmt::format("an {}", json->type_name())
                                               : json->dump()));
    }
  }

  [[nodiscard]] const std::string& text() const {
    expect(json->is_string(), "a string");
    return json->get_ref<const std::string&>();
  }

  [[nodiscard]] double number() const {
    expect(json->is_number(), "a number");
    return json->get<double>();
  }

  [[nodiscard]] bool flag() const {
    expect(json->is_boolean(), "true or false");
    return json->get<bool>();
  }

  /// Puts this path on any error from `work`.
  template <typename Work> auto blame(Work work) const {
    try {
      return work();
    } catch (const RuntimeError& error) {
      refuse(error.what());
    }
  }
};

/// The members of an object, by key in lower case. Each is taken once, so the rest are mistakes.
class Members {
public:
  explicit Members(const Node& object) : object_(object) {
    object.expect(object.json->is_object(), "an object");
    for (const auto& [key, value] : object.json->items()) {
      const Node member{&value, object.path + '.' + key};
      if (!rest_.emplace(to_lower(key), member).second) {
        member.refuse("this key is given twice");
      }
    }
  }

  std::optional<Node> take(std::string_view key) {
    asked_.push_back(key);
    auto member = rest_.extract(std::string(key));
    return member ? std::optional(std::move(member.mapped())) : std::nullopt;
  }

  Node require(std::string_view key) {
    std::optional<Node> member = take(key);
    if (!member) {
      for (const auto& [other, node] : rest_) {
        if (closest_match(other, {&key, 1})) {
          refuse_key(other, node);
        }
      }
      object_.refuse(fmt::format("\"{}\" is missing", key));
    }
    return std::move(*member);
  }

  [[nodiscard]] const std::map<std::string, Node>& rest() const { return rest_; }
  [[nodiscard]] std::string hint(std::string_view key) const { return did_you_mean(key, asked_); }

  void expect_no_more() const {
    if (!rest_.empty()) {
      refuse_key(rest_.begin()->first, rest_.begin()->second);
    }
  }

private:
  [[noreturn]] void refuse_key(std::string_view key, const Node& member) const {
    member.refuse("unknown key" + hint(key));
  }

  Node object_;
  std::map<std::string, Node> rest_;
  std::vector<std::string_view> asked_;
};

class Reader {
public:
  explicit Reader(const stage::Stage& stage)
      : stage_(stage), names_(target_names(stage.registry())) {}

  LayoutPtr document(const Node& root) {
    if (root.json->is_array()) {
      return steps(root, {}, 1);
    }
    root.expect(root.json->is_object(), "an object with \"steps\", or an array of steps");
    Members members(root);
    if (const std::optional<Node> format = members.take("format")) {
      format->expect(equal_ignoring_case(format->text(), format_name), "\"antbasic-timeline\"");
    }
    if (const std::optional<Node> version = members.take("version")) {
      if (version->number() > format_version) {
        version->refuse(fmt::format("version {} needs a newer AntBASIC; this one reads up to {}",
                                    version->number(), format_version));
      }
      version->expect(version->number() == format_version, "1");
    }
    members.take("comment");
    LayoutPtr layout = content(members, 1);
    members.expect_no_more();
    return layout;
  }

private:
  LayoutPtr content(Members& members, int depth) {
    const std::optional<Node> owner = members.take("owner");
    return steps(members.require("steps"), owner ? target(*owner) : TargetId(), depth);
  }

  LayoutPtr steps(const Node& list, TargetId owner, int depth) {
    list.expect(list.json->is_array(), "an array of steps");
    if (depth > max_nesting) {
      list.refuse(fmt::format("timelines can be nested at most {} deep", max_nesting));
    }
    Builder builder;
    builder.set_owner(owner);
    std::size_t index = 0;
    for (const Json& element : *list.json) {
      const Node node{&element, fmt::format("{}[{}]", list.path, index++)};
      Members members(node);
      members.take("comment");
      if (const std::optional<Node> at = members.take("at")) {
        builder.begin_at(time(*at));
      } else {
        builder.begin_after();
      }
      node.blame([&] { builder.add(step(node, members, depth)); });
    }
    return builder.finish();
  }

  Step step(const Node& node, Members& members, int depth) {
    const Node action = members.require("action");
    const std::string kind = to_lower(action.text());
    Step made;
    if (kind == "wait") {
      made = Gap{time(members.require("duration"))};
    } else if (kind == "mark") {
      made = Mark{members.require("name").text()};
    } else if (kind == "emit") {
      const std::optional<Node> value = members.take("value");
      made = Emit{stage::SharedText(members.require("name").text()),
                  value ? event_value(*value) : stage::Value()};
    } else if (kind == "play") {
      made = nest(members, depth);
    } else {
      return act(node, action, members);
    }
    members.expect_no_more();
    return made;
  }

  Nest nest(Members& members, int depth) {
    Nest made{content(members, depth + 1), one_tick, repeat(members)};
    if (const std::optional<Node> speed = members.take("speed")) {
      made.speed = speed->blame([&] { return speed_from(speed->number()); });
      speed->expect(made.speed > 0, "a speed above zero");
    }
    return made;
  }

  /// Whatever keys a step does not use itself are for the system that supplies its action.
  Act act(const Node& node, const Node& action, Members& members) {
    stage::SavedAction saved{to_lower(action.text())};
    const std::optional<Node> name = members.take("target");
    const std::optional<Node> duration = members.take("duration");
    Act made{.repeat = repeat(members)};
    if (const std::optional<Node> onward = members.take("onward")) {
      made.repeat.onward = onward->flag();
    }
    if (const std::optional<Node> ease = members.take("ease")) {
      made.easing = ease->text();
      ease->blame([&] { easing_of(made); });
    }
    for (const auto& [key, member] : members.rest()) {
      if (!member.json->is_object()) {
        saved.fields.push_back(field("", key, member));
        continue;
      }
      const Members group(member);
      for (const auto& [inner_key, inner] : group.rest()) {
        saved.fields.push_back(field(key, inner_key, inner));
      }
    }

    made.action = load_action(node, saved, members);
    if (!made.action) {
      static constexpr std::array<std::string_view, 7> kinds{"tween", "draw", "set", "wait",
                                                             "emit",  "mark", "play"};
      action.refuse(
          fmt::format("unknown action \"{}\"{}", action.text(), did_you_mean(saved.kind, kinds)));
    }
    made.target = target(name ? *name : members.require("target"));
    if (saved.kind != "set") {
      made.length = time(duration ? *duration : members.require("duration"));
    } else if (duration) {
      duration->expect(time(*duration) == 0, "0, since a \"set\" has no length");
    }
    return made;
  }

  [[nodiscard]] stage::ActionPtr load_action(const Node& node, const stage::SavedAction& saved,
                                             const Members& members) const {
    try {
      return stage_.load_action(saved);
    } catch (const stage::BadField& bad) {
      std::string path = node.path;
      for (const std::string& key : {bad.field.group, bad.field.key}) {
        path += key.empty() ? "" : '.' + key;
      }
      const std::string hint = bad.field.group.empty() ? members.hint(bad.field.key) : "";
      throw Fault{path, hint.empty() || bad.field.key.empty() ? bad.cause : "unknown key" + hint};
    }
  }

  static stage::ActionField field(const std::string& group, const std::string& key,
                                  const Node& node) {
    if (node.json->is_boolean()) {
      return {group, key, node.flag() ? -1.0 : 0.0, true};
    }
    return {group, key, plain_value(node)};
  }

  static stage::Value plain_value(const Node& node) {
    node.expect(node.json->is_number() || node.json->is_string(), "a number or a string");
    return node.json->is_number() ? stage::Value(node.number()) : stage::SharedText(node.text());
  }

  [[nodiscard]] stage::Value event_value(const Node& node) const {
    if (!node.json->is_object()) {
      return field("", "", node).value;
    }
    Members members(node);
    const Node name = members.require("target");
    members.expect_no_more();
    return name.text().empty() ? TargetId() : target(name);
  }

  static Repeat repeat(Members& members) {
    const std::optional<Node> loop = members.take("loop");
    const std::optional<Node> yoyo = members.take("yoyo");
    Repeat made{.yoyo = yoyo && yoyo->flag()};
    made.passes = made.yoyo ? 2 : 1;
    if (loop && loop->json->is_boolean()) {
      made.passes = loop->flag() ? Repeat::endless : made.passes;
    } else if (loop) {
      const double passes = loop->json->is_number() ? loop->number() : 0;
      loop->expect(passes >= 1 && passes <= 0x1p53 && passes == std::floor(passes),
                   "a whole number of passes from 1, or true for no end");
      made.passes = static_cast<std::int64_t>(passes);
    }
    return made;
  }

  [[nodiscard]] Time time(const Node& node) const {
    node.expect(node.json->is_number() && node.number() >= 0, "a number of seconds, 0 or more");
    return from_seconds(node.number(), stage_.settings().rate);
  }

  [[nodiscard]] TargetId target(const Node& node) const {
    if (const auto exact = names_.find(node.text()); exact != names_.end()) {
      return exact->second;
    }
    // A name usually comes from a variable, in which case does not matter.
    std::vector<std::string_view> known;
    for (const auto& [name, id] : names_) {
      if (equal_ignoring_case(name, node.text())) {
        return id;
      }
      known.push_back(name);
    }
    node.refuse(
        fmt::format("no target is named \"{}\"{}", node.text(), did_you_mean(node.text(), known)));
  }

  const stage::Stage& stage_;
  TargetNames names_;
};

/// The library's message, without its own prefix and position.
std::string cause_of(const Json::exception& error) {
  std::string_view message = error.what();
  message.remove_prefix(message.find("] ") + 2);
  if (message.starts_with("parse error")) {
    message.remove_prefix(message.find(": ") + 2);
  }
  // It quotes what it last read, which may be long, and need not be UTF-8.
  constexpr std::size_t longest = 200;
  return encode_utf8(decode_utf8(message.substr(0, longest)));
}

} // namespace

LayoutPtr from_json(const stage::Stage& stage, std::string_view text, std::string_view file) {
  try {
    const Json document = Json::parse(text, nullptr, /*allow_exceptions=*/true,
                                      /*ignore_comments=*/true);
    return Reader(stage).document({&document, "$"});
  } catch (const Fault& fault) {
    fail(ErrorCode::IllegalFunctionCall, "{}: {}: {}", file, fault.path, fault.cause);
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte > 0 ? error.byte - 1 : 0);
    fail(ErrorCode::IllegalFunctionCall, "{}: line {}: {}", file,
         1 + std::count(before.begin(), before.end(), '\n'), cause_of(error));
  } catch (const Json::exception& error) {
    fail(ErrorCode::IllegalFunctionCall, "{}: {}", file, cause_of(error));
  }
}

} // namespace ant::timeline
