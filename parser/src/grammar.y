/* The grammar of one statement. The lexer's filter has already cut the line into statements and
   decided which words are keywords; blocks.cpp fits headers and ends together afterwards. */

%require "3.6"
%expect 0
%define api.pure full
%define api.token.prefix {T_}
%define api.location.type {Place}
%define parse.error custom
%locations
%param {Builder& b}

%code top {
#include "builder.hpp"

#include <algorithm>
#include <array>

using namespace ant::parser;
using Role = Piece::Role;
using Separator = PrintStmt::Separator;
using Join = ChainStmt::Join;

/// A Span without a constructor, so that Bison's stack of them costs nothing to set up.
struct Place {
  std::uint32_t begin;
  std::uint32_t end;

  operator Span() const { return {begin, end}; }
};

#define YYLLOC_DEFAULT(current, rhs, count)                                                        \
  (current) = Place{(count) > 0 ? (rhs)[1].begin : (rhs)[0].end, (rhs)[count].end}

// The stack never grows. Running out of it is how a run of signs or NOTs is refused.
#define YYINITDEPTH (5 * max_nesting)
#define YYMAXDEPTH YYINITDEPTH
}

%union {
  const Token* token;
  const Expr* expr;
  const Stmt* stmt;
  Mark mark;
  bool flag;
  std::uint32_t letters;
  AssignOp assign;
  BinaryOp binary;
  BlockKind block;
  Construct construct;
  Separator separator;
  Suffix suffix;
}

%code {
static int yylex(YYSTYPE* value, Place* place, Builder& b);

static void yyerror(const Place*, Builder& b, const char*) {
  b.reject_depth();
}
}

%token <token> Name Member Number String TextPart DataItem QuotedDataItem Label JumpNumber Command
  CallName FieldName Handled Event Metacommand Rename View
%token EndOfStatement Invalid TextBegin TextEnd LeftParen RightParen LeftBrace RightBrace Comma
  Semicolon Colon Hash PlusEqual MinusEqual StarEqual SlashEqual
%token Data Dim Else ElseIf End For Gosub Goto If Let Next On Print Rem Return Step Then To Using
  Wend While
%token At Call Case Common Const Continue Declare Def DefDbl DefInt DefLng DefSng DefStr Do Draw
  EndIf Erase Exit Field Function Get Include Input Line Loop Lset Open Option Play Property Put
  Read Redim Restore Resume Rset Scene Select Shared Stage Start Static Stop Sub Swap System Target
  Template Tween Type Wait With Write
%token As ByVal Each Ease Error Facing In Is Key Onward Preserve Speed Ticks Until Yoyo

%left Imp
%left Eqv
%left Xor
%left Or OrElse
%left And AndAlso
%precedence Not
%left Equal NotEqual Less LessEqual Greater GreaterEqual
%left Plus Minus
%left Mod
%left Backslash
%left Star Slash
%precedence SIGN
%left Caret

%type <expr> expr primary place text call_argument argument duration file channel
  print_file position record_length loop_variable step_size guard initial_value status
%type <stmt> step simple control declaration io stage
%type <mark> exprs places call_arguments some_call_arguments arguments text_parts names labels
  bounds declarators constants settings clauses tests print_items print_list
  data_items field_items links arrays
%type <flag> jump loop_test stay is_static shared preserve prompt_end input target record
%type <token> label
%type <letters> letters letter_range
%type <assign> assign
%type <binary> comparison
%type <block> loop_kind exit_kind procedure_kind
%type <construct> ended
%type <separator> separator
%type <suffix> def_type

%%

statement: piece EndOfStatement ;

piece
  : links                  { b.add(b.chain(@$, nullptr, false, $1)); }
  | With links             { b.add(b.chain(@$, nullptr, true, $2)); }
  | At duration links      { b.add(b.chain(@$, $2, false, $3)); }
  | declaration            { b.add($1); }
  | Label                  { b.add(b.make<LabelStmt>(@$, b.label(*$1))); }
  | Metacommand            { b.metacommand(*$1); }
  | Include String         { b.piece.role = Role::Include; }
  | soft_keys
  | for_loop
  | block_part
  ;

/* These only label the function keys on a PC's bottom line, so they are dropped. */
soft_keys
  : Key On
  | Key Name { if (!$2->name().is("LIST")) { b.require_word(*$2, "OFF"); } }
  | Key expr Comma expr
  ;

/* ---- Blocks ---- */

block_part
  : If expr Then           { b.open(Construct::If, nullptr); b.piece.condition = $2; }
  | ElseIf expr Then       { b.piece.role = Role::ElseIf; b.piece.condition = $2; }
  | Else                   { b.piece.role = Role::Else; }
  | Select Case expr       { b.open(Construct::Select, b.make<SelectStmt>(@$, $3)); }
  | Case tests             { b.piece.role = Role::Case; b.piece.tests = b.tests.take($2); }
  | Case Else              { b.piece.role = Role::Case; }
  | While expr             { b.open(Construct::While, b.loop(@$, BlockKind::While, $2, false)); }
  | Do                     { b.open(Construct::Do, b.loop(@$, BlockKind::Do, nullptr, false)); }
  | Do loop_test expr      { b.open(Construct::Do, b.loop(@$, BlockKind::Do, $3, $2)); }
  | Loop                   { b.close(Construct::Do); }
  | Loop loop_test expr    { b.close(Construct::Do); b.piece.until = $2; b.piece.condition = $3; }
  | Wend                   { b.close(Construct::While); }
  | EndIf                  { b.close(Construct::If); }
  | End ended              { b.close($2); }
  | Type Name              { b.open(Construct::Type, b.make<TypeStmt>(@$, $2->name())); }
  | field_name dimensions type
    { b.piece.role = Role::Field; b.piece.field = b.declarators.pop(); }
  | procedure_kind signature is_static
    { b.open($1 == BlockKind::Sub ? Construct::Sub : Construct::Function,
             b.make<ProcedureStmt>(@$, b.signature($1), $3)); }
  | Def signature
    { b.open(Construct::Def, b.make<ProcedureStmt>(@$, b.signature(BlockKind::Def), false)); }
  | Scene signature
    { b.open(Construct::Scene, b.make<SceneStmt>(@$, b.signature(BlockKind::Scene))); }
  | On Handled arguments guard
    { b.open(Construct::Handler, b.handler(@$, $2, $3, $4)); }
  | On Event event_parameter guard
    { const Mark name = b.exprs.add(b.make<StringExpr>(@2, $2->text));
      b.open(Construct::Handler, b.handler(@$, nullptr, name, $4)); }
  ;

ended
  : If       { $$ = Construct::If; }
  | Select   { $$ = Construct::Select; }
  | Type     { $$ = Construct::Type; }
  | Sub      { $$ = Construct::Sub; }
  | Function { $$ = Construct::Function; }
  | Def      { $$ = Construct::Def; }
  | Scene    { $$ = Construct::Scene; }
  | On       { $$ = Construct::Handler; }
  ;

loop_test: While { $$ = false; } | Until { $$ = true; } ;
guard: %empty { $$ = nullptr; } | While expr { $$ = $2; } ;
event_parameter: %empty | Comma declared_name type ;

tests: test { $$ = b.tests.mark() - 1; } | tests Comma test ;
test
  : expr               { b.tests.add({BinaryOp::Equal, $1, nullptr}); }
  | expr To expr       { b.tests.add({BinaryOp::Equal, $1, $3}); }
  | comparison expr    { b.tests.add({$1, $2, nullptr}); }
  | Is comparison expr { b.tests.add({$2, $3, nullptr}); }
  ;
comparison
  : Equal        { $$ = BinaryOp::Equal; }
  | NotEqual     { $$ = BinaryOp::NotEqual; }
  | Less         { $$ = BinaryOp::Less; }
  | LessEqual    { $$ = BinaryOp::LessEqual; }
  | Greater      { $$ = BinaryOp::Greater; }
  | GreaterEqual { $$ = BinaryOp::GreaterEqual; }
  ;

for_loop
  : For loop_variable Equal expr To expr step_size
    { b.add(b.make<ForStmt>(@$, $2, b.declarators.pop().type, $4, $6, $7)); }
  | For Each loop_variable In expr { b.add(b.make<ForEachStmt>(@$, $3, $5)); }
  | Next { b.add(b.make<NextStmt>(@$)); }
  | Next names
    { for (const Name& name : b.names.take($2)) {
        b.add(b.make<NextStmt>(b.piece.statements.empty() ? Span(@$) : name.span, name));
      } }
  ;
loop_variable: declared_name type { $$ = b.make<NameExpr>(@1, b.declarators.top().name); } ;
step_size: %empty { $$ = nullptr; } | Step expr { $$ = $2; } ;

/* ---- Declarations ---- */

declaration
  : Dim shared declarators
    { $$ = b.make<DimStmt>(@$, DimStmt::Keyword::Dim, $2, false, b.declarators.take($3)); }
  | Redim preserve shared declarators
    { $$ = b.make<DimStmt>(@$, DimStmt::Keyword::Redim, $3, $2, b.declarators.take($4)); }
  | Common shared common_block declarators
    { $$ = b.make<DimStmt>(@$, DimStmt::Keyword::Common, $2, false, b.declarators.take($4)); }
  | Static declarators
    { $$ = b.make<DimStmt>(@$, DimStmt::Keyword::Static, false, false, b.declarators.take($2)); }
  | Shared declarators
    { $$ = b.make<DimStmt>(@$, DimStmt::Keyword::Shared, false, false, b.declarators.take($2)); }
  | Const constants      { $$ = b.make<ConstStmt>(@$, b.declarators.take($2)); }
  | Property declarators { $$ = b.make<PropertyStmt>(@$, b.declarators.take($2)); }
  | def_type letters     { $$ = b.make<DefTypeStmt>(@$, $1, $2); }
  | Option Name          { $$ = b.option(@$, *$2, nullptr); }
  | Option Name Number   { $$ = b.option(@$, *$2, $3); }
  | Declare procedure_kind signature { $$ = b.make<DeclareStmt>(@$, b.signature($2)); }
  | Def signature Equal expr         { $$ = b.single_line_def(@$, $4); }
  | Data data_items      { $$ = b.make<DataStmt>(@$, b.data_items.take($2)); }
  ;

shared: %empty { $$ = false; } | Shared { $$ = true; } ;
preserve: %empty { $$ = false; } | Preserve { $$ = true; } ;
is_static: %empty { $$ = false; } | Static { $$ = true; } ;
common_block: %empty | Slash Name Slash ;
procedure_kind: Sub { $$ = BlockKind::Sub; } | Function { $$ = BlockKind::Function; } ;

/* Each part fills in the declarator that its name has put on the pile. */
declared_name: Name { b.current_declarator = b.declarators.add({$1->name()}); } ;
field_name: FieldName { b.current_declarator = b.declarators.add({$1->name()}); } ;
dimensions
  : %empty
  | LeftParen RightParen { b.declarators.top().is_array = true; }
  | LeftParen bounds RightParen
    { b.declarators.top().is_array = true; b.declarators.top().bounds = b.bounds.take($2); }
  ;
bounds: bound { $$ = b.bounds.mark() - 1; } | bounds Comma bound ;
bound: expr { b.bounds.add({nullptr, $1}); } | expr To expr { b.bounds.add({$1, $3}); } ;
type
  : %empty
  | As Name              { b.set_type(*$2, nullptr); }
  | As Name Star primary { b.set_type(*$2, $4); }
  ;
initial_value: %empty { $$ = nullptr; } | Equal expr { $$ = $2; } ;

declarators: declarator { $$ = b.declarators.mark() - 1; } | declarators Comma declarator ;
declarator: declared_name dimensions type initial_value { b.declarators.top().value = $4; } ;
constants: constant { $$ = b.declarators.mark() - 1; } | constants Comma constant ;
constant: declared_name type Equal expr { b.declarators.top().value = $4; } ;

signature: declared_name parameter_list type ;
parameter_list
  : %empty
  | LeftParen RightParen
  | LeftParen parameters RightParen { b.current_declarator = 0; }
  ;
parameters: parameter | parameters Comma parameter ;
parameter
  : declared_name dimensions type
  | ByVal declared_name dimensions type { b.declarators.top().by_value = true; }
  ;

def_type
  : DefInt { $$ = Suffix::Integer; }
  | DefLng { $$ = Suffix::Long; }
  | DefSng { $$ = Suffix::Single; }
  | DefDbl { $$ = Suffix::Double; }
  | DefStr { $$ = Suffix::String; }
  ;
letters: letter_range | letters Comma letter_range { $$ = $1 | $3; } ;
letter_range: Name { $$ = b.letters(*$1, *$1); } | Name Minus Name { $$ = b.letters(*$1, *$3); } ;

data_items: data_item { $$ = b.data_items.mark() - 1; } | data_items Comma data_item ;
data_item
  : DataItem       { b.data_items.add({$1->text, false, @1}); }
  | QuotedDataItem { b.data_items.add({$1->text, true, @1}); }
  ;

/* ---- Statements that can be steps ---- */

links
  : step            { $$ = b.links.add({Join::Then, $1}); }
  | links Then step { b.links.add({Join::Then, $3}); }
  | links With step { b.links.add({Join::With, $3}); }
  ;
step: simple | control | io | stage ;

simple
  : place assign expr     { $$ = b.make<AssignStmt>(@$, $1, $2, $3); }
  | Let place assign expr { $$ = b.make<AssignStmt>(@$, $2, $3, $4); }
  | Command arguments     { $$ = b.command(@$, *$1, $2); }
  | CallName LeftParen arguments RightParen  { $$ = b.command(@$, *$1, $3); }
  | Call Name LeftParen arguments RightParen { $$ = b.command(@$, *$2, $4); }
  | Call Name              { $$ = b.command(@$, *$2, b.exprs.mark()); }
  | Rename expr As expr    { const Mark old = b.exprs.add($2); b.exprs.add($4);
                             $$ = b.command(@$, *$1, old); }
  | View Print             { $$ = b.command(@$, *$1, b.exprs.mark()); }
  | View Print expr To expr { const Mark top = b.exprs.add($3); b.exprs.add($5);
                             $$ = b.command(@$, *$1, top); }
  | Swap place Comma place { $$ = b.make<SwapStmt>(@$, $2, $4); }
  | Erase arrays           { $$ = b.make<EraseStmt>(@$, b.names.take($2)); }
  ;

assign
  : Equal      { $$ = AssignOp::Set; }
  | PlusEqual  { $$ = AssignOp::Add; }
  | MinusEqual { $$ = AssignOp::Subtract; }
  | StarEqual  { $$ = AssignOp::Multiply; }
  | SlashEqual { $$ = AssignOp::Divide; }
  ;
names: Name { $$ = b.names.add($1->name()); } | names Comma Name { b.names.add($3->name()); } ;
arrays
  : Name empty_parens              { $$ = b.names.add($1->name()); }
  | arrays Comma Name empty_parens { b.names.add($3->name()); }
  ;
empty_parens: %empty | LeftParen RightParen ;

arguments: argument { $$ = b.exprs.add($1); } | arguments Comma argument { b.exprs.add($3); } ;
argument
  : %empty       { $$ = b.make<OmittedExpr>(@$); }
  | duration
  | Hash expr    { $$ = b.make<FileNumberExpr>(@$, $2); }
  | expr To expr { $$ = b.make<RangeExpr>(@$, $1, $3); }
  ;
duration: expr | expr Ticks { $$ = b.make<TicksExpr>(@$, $1); } ;

control
  : jump label   { $$ = b.make<GotoStmt>(@$, $1, b.label(*$2)); }
  | JumpNumber   { $$ = b.make<GotoStmt>(@$, false, b.label(*$1)); }
  | On expr jump labels { $$ = b.make<OnGotoStmt>(@$, $3, $2, b.labels.take($4)); }
  | On Error Goto label
    { const Label target = b.label(*$4);
      $$ = target.number == 0 ? b.make<OnErrorStmt>(@$, OnErrorStmt::Action::Disable)
                              : b.make<OnErrorStmt>(@$, OnErrorStmt::Action::Goto, target); }
  | On Error Resume Next { $$ = b.make<OnErrorStmt>(@$, OnErrorStmt::Action::ResumeNext); }
  | Resume       { $$ = b.make<ResumeStmt>(@$, ResumeStmt::Where::Same); }
  | Resume Next  { $$ = b.make<ResumeStmt>(@$, ResumeStmt::Where::Next); }
  | Resume label
    { const Label target = b.label(*$2);
      $$ = target.number == 0 ? b.make<ResumeStmt>(@$, ResumeStmt::Where::Same)
                              : b.make<ResumeStmt>(@$, ResumeStmt::Where::Label, target); }
  | Return       { $$ = b.returning(@$, nullptr); }
  | Return expr  { $$ = b.returning(@$, $2); }
  | Exit exit_kind     { $$ = b.make<ExitStmt>(@$, $2); }
  | Continue           { $$ = b.make<ContinueStmt>(@$, true); }
  | Continue loop_kind { $$ = b.make<ContinueStmt>(@$, false, $2); }
  | Stop         { $$ = b.make<EndStmt>(@$); }
  | End status   { $$ = b.make<EndStmt>(@$, $2); }
  | System status { $$ = b.make<EndStmt>(@$, $2); }
  ;

status: %empty { $$ = nullptr; } | expr ;
jump: Goto { $$ = false; } | Gosub { $$ = true; } ;
label: Number | Name ;
labels
  : label              { $$ = b.labels.add(b.label(*$1)); }
  | labels Comma label { b.labels.add(b.label(*$3)); }
  ;
loop_kind
  : For   { $$ = BlockKind::For; }
  | Do    { $$ = BlockKind::Do; }
  | While { $$ = BlockKind::While; }
  ;
exit_kind
  : loop_kind
  | procedure_kind
  | Select { $$ = BlockKind::Select; }
  | Def    { $$ = BlockKind::Def; }
  | Scene  { $$ = BlockKind::Scene; }
  | On     { $$ = BlockKind::Handler; }
  ;

io
  : Print print_file print_items { $$ = b.print(@$, $2, nullptr, $3); }
  | Print Hash expr              { $$ = b.print(@$, $3, nullptr, b.print_items.mark()); }
  | Print print_file print_list Using expr separator print_items
    { $$ = b.print(@$, $2, $5, $7);
      if ($3 != $7) {
        b.add(b.print(@$, $2, nullptr, $3));
      } }
  | Write               { $$ = b.make<WriteStmt>(@$); }
  | Write exprs         { $$ = b.make<WriteStmt>(@$, nullptr, b.exprs.take($2)); }
  | Write Hash expr     { $$ = b.make<WriteStmt>(@$, $3); }
  | Write channel       { $$ = b.make<WriteStmt>(@$, $2); }
  | Write channel exprs { $$ = b.make<WriteStmt>(@$, $2, b.exprs.take($3)); }
  | input channel places
    { $$ = b.make<InputStmt>(@$, $1, false, false, $2, nullptr, b.exprs.take($3)); }
  | input stay places                 { $$ = b.input(@$, $1, $2, nullptr, false, $3); }
  | input stay text prompt_end places { $$ = b.input(@$, $1, $2, $3, $4, $5); }
  | Read places   { $$ = b.make<ReadStmt>(@$, b.exprs.take($2)); }
  | Restore       { $$ = b.make<RestoreStmt>(@$); }
  | Restore label { $$ = b.make<RestoreStmt>(@$, b.label(*$2)); }
  | Open expr open_mode open_words As file record_length
    { $$ = b.make<OpenStmt>(@$, $2, b.open_mode, nullptr, $6, $7); }
  | Open expr Comma file Comma expr position
    { $$ = b.make<OpenStmt>(@$, $6, OpenStmt::Mode::Random, $2, $4, $7); }
  | record file position             { $$ = b.make<RecordStmt>(@$, $1, $2, $3); }
  | record file Comma Comma place    { $$ = b.make<RecordStmt>(@$, $1, $2, nullptr, $5); }
  | record file Comma expr Comma place { $$ = b.make<RecordStmt>(@$, $1, $2, $4, $6); }
  | Field file field_items { $$ = b.make<FieldStmt>(@$, $2, b.field_items.take($3)); }
  | Lset place Equal expr  { $$ = b.make<JustifyStmt>(@$, false, $2, $4); }
  | Rset place Equal expr  { $$ = b.make<JustifyStmt>(@$, true, $2, $4); }
  ;

file: expr | Hash expr { $$ = $2; } ;
channel: Hash expr Comma { $$ = $2; } ;
print_file: %empty { $$ = nullptr; } | channel ;
position: %empty { $$ = nullptr; } | Comma expr { $$ = $2; } ;
record: Get { $$ = false; } | Put { $$ = true; } ;
input: Input { $$ = false; } | Line Input { $$ = true; } ;
stay: %empty { $$ = false; } | Semicolon { $$ = true; } ;
prompt_end: %empty { $$ = false; } | Semicolon { $$ = false; } | Comma { $$ = true; } ;
separator: Semicolon { $$ = Separator::Semicolon; } | Comma { $$ = Separator::Comma; } ;

print_items: print_list | print_list expr { b.print_items.add({$2, Separator::None}); } ;
print_list
  : %empty                    { $$ = b.print_items.mark(); }
  | print_list separator      { b.print_items.add({nullptr, $2}); }
  | print_list expr separator { b.print_items.add({$2, $3}); }
  ;

open_mode: %empty { b.open_mode = OpenStmt::Mode::Random; } | For Name { b.set_open_word(*$2, true); } ;
open_words: %empty | open_words Name { b.set_open_word(*$2, false); } ;
record_length: %empty { $$ = nullptr; } | Name Equal expr { b.require_word(*$1, "LEN"); $$ = $3; } ;
field_items
  : Comma expr As place             { $$ = b.field_items.add({$2, $4}); }
  | field_items Comma expr As place { b.field_items.add({$3, $5}); }
  ;

stage
  : target place Equal expr { $$ = b.make<TargetStmt>(@$, $1, $2, $4); }
  | target place Equal expr Comma settings
    { $$ = b.make<TargetStmt>(@$, $1, $2, $4, b.settings.take($6)); }
  | Stage settings { $$ = b.make<StageStmt>(@$, b.settings.take($2)); }
  | Draw expr clauses { $$ = b.make<DrawStmt>(@$, nullptr, $2, b.clauses.take($3)); }
  | Draw expr Comma expr clauses { $$ = b.make<DrawStmt>(@$, $2, $4, b.clauses.take($5)); }
  | Tween expr Comma settings clauses
    { $$ = b.make<TweenStmt>(@$, $2, b.settings.take($4), b.clauses.take($5)); }
  | Play expr clauses { $$ = b.make<PlayStmt>(@$, $2, b.clauses.take($3)); }
  | Wait              { $$ = b.make<WaitStmt>(@$, WaitStmt::Form::NextTick); }
  | Wait duration     { $$ = b.make<WaitStmt>(@$, WaitStmt::Form::Duration, $2); }
  | Wait For expr     { $$ = b.make<WaitStmt>(@$, WaitStmt::Form::For, $3); }
  | Wait For Key expr { $$ = b.make<WaitStmt>(@$, WaitStmt::Form::ForKey, $4); }
  | Wait For Key expr Comma expr { $$ = b.make<WaitStmt>(@$, WaitStmt::Form::ForKey, $4, $6); }
  | Wait Until expr   { $$ = b.make<WaitStmt>(@$, WaitStmt::Form::Until, $3); }
  | Start Name        { $$ = b.make<StartStmt>(@$, $2->name()); }
  | Start Name LeftParen call_arguments RightParen
    { $$ = b.make<StartStmt>(@$, $2->name(), b.exprs.take($4)); }
  ;

target: Target { $$ = false; } | Template { $$ = true; } ;
settings: setting { $$ = b.settings.mark() - 1; } | settings Comma setting ;
setting
  : Name assign expr         { b.settings.add({$1->name(), $2, nullptr, $3}); }
  | Name assign expr To expr { b.settings.add({$1->name(), $2, $3, $5}); }
  ;
clauses
  : %empty               { $$ = b.clauses.mark(); }
  | clauses For duration { b.add_clause($1, Clause::Kind::For, {@2.begin, @3.end}, $3); }
  | clauses Speed expr   { b.add_clause($1, Clause::Kind::Speed, {@2.begin, @3.end}, $3); }
  | clauses Ease expr    { b.add_clause($1, Clause::Kind::Ease, {@2.begin, @3.end}, $3); }
  | clauses Loop expr    { b.add_clause($1, Clause::Kind::Loop, {@2.begin, @3.end}, $3); }
  | clauses Loop         { b.add_clause($1, Clause::Kind::Loop, @2, nullptr); }
  | clauses Yoyo         { b.add_clause($1, Clause::Kind::Yoyo, @2, nullptr); }
  | clauses Onward       { b.add_clause($1, Clause::Kind::Onward, @2, nullptr); }
  | clauses Facing       { b.add_clause($1, Clause::Kind::Facing, @2, nullptr); }
  ;

/* ---- Expressions ---- */

expr
  : primary
  | Minus expr %prec SIGN  { $$ = b.unary(@$, UnaryOp::Negate, $2); }
  | Plus expr %prec SIGN   { $$ = b.unary(@$, UnaryOp::Plus, $2); }
  | Not expr               { $$ = b.unary(@$, UnaryOp::Not, $2); }
  | expr Caret expr        { $$ = b.binary($1, BinaryOp::Power, @2, $3); }
  | expr Star expr         { $$ = b.binary($1, BinaryOp::Multiply, @2, $3); }
  | expr Slash expr        { $$ = b.binary($1, BinaryOp::Divide, @2, $3); }
  | expr Backslash expr    { $$ = b.binary($1, BinaryOp::IntegerDivide, @2, $3); }
  | expr Mod expr          { $$ = b.binary($1, BinaryOp::Mod, @2, $3); }
  | expr Plus expr         { $$ = b.binary($1, BinaryOp::Add, @2, $3); }
  | expr Minus expr        { $$ = b.binary($1, BinaryOp::Subtract, @2, $3); }
  | expr Equal expr        { $$ = b.binary($1, BinaryOp::Equal, @2, $3); }
  | expr NotEqual expr     { $$ = b.binary($1, BinaryOp::NotEqual, @2, $3); }
  | expr Less expr         { $$ = b.binary($1, BinaryOp::Less, @2, $3); }
  | expr LessEqual expr    { $$ = b.binary($1, BinaryOp::LessEqual, @2, $3); }
  | expr Greater expr      { $$ = b.binary($1, BinaryOp::Greater, @2, $3); }
  | expr GreaterEqual expr { $$ = b.binary($1, BinaryOp::GreaterEqual, @2, $3); }
  | expr And expr          { $$ = b.binary($1, BinaryOp::And, @2, $3); }
  | expr AndAlso expr      { $$ = b.binary($1, BinaryOp::AndAlso, @2, $3); }
  | expr Or expr           { $$ = b.binary($1, BinaryOp::Or, @2, $3); }
  | expr OrElse expr       { $$ = b.binary($1, BinaryOp::OrElse, @2, $3); }
  | expr Xor expr          { $$ = b.binary($1, BinaryOp::Xor, @2, $3); }
  | expr Eqv expr          { $$ = b.binary($1, BinaryOp::Eqv, @2, $3); }
  | expr Imp expr          { $$ = b.binary($1, BinaryOp::Imp, @2, $3); }
  ;

primary
  : place
  | text
  | Number                    { $$ = b.number(*$1); }
  | LeftParen expr RightParen { $$ = b.make<ParenExpr>(@$, $2); }
  ;

place
  : Name                                      { $$ = b.variable(*$1); }
  | place Member                              { $$ = b.member($1, *$2); }
  | place LeftParen call_arguments RightParen { $$ = b.call(@$, $1, $3); }
  ;

text
  : String                       { $$ = b.make<StringExpr>(@$, $1->text); }
  | TextBegin text_parts TextEnd { $$ = b.make<InterpolationExpr>(@$, b.exprs.take($2)); }
  ;
text_parts
  : %empty                               { $$ = b.exprs.mark(); }
  | text_parts TextPart                  { b.exprs.add(b.make<StringExpr>(@2, $2->text)); }
  | text_parts LeftBrace expr RightBrace { b.exprs.add($3); }
  ;

call_arguments: %empty { $$ = b.exprs.mark(); } | some_call_arguments ;
some_call_arguments
  : call_argument                           { $$ = b.exprs.add($1); }
  | some_call_arguments Comma call_argument { b.exprs.add($3); }
  ;
call_argument: expr | Hash expr { $$ = b.make<FileNumberExpr>(@$, $2); } ;
exprs: expr { $$ = b.exprs.add($1); } | exprs separator expr { b.exprs.add($3); } ;
places: place { $$ = b.exprs.add($1); } | places Comma place { b.exprs.add($3); } ;

%%

#define ANT_BISON_TOKEN(kind, text) T_##kind,
static constexpr std::array bison_tokens{ANT_TOKENS(ANT_BISON_TOKEN)};

static int yylex(YYSTYPE* value, Place* place, Builder& b) {
  if (b.is_exhausted()) {
    return T_YYEOF;
  }
  const Token& token = b.next_token();
  value->token = &token;
  *place = {token.span.begin, token.span.end};
  return bison_tokens[static_cast<std::size_t>(token.kind)];
}

static int yyreport_syntax_error(const yypcontext_t* context, Builder& b) {
  std::array<yysymbol_kind_t, YYNTOKENS> symbols{};
  const int count = yypcontext_expected_tokens(context, symbols.data(), YYNTOKENS);
  std::vector<TokenKind> expected;
  for (std::size_t kind = 0; kind < bison_tokens.size(); ++kind) {
    const auto end = symbols.begin() + count;
    if (std::find(symbols.begin(), end, YYTRANSLATE(bison_tokens[kind])) != end) {
      expected.push_back(static_cast<TokenKind>(kind));
    }
  }
  b.reject(expected);
  return 0;
}

bool ant::parser::run_grammar(Builder& builder) {
  return yyparse(builder) == 0;
}
