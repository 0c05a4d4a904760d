// `antbasic lsp`: the Language Server Protocol's messages, to and from JSON.
//
// One thread does everything. Diagnostics wait until no message does, so fast typing in a large
// file is checked once.
#include "base/text.hpp"
#include "commands.hpp"
#include "lexer/token.hpp"
#include "lsp/channel.hpp"
#include "lsp/cursor.hpp"
#include "lsp/tokens.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace ant::cli::lsp {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, line, character)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Range, start, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, uri, range)

namespace {

using compiler::Definition;
using Json = nlohmann::json;
using Kind = Definition::Kind;

enum class Fault : int {
  Parse = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  NotInitialized = -32002,
  RequestFailed = -32803,
};

struct Refusal {
  Fault fault;
  std::string message;
};

/// The protocol's SymbolKind and CompletionItemKind.
struct Icons {
  int symbol;
  int completion;
};

Icons icons_of(Kind kind) {
  switch (kind) {
  case Kind::Constant: return {14, 21};
  case Kind::Procedure: return {12, 3};
  case Kind::Scene: return {6, 2};
  case Kind::Handler: return {24, 23};
  case Kind::Type: return {23, 22};
  case Kind::Field: return {8, 5};
  case Kind::Property: return {7, 10};
  case Kind::Label: return {20, 18};
  default: return {13, 6};
  }
}

constexpr int keyword_completion = 14;
constexpr int incremental_sync = 2;

/// An editor's text may hold half of a surrogate pair, which JSON's parser refuses. U+FFFD is as
/// long, so positions stay right.
void mend_surrogates(std::string& json) {
  const auto unit_at = [&](std::size_t at) {
    unsigned unit = 0;
    if (at + 6 <= json.size() && json.compare(at, 2, "\\u") == 0) {
      std::from_chars(&json[at + 2], &json[at + 6], unit, 16);
    }
    return unit & 0xFC00U;
  };
  for (std::size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
    if (unit_at(at) == 0xD800 && unit_at(at + 6) == 0xDC00) {
      at += 6;
    } else if (unit_at(at) == 0xD800 || unit_at(at) == 0xDC00) {
      json.replace(at, 6, "\\uFFFD");
    }
  }
}

void send(Json message) {
  message["jsonrpc"] = "2.0";
  Channel::send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json markdown(const std::string& text) {
  return {{"kind", "markdown"}, {"value", text}};
}

std::string uri_in(const Json& parameters) {
  return parameters.at("textDocument").at("uri");
}

Edit edit_in(const Json& change) {
  constexpr Range everything{{0, 0}, {UINT32_MAX, 0}};
  const bool has_range = change.contains("range") && !change["range"].is_null();
  return {has_range ? change["range"].get<Range>() : everything, change.at("text")};
}

class Server {
public:
  explicit Server(const Options& options) : project_(options) {}

  int run() {
    while (!exiting_) {
      if (!channel_.has_input()) {
        publish_diagnostics();
      }
      std::optional<std::string> content = channel_.receive();
      if (!content) {
        break;
      }
      mend_surrogates(*content);
      take(Json::parse(*content, nullptr, false));
    }
    return state_ == State::ShutDown ? exit_done : exit_failed;
  }

private:
  enum class State : std::uint8_t { New, Serving, ShutDown };

  void take(const Json& message) {
    const bool has_id =
        message.is_object() && message.contains("id") && message["id"].is_primitive();
    const Json id = has_id ? message["id"] : Json();
    Refusal refusal;
    try {
      if (!message.is_object()) {
        throw Refusal{message.is_discarded() ? Fault::Parse : Fault::InvalidRequest,
                      "a message must be a JSON object"};
      }
      if (!message.contains("method")) {
        return; // An answer, though nothing is ever asked.
      }
      const Json none;
      const Json& parameters = message.contains("params") ? message["params"] : none;
      if (has_id) {
        // What the editor has been told then fits the answer.
        publish_diagnostics();
        send({{"id", id}, {"result", answer(message["method"], parameters)}});
      } else {
        notice(message["method"], parameters);
      }
      return;
    } catch (const Refusal& thrown) {
      refusal = thrown;
    } catch (const Json::exception& error) {
      refusal = {Fault::InvalidParams, error.what()};
    } catch (const RuntimeError& error) {
      refusal = {Fault::RequestFailed, error.what()};
    }
    if (has_id || !message.is_object()) {
      send({{"id", id}, {"error", {{"code", refusal.fault}, {"message", refusal.message}}}});
    } else {
      report_error(refusal.message);
    }
  }

  Json answer(const std::string& method, const Json& parameters) {
    using Handler = Json (Server::*)(const Json&);
    constexpr std::pair<std::string_view, Handler> handlers[] = {
        {"initialize", &Server::initialize},
        {"shutdown", &Server::shut_down},
        {"textDocument/hover", &Server::hover},
        {"textDocument/completion", &Server::complete},
        {"completionItem/resolve", &Server::explain_item},
        {"textDocument/definition", &Server::definition},
        {"textDocument/references", &Server::references},
        {"textDocument/documentSymbol", &Server::outline},
        {"textDocument/formatting", &Server::format},
        {"textDocument/semanticTokens/full", &Server::colour},
    };
    if (state_ == State::New && method != "initialize") {
      throw Refusal{Fault::NotInitialized, "initialize must come first"};
    }
    if (state_ == State::ShutDown || (state_ == State::Serving && method == "initialize")) {
      throw Refusal{Fault::InvalidRequest, fmt::format("it is too late for {}", method)};
    }
    for (const auto& [name, handler] : handlers) {
      if (name == method) {
        return (this->*handler)(parameters);
      }
    }
    throw Refusal{Fault::MethodNotFound, fmt::format("{} is not supported", method)};
  }

  void notice(const std::string& method, const Json& parameters) {
    exiting_ = method == "exit";
    if (state_ != State::Serving) {
      return;
    }
    if (method == "textDocument/didOpen") {
      const std::string text = parameters.at("textDocument").at("text");
      edit(parameters).text = text;
    } else if (method == "textDocument/didChange") {
      std::vector<Edit> edits;
      for (const Json& change : parameters.at("contentChanges")) {
        edits.push_back(edit_in(change));
      }
      lsp::apply(edits, edit(parameters).text);
    } else if (method == "textDocument/didClose") {
      project_.close(uri_in(parameters));
      published_.erase(uri_in(parameters));
      publish({{"uri", uri_in(parameters)}, {"diagnostics", Json::array()}});
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      project_.forget_files();
    } else {
      return;
    }
    changed_ = true;
  }

  Document& edit(const Json& parameters) {
    Document& document = project_.edit(uri_in(parameters));
    const Json& named = parameters.at("textDocument");
    if (named.contains("version") && named["version"].is_number()) {
      document.version = named["version"];
    }
    published_.erase(document.uri);
    return document;
  }

  // ---- Diagnostics ----

  static void publish(Json parameters) {
    send({{"method", "textDocument/publishDiagnostics"}, {"params", std::move(parameters)}});
  }

  Json describe(const View& view, const lexer::Diagnostic& diagnostic) {
    Json notes = Json::array();
    for (const lexer::Diagnostic::Note& note : diagnostic.notes) {
      notes.push_back(
          {{"location", project_.place_of(view, note.span)}, {"message", note.message}});
    }
    return {{"range", project_.place_of(view, diagnostic.span).range},
            {"severity", static_cast<int>(diagnostic.severity) + 1},
            {"source", "antbasic"},
            {"message", diagnostic.message + (diagnostic.fix.empty() ? "" : "\n") + diagnostic.fix},
            {"relatedInformation", std::move(notes)}};
  }

  /// For every open document, and every file that one includes.
  void publish_diagnostics() {
    constexpr std::size_t most_in_file = 200;
    if (!std::exchange(changed_, false)) {
      return;
    }
    std::map<std::string, Json> found;
    for (const auto& [path, document] : project_.documents()) {
      found[document.uri] = Json::array();
    }
    for (const auto& [path, document] : project_.documents()) {
      const View view = project_.view(document.uri);
      for (const lexer::Diagnostic& diagnostic : view.analysis.diagnostics.all()) {
        const std::string uri = project_.place_of(view, diagnostic.span).uri;
        if (uri != document.uri && project_.documents().contains(path_of(uri))) {
          continue;
        }
        Json& list = found[uri];
        if (list.size() < most_in_file) {
          Json entry = describe(view, diagnostic);
          if (!std::ranges::contains(list, entry)) {
            list.push_back(std::move(entry));
          }
        }
      }
    }
    for (const auto& [uri, list] : published_) {
      found.try_emplace(uri, Json::array());
    }
    for (auto& [uri, list] : found) {
      if (std::exchange(published_[uri], list) == list) {
        continue;
      }
      Json parameters{{"uri", uri}, {"diagnostics", std::move(list)}};
      const auto open = project_.documents().find(path_of(uri));
      if (open != project_.documents().end() && open->second.uri == uri) {
        parameters["version"] = open->second.version;
      }
      publish(std::move(parameters));
    }
  }

  // ---- Requests ----

  Json initialize(const Json& parameters) {
    if (parameters.contains("rootUri") && parameters["rootUri"].is_string()) {
      project_.add_folder(path_of(parameters["rootUri"].get<std::string>()));
    }
    if (parameters.contains("workspaceFolders")) {
      for (const Json& folder : parameters["workspaceFolders"]) {
        project_.add_folder(path_of(folder.at("uri").get<std::string>()));
      }
    }
    const Json::json_pointer nesting(
        "/capabilities/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport");
    nests_symbols_ = parameters.contains(nesting) && parameters[nesting] == true;
    state_ = State::Serving;
    return {
        {"serverInfo", {{"name", "antbasic"}, {"version", ANT_VERSION}}},
        {"capabilities",
         {{"textDocumentSync", {{"openClose", true}, {"change", incremental_sync}, {"save", true}}},
          {"hoverProvider", true},
          {"completionProvider",
           {{"triggerCharacters", Json::array({"."})}, {"resolveProvider", true}}},
          {"definitionProvider", true},
          {"referencesProvider", true},
          {"documentSymbolProvider", true},
          {"documentFormattingProvider", true},
          {"semanticTokensProvider",
           {{"legend", {{"tokenTypes", token_types}, {"tokenModifiers", token_modifiers}}},
            {"full", true}}}}}};
  }

  Json shut_down(const Json& /*parameters*/) {
    state_ = State::ShutDown;
    return nullptr;
  }

  std::pair<View, Cursor> cursor_in(const Json& parameters) {
    const View view = project_.view(uri_in(parameters));
    return {view, Cursor(view, project_.offset_of(view.file, parameters.at("position")))};
  }

  Json hover(const Json& parameters) {
    const auto [view, cursor] = cursor_in(parameters);
    const std::string text = cursor.explanation();
    return text.empty() ? Json()
                        : Json{{"contents", markdown(text)},
                               {"range", project_.range_of(view, cursor.word())}};
  }

  Json complete(const Json& parameters) {
    const auto [view, cursor] = cursor_in(parameters);
    const lexer::Span typed = cursor.typed();
    const Position here = parameters.at("position");
    const Range range =
        typed.begin == typed.end ? Range{here, here} : project_.range_of(view, typed);
    Json items = Json::array();
    for (const Suggestion& suggestion : cursor.suggestions()) {
      const Definition* own = suggestion.definition;
      const bool is_keyword = lexer::find_keyword(suggestion.label) != lexer::TokenKind::Name;
      Json item{{"label", suggestion.label},
                {"sortText", (own != nullptr ? "0" : "1") + to_upper(suggestion.label)},
                {"textEdit", {{"range", range}, {"newText", suggestion.label}}}};
      if (own != nullptr) {
        item["kind"] = icons_of(own->kind).completion;
        item["detail"] = own->declaration;
      } else {
        item["kind"] = suggestion.is_member ? icons_of(Kind::Property).completion
                       : is_keyword         ? keyword_completion
                                            : icons_of(Kind::Procedure).completion;
      }
      items.push_back(std::move(item));
    }
    return {{"isIncomplete", typed.begin != typed.end}, {"items", std::move(items)}};
  }

  Json explain_item(const Json& parameters) {
    Json item = parameters;
    const bool is_member = item.value("kind", 0) == icons_of(Kind::Property).completion;
    const std::string text = explain_word(item.at("label").get<std::string>(), is_member);
    if (!item.contains("detail") && !text.empty()) {
      item["documentation"] = markdown(text);
    }
    return item;
  }

  Json definition(const Json& parameters) {
    const auto [view, cursor] = cursor_in(parameters);
    const Definition* found = cursor.definition();
    const lexer::Span span = found != nullptr ? found->name : cursor.included_file();
    return span ? Json(project_.place_of(view, span)) : Json();
  }

  Json references(const Json& parameters) {
    const auto [view, cursor] = cursor_in(parameters);
    const bool with_definition = parameters.at("context").value("includeDeclaration", true);
    const Definition* found = cursor.definition();
    Json places = Json::array();
    for (const lexer::Span span : cursor.references()) {
      if (with_definition || span != found->name) {
        places.push_back(project_.place_of(view, span));
      }
    }
    return places;
  }

  Json outline(const Json& parameters) {
    const View view = project_.view(uri_in(parameters));
    const std::vector<Definition>& all = view.analysis.index.definitions;
    const auto name_of = [&](const Definition& each) {
      return view.analysis.context.sources.text(each.name);
    };
    std::map<std::uint32_t, const Definition*> in_order;
    for (const Definition& each : all) {
      const bool is_line_number =
          each.kind == Kind::Label && name_of(each)[0] <= '9' && name_of(each)[0] >= '0';
      if (view.holds(each.name) && each.kind != Kind::Parameter && !is_line_number) {
        in_order[each.name.begin] = &each;
      }
    }
    Json symbols = Json::array();
    std::map<const Definition*, std::size_t> places;
    for (const auto& [offset, each] : in_order) {
      const Definition* parent = each->parent ? &all[*each->parent] : nullptr;
      Json symbol{{"name", name_of(*each)}, {"kind", icons_of(each->kind).symbol}};
      if (nests_symbols_) {
        symbol["detail"] = each->declaration;
        symbol["range"] = project_.range_of(view, each->extent);
        symbol["selectionRange"] = project_.range_of(view, each->name);
      } else {
        symbol["location"] = project_.place_of(view, each->extent);
        symbol["containerName"] = parent != nullptr ? name_of(*parent) : "";
      }
      if (nests_symbols_ && places.contains(parent)) {
        symbols[places[parent]]["children"].push_back(std::move(symbol));
      } else {
        places[each] = symbols.size();
        symbols.push_back(std::move(symbol));
      }
    }
    return symbols;
  }

  Json format(const Json& parameters) {
    Json edits = Json::array();
    for (const Edit& each : project_.format(uri_in(parameters))) {
      edits.push_back({{"range", each.range}, {"newText", each.text}});
    }
    return edits;
  }

  Json colour(const Json& parameters) {
    return {{"data", semantic_tokens(project_, project_.view(uri_in(parameters)))}};
  }

  Channel channel_;
  Project project_;
  State state_ = State::New;
  bool exiting_ = false;
  bool changed_ = false; ///< Since diagnostics were last published.
  bool nests_symbols_ = false;
  std::map<std::string, Json> published_; ///< By URI.
};

} // namespace
} // namespace ant::cli::lsp

namespace ant::cli {

int serve_editor(const Options& options) {
  return lsp::Server(options).run();
}

} // namespace ant::cli
