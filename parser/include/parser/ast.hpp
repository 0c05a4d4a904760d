// The syntax tree. Nodes are plain data in a Context's arena and never change.
//
// The tree records what was written and judges little: whether a statement may stand where it
// does, whether a place can be assigned, and what a word means are the compiler's questions.
// A pointer is never null unless its comment says when. Blocks and expressions nest at most
// `max_nesting` deep, so plain recursion is safe everywhere but down `BinaryExpr::left`.
#pragma once

#include "parser/expressions.hpp"

namespace ant::parser {

constexpr int max_nesting = 200;
constexpr int max_operator_run = 100'000;

// clang-format off
enum class StmtKind : std::uint8_t {
  Error, Label, Assign, Command, Swap, Erase,
  // Control
  If, Select, For, ForEach, Next, Loop, Exit, Continue, Goto, OnGoto, Return, OnError, Resume, End,
  // Declarations
  Dim, Const, Type, DefType, Option, Procedure, Declare,
  // Input and output
  Print, Write, Input, Data, Read, Restore, Open, Record, Field, Justify,
  // The stage
  Target, Property, Stage, Draw, Tween, Play, Wait, Start, Chain, Scene, Handler,
};
// clang-format on

/// A block statement's span covers its header only.
using Stmt = Node<StmtKind>;
using Block = List<const Stmt*>;

// ---- Parts of statements ----

/// A line number or a named label. A number's symbol is its digits without leading zeros.
struct Label {
  Symbol symbol = nullptr; ///< Null where a label is optional and was left out.
  Span span;
  std::int32_t number = -1; ///< -1 for a named label.

  explicit operator bool() const { return symbol != nullptr; }
};

/// What follows `AS`. `TARGET`, `TIMELINE` and `ANY` are Named, as a program's own TYPE wins.
struct TypeRef {
  enum class Kind : std::uint8_t { None, Integer, Long, Single, Double, String, Named };
  Kind kind = Kind::None;
  Name name;                    ///< Set unless None.
  const Expr* length = nullptr; ///< Only for `STRING * n`.
};

struct Bounds {
  const Expr* lower; ///< Null without `TO`.
  const Expr* upper;
};

/// A variable, parameter, field or property being declared. Its name keeps any dots.
struct Declarator {
  Name name;
  bool is_array = false; ///< Parentheses follow the name, with or without bounds.
  bool by_value = false; ///< `BYVAL`, on a parameter.
  List<Bounds> bounds;
  TypeRef type;
  const Expr* value = nullptr; ///< `= value`: always in CONST, perhaps in DIM and PROPERTY.
};

enum class AssignOp : std::uint8_t { Set, Add, Subtract, Multiply, Divide };

/// `name = value`, `name += value` or `name = from TO value`, in TARGET, STAGE and TWEEN.
struct Setting {
  Name name;
  AssignOp op;
  const Expr* from; ///< Null without `TO`.
  const Expr* value;
};

struct Clause {
  enum class Kind : std::uint8_t { For, Speed, Ease, Loop, Yoyo, Onward, Facing };
  Kind kind;
  Span span;
  const Expr* value; ///< Null for YOYO, ONWARD, FACING and a LOOP without a count.
};

// ---- Simple statements ----

/// Stands for a mistake that has been reported. Hardware statements become these too.
struct ErrorStmt : NodeOf<StmtKind::Error> {};

/// A label in front of `ELSE`, `CASE`, `LOOP`, `END SUB` and the like ends the block before it.
struct LabelStmt : NodeOf<StmtKind::Label> {
  Label label;
};

/// Also `MID$(a$, 2) = b$` and `TILE(map, c, r) = n`, whose place is a CallExpr.
struct AssignStmt : NodeOf<StmtKind::Assign> {
  const Expr* place; ///< A NameExpr, MemberExpr or CallExpr.
  AssignOp op;
  const Expr* value;
};

/// `WORD a, b`, `WORD(a, b)` or `CALL WORD(a, b)`: a SUB, or a builtin such as CLS, CLOSE, ERROR,
/// RANDOMIZE, EMIT, MARK, SEEK or `STOP t`. In `WORD (a)` the argument is a ParenExpr.
/// `NAME a AS b` is NAME with two arguments, `VIEW PRINT a TO b` is "VIEW PRINT" with two or none,
/// and `KEY ON` and `KEY OFF` are dropped.
struct CommandStmt : NodeOf<StmtKind::Command> {
  Name word; ///< Keeps any dots.
  Exprs arguments;
};

struct SwapStmt : NodeOf<StmtKind::Swap> {
  const Expr* first;
  const Expr* second;
};

struct EraseStmt : NodeOf<StmtKind::Erase> {
  List<Name> arrays;
};

// ---- Control ----

/// Both forms. `THEN 100` is a block that holds a GotoStmt.
struct IfStmt : NodeOf<StmtKind::If> {
  struct Branch {
    const Expr* condition;
    Block body;
  };
  List<Branch> branches; ///< The IF, then each ELSEIF.
  Block otherwise;
  bool single_line;
};

struct SelectStmt : NodeOf<StmtKind::Select> {
  struct Test {
    BinaryOp op; ///< A comparison: Equal for a plain value or a range.
    const Expr* value;
    const Expr* upper; ///< Null without `TO`.
  };
  struct Case {
    Span span;
    List<Test> tests; ///< Empty for CASE ELSE, which is last.
    Block body;
  };
  const Expr* subject;
  List<Case> cases;
};

/// FOR and NEXT are separate statements, because old listings do not nest them.
struct ForStmt : NodeOf<StmtKind::For> {
  const Expr* variable; ///< A NameExpr, whose name keeps any dots, or an ErrorExpr.
  TypeRef type;         ///< `FOR i AS INTEGER = ...`
  const Expr* first;
  const Expr* last;
  const Expr* step; ///< Null without STEP.
};

struct ForEachStmt : NodeOf<StmtKind::ForEach> {
  const Expr* variable; ///< As in ForStmt.
  const Expr* tag;
};

/// `NEXT i, j` is two of these.
struct NextStmt : NodeOf<StmtKind::Next> {
  Name variable; ///< May be unset.
};

enum class BlockKind : std::uint8_t { For, Do, While, Select, Sub, Function, Def, Scene, Handler };

/// DO ... LOOP and WHILE ... WEND.
struct LoopStmt : NodeOf<StmtKind::Loop> {
  BlockKind block;       ///< Do or While.
  const Expr* condition; ///< Null for an endless loop.
  bool until;
  bool tests_first;
  Block body;
  Span end;
};

struct ExitStmt : NodeOf<StmtKind::Exit> {
  BlockKind block;
};

struct ContinueStmt : NodeOf<StmtKind::Continue> {
  bool innermost;  ///< A bare CONTINUE.
  BlockKind block; ///< Otherwise For, Do or While.
};

struct GotoStmt : NodeOf<StmtKind::Goto> {
  bool is_gosub;
  Label label;
};

struct OnGotoStmt : NodeOf<StmtKind::OnGoto> {
  bool is_gosub;
  const Expr* selector;
  List<Label> labels;
};

struct ReturnStmt : NodeOf<StmtKind::Return> {
  const Expr* value; ///< Null for a bare RETURN.
  Label label;       ///< Also set if `value` is a lone name or line number, and so may be a label.
};

struct OnErrorStmt : NodeOf<StmtKind::OnError> {
  enum class Action : std::uint8_t { Goto, Disable, ResumeNext };
  Action action; ///< `GOTO 0` is Disable.
  Label label;
};

struct ResumeStmt : NodeOf<StmtKind::Resume> {
  enum class Where : std::uint8_t { Same, Next, Label };
  Where where; ///< `RESUME 0` is Same.
  Label label;
};

/// END, SYSTEM and a bare STOP.
struct EndStmt : NodeOf<StmtKind::End> {
  const Expr* status; ///< May be null.
};

// ---- Declarations ----

struct DimStmt : NodeOf<StmtKind::Dim> {
  enum class Keyword : std::uint8_t { Dim, Redim, Static, Shared, Common };
  Keyword keyword;
  bool shared;   ///< `DIM SHARED`, `REDIM SHARED` or `COMMON SHARED`.
  bool preserve; ///< `REDIM PRESERVE`.
  List<Declarator> variables;
};

struct ConstStmt : NodeOf<StmtKind::Const> {
  List<Declarator> constants;
};

struct TypeStmt : NodeOf<StmtKind::Type> {
  Name name;
  List<Declarator> fields;
};

/// DEFINT and its kin.
struct DefTypeStmt : NodeOf<StmtKind::DefType> {
  Suffix type;
  std::uint32_t letters; ///< Bit 0 is A.
};

struct OptionStmt : NodeOf<StmtKind::Option> {
  /// The last two are the comments `$DYNAMIC` and `$STATIC`.
  enum class Option : std::uint8_t { Base0, Base1, Explicit, DynamicArrays, StaticArrays };
  Option option;
};

struct Signature {
  BlockKind block; ///< Sub, Function, Def or Scene.
  Name name;       ///< Keeps any dots. A DEF's starts with FN, even if written `FN A`.
  List<Declarator> parameters;
  TypeRef result;
};

/// SUB, FUNCTION and DEF FN. The body of `DEF FNA(X) = e` is the one statement `FNA = e`.
struct ProcedureStmt : NodeOf<StmtKind::Procedure> {
  Signature signature;
  bool is_static;
  Block body;
  Span end;
};

struct DeclareStmt : NodeOf<StmtKind::Declare> {
  Signature signature;
};

// ---- Input and output. A `file` is the number without its `#`; null means the terminal. ----

struct PrintStmt : NodeOf<StmtKind::Print> {
  enum class Separator : std::uint8_t { None, Semicolon, Comma };
  struct Item {
    const Expr* value;   ///< Null before a lone separator. TAB and SPC are CallExprs.
    Separator separator; ///< What follows. None only on the last; adjacent items get Semicolon.
  };
  const Expr* file;
  const Expr* format; ///< Null without USING.
  List<Item> items;
};

struct WriteStmt : NodeOf<StmtKind::Write> {
  const Expr* file;
  Exprs values;
};

struct InputStmt : NodeOf<StmtKind::Input> {
  bool whole_line; ///< LINE INPUT.
  bool stay;       ///< `INPUT ;` keeps the cursor on the line.
  bool question;   ///< "? " is shown: this is INPUT, and no comma follows a prompt.
  const Expr* file;
  const Expr* prompt; ///< A StringExpr or an InterpolationExpr; may be null.
  Exprs places;
};

struct DataStmt : NodeOf<StmtKind::Data> {
  struct Item {
    std::string_view text; ///< Without its quotes, or else trimmed. May be empty.
    bool quoted;
    Span span;
  };
  List<Item> items;
};

struct ReadStmt : NodeOf<StmtKind::Read> {
  Exprs places;
};

struct RestoreStmt : NodeOf<StmtKind::Restore> {
  Label label; ///< May be unset.
};

/// ACCESS and LOCK clauses are accepted and dropped.
struct OpenStmt : NodeOf<StmtKind::Open> {
  enum class Mode : std::uint8_t { Random, Input, Output, Append, Binary };
  const Expr* path;
  Mode mode;
  const Expr* mode_letter; ///< Null but in the old `OPEN "O", #1, path$`, where it replaces `mode`.
  const Expr* file;
  const Expr* record_length; ///< May be null.
};

/// GET and PUT.
struct RecordStmt : NodeOf<StmtKind::Record> {
  bool is_put;
  const Expr* file;
  const Expr* position; ///< May be null.
  const Expr* place;    ///< May be null.
};

struct FieldStmt : NodeOf<StmtKind::Field> {
  struct Item {
    const Expr* width;
    const Expr* place;
  };
  const Expr* file;
  List<Item> items;
};

/// LSET and RSET.
struct JustifyStmt : NodeOf<StmtKind::Justify> {
  bool right;
  const Expr* place;
  const Expr* value;
};

// ---- The stage ----

/// TARGET and TEMPLATE.
struct TargetStmt : NodeOf<StmtKind::Target> {
  bool is_template;
  const Expr* place;
  const Expr* shape;
  List<Setting> settings;
};

struct PropertyStmt : NodeOf<StmtKind::Property> {
  List<Declarator> properties;
};

struct StageStmt : NodeOf<StmtKind::Stage> {
  List<Setting> settings;
};

/// Any clause may follow DRAW, TWEEN or PLAY, in any order, but none twice.
struct DrawStmt : NodeOf<StmtKind::Draw> {
  const Expr* target; ///< Null for `DRAW path$`.
  const Expr* path;
  List<Clause> clauses;
};

struct TweenStmt : NodeOf<StmtKind::Tween> {
  const Expr* target;
  List<Setting> settings;
  List<Clause> clauses;
};

/// The subject is a timeline, a music string or the name STAGE.
struct PlayStmt : NodeOf<StmtKind::Play> {
  const Expr* subject;
  List<Clause> clauses;
};

struct WaitStmt : NodeOf<StmtKind::Wait> {
  enum class Form : std::uint8_t { NextTick, Duration, For, ForKey, Until };
  Form form;
  const Expr* operand; ///< Null for NextTick.
  const Expr* player;  ///< Only for ForKey, and may be null.
};

struct StartStmt : NodeOf<StmtKind::Start> {
  Name procedure;
  Exprs arguments;
};

/// Simple statements joined by WITH and THEN, or led by WITH or AT. A lone step with neither is
/// not wrapped in a chain, even in a scene.
struct ChainStmt : NodeOf<StmtKind::Chain> {
  enum class Join : std::uint8_t { Then, With };
  struct Link {
    Join join; ///< The first link's is With if the statement starts with WITH, else Then.
    const Stmt* step;
  };
  const Expr* at; ///< Null without AT.
  List<Link> links;
};

struct SceneStmt : NodeOf<StmtKind::Scene> {
  Signature signature;
  Block body;
  Span end;
};

/// `ON word arguments [WHILE guard]` or `ON "event" [, parameter] [WHILE guard]`.
struct HandlerStmt : NodeOf<StmtKind::Handler> {
  Name word;            ///< Unset for an event, whose name is then the one argument.
  Exprs arguments;      ///< ANY is a NameExpr. A faulty header has no word and one ErrorExpr.
  Declarator parameter; ///< Its name is unset if there is none.
  const Expr* guard;    ///< May be null.
  Block body;
  Span end;
};

} // namespace ant::parser
