// The lowering of each input and output statement onto the library's `@` builtins.
#pragma once

#include "lowering.hpp"

namespace ant::compiler::io {

// print.cpp
void lower_print(Routine& routine, const parser::PrintStmt& stmt);
void lower_write(Routine& routine, const parser::WriteStmt& stmt);

// input.cpp
void lower_input(Routine& routine, const parser::InputStmt& stmt);
void lower_read(Routine& routine, const parser::ReadStmt& stmt);
void lower_restore(Routine& routine, const parser::RestoreStmt& stmt);
/// Joins the DATA of these statements, which are the piece's in source order, to what there is.
void collect_data(Routine& main, std::span<const Stmt* const> data_and_labels);

// records.cpp
void lower_record(Routine& routine, const parser::RecordStmt& stmt);
/// `LSET record = source` copies the bytes of one type of record over another.
void overlay_record(Routine& routine, const Place& record, const Expr& source);
/// Runs the code that `body` emits for each index from `first` up to, but not including, `end`.
void emit_counted_loop(Routine& routine, Value first, Value end,
                       const std::function<void(Value index)>& body);

// fields.cpp
/// Saves before a PUT, or reloads after a GET, every variable that FIELD has tied to the record.
void exchange_fields(Routine& routine, Value file, bool is_put);
void lower_field(Routine& routine, const parser::FieldStmt& stmt);
void lower_justify(Routine& routine, const parser::JustifyStmt& stmt);
/// Notes the variables of a FIELD, as a GET or LSET may stand before it in the text.
void collect_fields(Program& program, const parser::Signature* procedure,
                    const parser::FieldStmt& stmt);

// io.cpp
/// A file's number, with or without `#`, that later code cannot change.
Value lower_file_number(Routine& routine, const Expr& expr);
/// Reports a place that holds anything else.
bool require_string(Routine& routine, const Place& place, std::string_view statement);
/// The member of a family of builtins, such as "@READ_", that gives this type.
std::string builtin_for(std::string_view family, TypeId type);

} // namespace ant::compiler::io
