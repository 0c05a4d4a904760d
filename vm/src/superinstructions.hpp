// Runs of steps that share one dispatch. Each step keeps its place and its operands, so a jump into
// the middle of a run, or an error there, needs nothing special.
//
// bench/superinstructions writes this file.
#pragma once

// clang-format off
#define ANT_SUPERINSTRUCTIONS(X2, X3) \
  X2(AbsFloat, AddFloatHeld) \
  X2(AbsFloatHeld, AddFloatHeld) \
  X2(AddFloat, AddFloat) \
  X3(AddFloat, AddFloat, Jump) \
  X3(AddFloat, AddFloat, LoadCellFloat) \
  X2(AddFloat, AddFloatHeld) \
  X2(AddFloat, Chr) \
  X2(AddFloat, DivideHeld) \
  X2(AddFloat, EqualInt) \
  X2(AddFloat, IfEqualFloat) \
  X2(AddFloat, IfGreaterHeld) \
  X2(AddFloat, IfLessFloat) \
  X2(AddFloat, Jump) \
  X2(AddFloat, LoadCellFloat) \
  X3(AddFloat, LoadCellFloat, IfEqualInt) \
  X2(AddFloat, LoadFieldFloat) \
  X2(AddFloat, LoadItemFarInt) \
  X2(AddFloat, LoadItemFloat) \
  X2(AddFloat, LoopUpFloat) \
  X2(AddFloat, Move) \
  X2(AddFloat, MultiplyFloat) \
  X2(AddFloat, MultiplyFloatHeld) \
  X2(AddFloat, Remainder) \
  X2(AddFloat, ReturnValue) \
  X2(AddFloat, StoreHeldCellFloat) \
  X2(AddFloat, StoreItemFloat) \
  X2(AddFloat, SubtractFloat) \
  X2(AddFloat, SubtractFloatFar) \
  X2(AddFloat, SubtractFloatHeld) \
  X2(AddFloat, SubtractHeld) \
  X2(AddFloat, Switch) \
  X2(AddFloat, ToIntegerHeld) \
  X2(AddFloat, UnlessEqualFloat) \
  X2(AddFloat, UnlessGreaterHeld) \
  X2(AddFloat, UnlessLessEqualFloat) \
  X2(AddFloat, UnlessLessFloat) \
  X2(AddFloat, UnlessLessHeld) \
  X3(AddFloat, UnlessLessHeld, MultiplyFloat) \
  X2(AddFloatHeld, AbsFloat) \
  X2(AddFloatHeld, AddFloatHeld) \
  X2(AddFloatHeld, DivideByHeld) \
  X2(AddFloatHeld, DivideHeld) \
  X3(AddFloatHeld, DivideHeld, FloorHeld) \
  X2(AddFloatHeld, IfEqualHeld) \
  X2(AddFloatHeld, IfLessEqualHeld) \
  X2(AddFloatHeld, LoopUpFloat) \
  X2(AddFloatHeld, LoopUpInt) \
  X2(AddFloatHeld, Move) \
  X3(AddFloatHeld, Move, AddFloat) \
  X2(AddFloatHeld, MultiplyFloat) \
  X3(AddFloatHeld, MultiplyFloat, MultiplyFloatHeld) \
  X2(AddFloatHeld, MultiplyFloatHeld) \
  X2(AddFloatHeld, MultiplyInt) \
  X2(AddFloatHeld, SetPropertyHeld) \
  X2(AddFloatHeld, SqrtHeld) \
  X3(AddFloatHeld, SqrtHeld, MultiplyFloatHeld) \
  X2(AddFloatHeld, StoreHeldFieldFloat) \
  X3(AddFloatHeld, StoreHeldFieldFloat, LoadFieldFloat) \
  X2(AddFloatHeld, StoreHeldFieldInt) \
  X2(AddFloatHeld, StoreHeldItemFloat) \
  X2(AddFloatHeld, StoreHeldItemInt) \
  X2(AddFloatHeld, SubtractFloatHeld) \
  X2(AddFloatHeld, SubtractFloatHeldFar) \
  X2(AddFloatHeld, SubtractHeld) \
  X2(AddFloatHeld, ToIntegerHeld) \
  X2(AddFloatHeld, UnlessGreaterHeld) \
  X2(AddFloatHeldFar, MoveToFar) \
  X2(AddFloatHeldFar, SetPropertyHeld) \
  X2(AddInt, AddFloatHeld) \
  X2(AddInt, AddInt) \
  X3(AddInt, AddInt, LoadCellInt) \
  X2(AddInt, Chr) \
  X2(AddInt, DivideHeld) \
  X2(AddInt, EqualInt) \
  X2(AddInt, IfEqualInt) \
  X2(AddInt, IfGreaterHeld) \
  X2(AddInt, IfLessInt) \
  X2(AddInt, Jump) \
  X2(AddInt, LoadCellInt) \
  X3(AddInt, LoadCellInt, AddInt) \
  X3(AddInt, LoadCellInt, EqualInt) \
  X2(AddInt, LoadFieldInt) \
  X2(AddInt, LoadItemFarInt) \
  X3(AddInt, LoadItemFarInt, EqualIntFar) \
  X2(AddInt, LoadItemInt) \
  X3(AddInt, LoadItemInt, AddInt) \
  X2(AddInt, LoopUpInt) \
  X2(AddInt, Move) \
  X2(AddInt, MultiplyFloatHeld) \
  X2(AddInt, MultiplyInt) \
  X2(AddInt, Remainder) \
  X3(AddInt, Remainder, LoopUpInt) \
  X2(AddInt, ReturnValue) \
  X2(AddInt, StoreHeldCellInt) \
  X2(AddInt, StoreItemInt) \
  X2(AddInt, SubtractFloatHeld) \
  X2(AddInt, SubtractHeld) \
  X2(AddInt, SubtractInt) \
  X2(AddInt, SubtractIntFar) \
  X2(AddInt, Switch) \
  X2(AddInt, ToIntegerHeld) \
  X2(AddInt, UnlessEqualInt) \
  X2(AddInt, UnlessGreaterHeld) \
  X2(AddInt, UnlessLessEqualInt) \
  X2(AddInt, UnlessLessHeld) \
  X2(AddInt, UnlessLessInt) \
  X2(AddIntFar, LoadItemRefInt) \
  X3(AddIntFar, LoadItemRefInt, IfLessInt) \
  X2(AddIntFar, LoopUpFloat) \
  X2(AddIntFar, LoopUpInt) \
  X2(AddIntFar, MoveToFar) \
  X3(AddIntFar, MoveToFar, Mid) \
  X2(AddIntFar, SubtractFloatFar) \
  X2(AddIntFar, SubtractIntFar) \
  X2(And, IfEqualFloat) \
  X2(And, IfEqualFloatFar) \
  X2(And, IfEqualInt) \
  X2(And, IfEqualIntFar) \
  X2(And, Or) \
  X2(And, SubtractFloat) \
  X2(And, SubtractInt) \
  X3(And, SubtractInt, LoadItemFarInt) \
  X2(Asc, AddFloat) \
  X2(Asc, AddInt) \
  X3(Asc, AddInt, Remainder) \
  X2(Asc, SubtractFloat) \
  X2(Asc, SubtractInt) \
  X2(Asc, ToFloat) \
  X2(Chr, Concat) \
  X2(CompareStrings, IfLessEqualFloat) \
  X2(CompareStrings, IfLessEqualInt) \
  X2(CompareStrings, LessEqualInt) \
  X2(CompareStrings, UnlessLessEqualFloat) \
  X2(CompareStrings, UnlessLessEqualInt) \
  X2(CompareStrings, UnlessLessEqualIntFar) \
  X3(CompareStrings, UnlessLessEqualIntFar, CompareStrings) \
  X2(Concat, LoopUpFloat) \
  X2(Concat, LoopUpInt) \
  X2(CopyAt, Move) \
  X2(DivideHeld, AddFloatHeld) \
  X2(DivideHeld, DivideHeld) \
  X2(DivideHeld, FloorHeld) \
  X3(DivideHeld, FloorHeld, MultiplyFloatHeld) \
  X2(DivideHeld, MultiplyFloatHeld) \
  X2(DivideHeld, SubtractFloatHeld) \
  X2(DivideHeld, SubtractHeld) \
  X2(EqualInt, And) \
  X2(EqualInt, EqualInt) \
  X2(EqualInt, LoadCellFloat) \
  X2(EqualInt, LoadCellInt) \
  X3(EqualInt, LoadCellInt, LessInt) \
  X2(EqualIntFar, AddFloat) \
  X2(EqualIntFar, AddInt) \
  X3(EqualIntFar, AddInt, LoadItemFarInt) \
  X2(EqualIntFar, And) \
  X3(EqualIntFar, And, IfEqualIntFar) \
  X3(EqualIntFar, And, SubtractInt) \
  X2(FindCellInt, LoadAt) \
  X2(FindFieldFarInt, Immediate) \
  X3(FindFieldFarInt, Immediate, Lend) \
  X2(FindFieldFarInt, StoreStringAt) \
  X2(FindFieldInt, CopyAt) \
  X2(FindFieldInt, FindFieldInt) \
  X2(FindFieldRefInt, FindFieldRefInt) \
  X2(FindFieldRefInt, SwapAt) \
  X2(FloorHeld, LoadItemHeld) \
  X2(FloorHeld, MultiplyFloatHeld) \
  X3(FloorHeld, MultiplyFloatHeld, SubtractHeld) \
  X2(GetProperty, AddFloatHeld) \
  X3(GetProperty, AddFloatHeld, SetPropertyHeld) \
  X2(GetProperty, AddFloatHeldFar) \
  X3(GetProperty, AddFloatHeldFar, SetPropertyHeld) \
  X2(GetProperty, GetProperty) \
  X2(GetProperty, IfGreaterHeld) \
  X2(GetProperty, IfGreaterHeldFar) \
  X2(GetProperty, IfLessHeld) \
  X2(GetProperty, IfLessHeldFar) \
  X2(GetProperty, MultiplyFloatHeld) \
  X3(GetProperty, MultiplyFloatHeld, SetPropertyHeld) \
  X2(GetProperty, MultiplyFloatHeldFar) \
  X3(GetProperty, MultiplyFloatHeldFar, SetPropertyHeld) \
  X2(GetProperty, SubtractFloatHeld) \
  X3(GetProperty, SubtractFloatHeld, SetPropertyHeld) \
  X2(GetProperty, SubtractFloatHeldFar) \
  X3(GetProperty, SubtractFloatHeldFar, SetPropertyHeld) \
  X2(GetProperty, UnlessGreaterHeld) \
  X2(GetProperty, UnlessGreaterHeldFar) \
  X2(GetProperty, UnlessLessHeld) \
  X2(GetProperty, UnlessLessHeldFar) \
  X2(IfEqualHeld, Move) \
  X2(IfEqualHeld, UnlessLessHeld) \
  X2(IfEqualString, Call1) \
  X2(IfEqualString, CompareStrings) \
  X2(IfGreaterHeld, Jump) \
  X2(IfLessEqualFloat, FindFieldInt) \
  X2(IfLessEqualFloat, SubtractFloat) \
  X2(IfLessEqualHeld, StoreHeldItemFloat) \
  X2(IfLessEqualHeld, StoreHeldItemInt) \
  X2(IfLessEqualInt, FindFieldInt) \
  X2(IfLessEqualInt, SubtractInt) \
  X2(IfLessFloat, UnlessLessEqualFloat) \
  X2(IfLessInt, UnlessLessEqualInt) \
  X2(Immediate, Immediate) \
  X2(Immediate, Lend) \
  X3(Immediate, Lend, Call2) \
  X2(Lend, Call2) \
  X2(LessInt, And) \
  X3(LessInt, And, IfEqualInt) \
  X2(LoadAt, UnlessEqualFloatFar) \
  X2(LoadAt, UnlessEqualIntFar) \
  X2(LoadCellFloat, AddFloat) \
  X2(LoadCellFloat, EqualInt) \
  X2(LoadCellFloat, IfEqualFloat) \
  X2(LoadCellFloat, IfEqualInt) \
  X2(LoadCellFloat, IfLessFloat) \
  X2(LoadCellFloat, LessInt) \
  X2(LoadCellFloat, LoadCellFloat) \
  X2(LoadCellFloat, LoadFieldFloat) \
  X2(LoadCellFloat, LoadItemFloat) \
  X2(LoadCellFloat, LoopUpFloat) \
  X2(LoadCellFloat, Move) \
  X2(LoadCellFloat, MultiplyFloat) \
  X2(LoadCellFloat, StoreHeldCellFloat) \
  X2(LoadCellFloat, StoreItemFloat) \
  X2(LoadCellFloat, SubtractFloat) \
  X2(LoadCellFloat, UnlessEqualFloat) \
  X2(LoadCellFloat, UnlessLessEqualFloat) \
  X2(LoadCellFloat, UnlessLessFloat) \
  X2(LoadCellInt, AddInt) \
  X3(LoadCellInt, AddInt, AddInt) \
  X3(LoadCellInt, AddInt, LoadCellInt) \
  X3(LoadCellInt, AddInt, UnlessLessInt) \
  X2(LoadCellInt, EqualInt) \
  X3(LoadCellInt, EqualInt, LoadCellInt) \
  X2(LoadCellInt, IfEqualFloat) \
  X2(LoadCellInt, IfEqualInt) \
  X2(LoadCellInt, IfLessInt) \
  X2(LoadCellInt, LessInt) \
  X3(LoadCellInt, LessInt, And) \
  X2(LoadCellInt, LoadCellInt) \
  X3(LoadCellInt, LoadCellInt, UnlessLessInt) \
  X2(LoadCellInt, LoadFieldInt) \
  X2(LoadCellInt, LoadItemInt) \
  X2(LoadCellInt, LoopUpInt) \
  X2(LoadCellInt, Move) \
  X2(LoadCellInt, MultiplyInt) \
  X2(LoadCellInt, StoreHeldCellInt) \
  X2(LoadCellInt, StoreItemInt) \
  X2(LoadCellInt, SubtractInt) \
  X2(LoadCellInt, UnlessEqualInt) \
  X2(LoadCellInt, UnlessLessEqualInt) \
  X2(LoadCellInt, UnlessLessInt) \
  X2(LoadCellRefInt, LoadCellRefInt) \
  X3(LoadCellRefInt, LoadCellRefInt, MultiplyFloatHeld) \
  X2(LoadCellRefInt, MultiplyFloatHeld) \
  X3(LoadCellRefInt, MultiplyFloatHeld, AddFloatHeld) \
  X2(LoadFieldFarInt, UnlessEqualFloatFar) \
  X2(LoadFieldFarInt, UnlessEqualIntFar) \
  X2(LoadFieldFarInt, UnlessLessFloat) \
  X2(LoadFieldFarInt, UnlessLessInt) \
  X2(LoadFieldFloat, AddFloat) \
  X2(LoadFieldFloat, AddFloatHeld) \
  X2(LoadFieldFloat, DivideHeld) \
  X2(LoadFieldFloat, IfEqualFloat) \
  X2(LoadFieldFloat, IfLessEqualFloat) \
  X2(LoadFieldFloat, IfLessFloat) \
  X2(LoadFieldFloat, LoadCellFloat) \
  X2(LoadFieldFloat, LoadFieldFloat) \
  X3(LoadFieldFloat, LoadFieldFloat, MultiplyFloatHeld) \
  X2(LoadFieldFloat, LoadItemFloat) \
  X2(LoadFieldFloat, LoopUpFloat) \
  X2(LoadFieldFloat, Move) \
  X2(LoadFieldFloat, MultiplyFloat) \
  X2(LoadFieldFloat, MultiplyFloatHeld) \
  X3(LoadFieldFloat, MultiplyFloatHeld, AddFloatHeld) \
  X2(LoadFieldFloat, StoreItemFloat) \
  X2(LoadFieldFloat, SubtractFloat) \
  X2(LoadFieldFloat, SubtractFloatHeld) \
  X2(LoadFieldFloat, SubtractHeld) \
  X2(LoadFieldFloat, UnlessEqualFloat) \
  X2(LoadFieldFloat, UnlessLessEqualFloat) \
  X2(LoadFieldFloat, UnlessLessFloat) \
  X2(LoadFieldFloat, UnlessLessHeld) \
  X2(LoadFieldInt, AddFloatHeld) \
  X2(LoadFieldInt, AddInt) \
  X2(LoadFieldInt, DivideHeld) \
  X2(LoadFieldInt, IfEqualInt) \
  X2(LoadFieldInt, IfLessEqualInt) \
  X2(LoadFieldInt, IfLessInt) \
  X2(LoadFieldInt, LoadCellInt) \
  X2(LoadFieldInt, LoadFieldInt) \
  X3(LoadFieldInt, LoadFieldInt, MultiplyFloatHeld) \
  X3(LoadFieldInt, LoadFieldInt, SubtractHeld) \
  X2(LoadFieldInt, LoadItemInt) \
  X2(LoadFieldInt, LoopUpInt) \
  X2(LoadFieldInt, Move) \
  X2(LoadFieldInt, MultiplyFloatHeld) \
  X3(LoadFieldInt, MultiplyFloatHeld, MultiplyFloatHeld) \
  X2(LoadFieldInt, MultiplyInt) \
  X2(LoadFieldInt, StoreItemInt) \
  X2(LoadFieldInt, SubtractFloatHeld) \
  X2(LoadFieldInt, SubtractHeld) \
  X2(LoadFieldInt, SubtractInt) \
  X2(LoadFieldInt, UnlessEqualInt) \
  X2(LoadFieldInt, UnlessLessEqualInt) \
  X2(LoadFieldInt, UnlessLessHeld) \
  X2(LoadFieldInt, UnlessLessInt) \
  X2(LoadItemFarInt, CompareStrings) \
  X2(LoadItemFarInt, EqualIntFar) \
  X3(LoadItemFarInt, EqualIntFar, AddInt) \
  X3(LoadItemFarInt, EqualIntFar, And) \
  X2(LoadItemFarInt, FindFieldFarInt) \
  X3(LoadItemFarInt, FindFieldFarInt, StoreStringAt) \
  X2(LoadItemFarInt, LoadItemFarInt) \
  X2(LoadItemFloat, AddFloat) \
  X2(LoadItemFloat, AddFloatHeld) \
  X2(LoadItemFloat, DivideHeld) \
  X2(LoadItemFloat, IfEqualFloat) \
  X2(LoadItemFloat, IfEqualHeld) \
  X2(LoadItemFloat, IfLessFloat) \
  X2(LoadItemFloat, LoadCellFloat) \
  X2(LoadItemFloat, LoadFieldFloat) \
  X2(LoadItemFloat, LoadItemFloat) \
  X2(LoadItemFloat, LoopUpFloat) \
  X2(LoadItemFloat, Move) \
  X2(LoadItemFloat, MultiplyFloat) \
  X2(LoadItemFloat, MultiplyFloatHeld) \
  X3(LoadItemFloat, MultiplyFloatHeld, AddFloatHeld) \
  X2(LoadItemFloat, StoreHeldItemFloat) \
  X2(LoadItemFloat, StoreItemFloat) \
  X2(LoadItemFloat, SubtractFloat) \
  X2(LoadItemFloat, SubtractFloatHeld) \
  X2(LoadItemFloat, SubtractHeld) \
  X2(LoadItemFloat, ToIntegerHeld) \
  X2(LoadItemFloat, UnlessEqualFloat) \
  X2(LoadItemFloat, UnlessEqualHeld) \
  X2(LoadItemFloat, UnlessLessEqualFloat) \
  X2(LoadItemFloat, UnlessLessFloat) \
  X2(LoadItemHeld, IfEqualHeld) \
  X2(LoadItemHeld, IfLessEqualHeld) \
  X2(LoadItemInt, AddFloatHeld) \
  X2(LoadItemInt, AddInt) \
  X3(LoadItemInt, AddInt, LoadCellInt) \
  X3(LoadItemInt, AddInt, LoadItemInt) \
  X3(LoadItemInt, AddInt, Switch) \
  X2(LoadItemInt, DivideHeld) \
  X2(LoadItemInt, IfEqualHeld) \
  X2(LoadItemInt, IfEqualInt) \
  X2(LoadItemInt, IfLessInt) \
  X2(LoadItemInt, LoadCellInt) \
  X2(LoadItemInt, LoadFieldInt) \
  X2(LoadItemInt, LoadItemInt) \
  X2(LoadItemInt, LoopUpInt) \
  X2(LoadItemInt, Move) \
  X2(LoadItemInt, MultiplyFloatHeld) \
  X2(LoadItemInt, MultiplyInt) \
  X2(LoadItemInt, StoreHeldItemInt) \
  X2(LoadItemInt, StoreItemInt) \
  X2(LoadItemInt, SubtractFloatHeld) \
  X2(LoadItemInt, SubtractHeld) \
  X2(LoadItemInt, SubtractInt) \
  X2(LoadItemInt, ToIntegerHeld) \
  X2(LoadItemInt, UnlessEqualHeld) \
  X2(LoadItemInt, UnlessEqualInt) \
  X2(LoadItemInt, UnlessLessEqualInt) \
  X2(LoadItemInt, UnlessLessInt) \
  X2(LoadItemRefInt, IfLessFloat) \
  X2(LoadItemRefInt, IfLessInt) \
  X2(LoadItemRefInt, UnlessLessFloat) \
  X2(LoadItemRefInt, UnlessLessInt) \
  X2(Mid, Asc) \
  X2(Mid, CompareStrings) \
  X3(Mid, CompareStrings, UnlessLessEqualInt) \
  X2(Mid, IfEqualString) \
  X2(Mid, Mid) \
  X3(Mid, Mid, UnlessEqualString) \
  X2(Mid, UnlessEqualString) \
  X2(Move, AddFloat) \
  X3(Move, AddFloat, AddFloat) \
  X3(Move, AddFloat, UnlessLessHeld) \
  X2(Move, AddInt) \
  X2(Move, DivideHeld) \
  X3(Move, DivideHeld, FloorHeld) \
  X2(Move, IfEqualFloat) \
  X2(Move, IfEqualInt) \
  X2(Move, IfLessEqualFloat) \
  X2(Move, IfLessEqualInt) \
  X2(Move, IfLessFloat) \
  X2(Move, IfLessInt) \
  X2(Move, Jump) \
  X2(Move, LoadCellFloat) \
  X2(Move, LoadCellInt) \
  X2(Move, LoadFieldFloat) \
  X2(Move, LoadFieldInt) \
  X2(Move, LoadItemFloat) \
  X2(Move, LoadItemInt) \
  X2(Move, LoopUpFloat) \
  X2(Move, LoopUpInt) \
  X2(Move, Move) \
  X2(Move, MultiplyFloat) \
  X2(Move, MultiplyInt) \
  X2(Move, StoreCellFloat) \
  X2(Move, StoreCellInt) \
  X2(Move, StoreItemFloat) \
  X2(Move, StoreItemInt) \
  X2(Move, SubtractFloat) \
  X2(Move, SubtractInt) \
  X2(Move, UnlessEqualFloat) \
  X2(Move, UnlessEqualInt) \
  X2(Move, UnlessLessEqualFloat) \
  X2(Move, UnlessLessEqualInt) \
  X2(Move, UnlessLessFloat) \
  X2(Move, UnlessLessInt) \
  X2(MoveFar, AddIntFar) \
  X3(MoveFar, AddIntFar, MoveToFar) \
  X2(MoveFar, StoreFieldFarInt) \
  X2(MoveFar, StoreItemFarInt) \
  X2(MoveToFar, Mid) \
  X3(MoveToFar, Mid, IfEqualString) \
  X2(MultiplyFloat, AddFloat) \
  X2(MultiplyFloat, AddFloatHeld) \
  X3(MultiplyFloat, AddFloatHeld, IfLessEqualHeld) \
  X2(MultiplyFloat, AddFloatHeldFar) \
  X2(MultiplyFloat, DivideHeld) \
  X3(MultiplyFloat, DivideHeld, FloorHeld) \
  X2(MultiplyFloat, IfEqualFloat) \
  X2(MultiplyFloat, IfLessEqualFloat) \
  X2(MultiplyFloat, IfLessFloat) \
  X2(MultiplyFloat, LoadCellFloat) \
  X2(MultiplyFloat, LoadFieldFloat) \
  X2(MultiplyFloat, LoadItemFloat) \
  X2(MultiplyFloat, LoopUpFloat) \
  X2(MultiplyFloat, Mid) \
  X2(MultiplyFloat, Move) \
  X2(MultiplyFloat, MultiplyFloat) \
  X3(MultiplyFloat, MultiplyFloat, AddFloatHeld) \
  X3(MultiplyFloat, MultiplyFloat, SubtractHeld) \
  X2(MultiplyFloat, MultiplyFloatHeld) \
  X3(MultiplyFloat, MultiplyFloatHeld, AddFloatHeld) \
  X2(MultiplyFloat, Remainder) \
  X2(MultiplyFloat, StoreItemFloat) \
  X2(MultiplyFloat, SubtractFloat) \
  X2(MultiplyFloat, SubtractFloatHeld) \
  X2(MultiplyFloat, SubtractHeld) \
  X3(MultiplyFloat, SubtractHeld, AddFloatHeld) \
  X2(MultiplyFloat, UnlessEqualFloat) \
  X2(MultiplyFloat, UnlessLessEqualFloat) \
  X2(MultiplyFloat, UnlessLessFloat) \
  X2(MultiplyFloatFar, Asc) \
  X2(MultiplyFloatHeld, AddFloatHeld) \
  X3(MultiplyFloatHeld, AddFloatHeld, DivideHeld) \
  X3(MultiplyFloatHeld, AddFloatHeld, LoopUpInt) \
  X3(MultiplyFloatHeld, AddFloatHeld, Move) \
  X3(MultiplyFloatHeld, AddFloatHeld, StoreHeldFieldFloat) \
  X3(MultiplyFloatHeld, AddFloatHeld, StoreHeldFieldInt) \
  X2(MultiplyFloatHeld, DivideHeld) \
  X2(MultiplyFloatHeld, FloorHeld) \
  X2(MultiplyFloatHeld, MultiplyFloatHeld) \
  X3(MultiplyFloatHeld, MultiplyFloatHeld, AddFloatHeld) \
  X3(MultiplyFloatHeld, MultiplyFloatHeld, SubtractHeld) \
  X2(MultiplyFloatHeld, SetPropertyHeld) \
  X2(MultiplyFloatHeld, SubtractFloatHeld) \
  X2(MultiplyFloatHeld, SubtractHeld) \
  X3(MultiplyFloatHeld, SubtractHeld, AddFloatHeld) \
  X3(MultiplyFloatHeld, SubtractHeld, Move) \
  X3(MultiplyFloatHeld, SubtractHeld, StoreHeldFieldInt) \
  X3(MultiplyFloatHeld, SubtractHeld, StoreHeldItemFloat) \
  X2(MultiplyFloatHeldFar, SetPropertyHeld) \
  X2(MultiplyInt, AddFloatHeld) \
  X2(MultiplyInt, AddFloatHeldFar) \
  X2(MultiplyInt, AddInt) \
  X2(MultiplyInt, DivideHeld) \
  X2(MultiplyInt, IfEqualInt) \
  X2(MultiplyInt, IfLessEqualInt) \
  X2(MultiplyInt, IfLessInt) \
  X2(MultiplyInt, LoadCellInt) \
  X2(MultiplyInt, LoadFieldInt) \
  X2(MultiplyInt, LoadItemInt) \
  X2(MultiplyInt, LoopUpInt) \
  X2(MultiplyInt, Mid) \
  X2(MultiplyInt, Move) \
  X2(MultiplyInt, MultiplyFloatHeld) \
  X2(MultiplyInt, MultiplyInt) \
  X2(MultiplyInt, Remainder) \
  X2(MultiplyInt, StoreItemInt) \
  X2(MultiplyInt, SubtractFloatHeld) \
  X2(MultiplyInt, SubtractHeld) \
  X2(MultiplyInt, SubtractInt) \
  X2(MultiplyInt, UnlessEqualInt) \
  X2(MultiplyInt, UnlessLessEqualInt) \
  X2(MultiplyInt, UnlessLessInt) \
  X2(MultiplyIntFar, Asc) \
  X2(Or, IfEqualFloat) \
  X2(Or, IfEqualInt) \
  X2(Remainder, AddFloat) \
  X2(Remainder, AddInt) \
  X3(Remainder, AddInt, Chr) \
  X2(Remainder, LoopUpFloat) \
  X2(Remainder, LoopUpInt) \
  X2(Remainder, Remainder) \
  X2(SetPropertyHeld, GetProperty) \
  X2(SetPropertyHeld, NativeFew) \
  X2(SqrtHeld, MultiplyFloatHeld) \
  X2(StoreCellFloat, LoopUpFloat) \
  X2(StoreCellInt, LoopUpInt) \
  X2(StoreHeldCellFloat, AbsFloatHeld) \
  X2(StoreHeldCellFloat, LoopUpFloat) \
  X2(StoreHeldCellInt, AbsFloatHeld) \
  X2(StoreHeldCellInt, LoopUpInt) \
  X2(StoreHeldFieldFloat, LoadFieldFloat) \
  X3(StoreHeldFieldFloat, LoadFieldFloat, LoadFieldFloat) \
  X2(StoreHeldFieldInt, LoadFieldInt) \
  X3(StoreHeldFieldInt, LoadFieldInt, LoadFieldInt) \
  X2(StoreHeldItemFloat, AddFloat) \
  X2(StoreHeldItemFloat, LoopUpFloat) \
  X2(StoreHeldItemFloat, Move) \
  X2(StoreHeldItemInt, AddInt) \
  X2(StoreHeldItemInt, LoopUpInt) \
  X2(StoreHeldItemInt, Move) \
  X2(StoreItemFarInt, MoveFar) \
  X2(StoreItemFloat, AddFloat) \
  X3(StoreItemFloat, AddFloat, UnlessGreaterHeld) \
  X2(StoreItemFloat, IfEqualFloat) \
  X2(StoreItemFloat, IfLessFloat) \
  X2(StoreItemFloat, Jump) \
  X2(StoreItemFloat, LoadCellFloat) \
  X2(StoreItemFloat, LoadFieldFloat) \
  X2(StoreItemFloat, LoadItemFloat) \
  X2(StoreItemFloat, LoopUpFloat) \
  X2(StoreItemFloat, Move) \
  X2(StoreItemFloat, MultiplyFloat) \
  X2(StoreItemFloat, StoreItemFloat) \
  X2(StoreItemFloat, SubtractFloat) \
  X2(StoreItemFloat, UnlessEqualFloat) \
  X2(StoreItemFloat, UnlessLessEqualFloat) \
  X2(StoreItemFloat, UnlessLessFloat) \
  X2(StoreItemInt, AddInt) \
  X2(StoreItemInt, IfEqualInt) \
  X2(StoreItemInt, IfLessInt) \
  X2(StoreItemInt, Jump) \
  X2(StoreItemInt, LoadCellInt) \
  X2(StoreItemInt, LoadFieldInt) \
  X2(StoreItemInt, LoadItemInt) \
  X2(StoreItemInt, LoopUpInt) \
  X2(StoreItemInt, Move) \
  X2(StoreItemInt, MultiplyInt) \
  X2(StoreItemInt, StoreItemInt) \
  X2(StoreItemInt, SubtractInt) \
  X2(StoreItemInt, UnlessEqualInt) \
  X2(StoreItemInt, UnlessLessEqualInt) \
  X2(StoreItemInt, UnlessLessInt) \
  X2(StoreStringAt, AddIntFar) \
  X2(StoreStringAt, LoopUpFloat) \
  X2(StoreStringAt, LoopUpInt) \
  X2(SubtractFloat, AddFloat) \
  X2(SubtractFloat, AddFloatHeld) \
  X2(SubtractFloat, DivideHeld) \
  X2(SubtractFloat, IfEqualFloat) \
  X2(SubtractFloat, IfLessFloat) \
  X2(SubtractFloat, IfLessHeld) \
  X2(SubtractFloat, LoadCellFloat) \
  X2(SubtractFloat, LoadFieldFloat) \
  X2(SubtractFloat, LoadItemFarInt) \
  X2(SubtractFloat, LoadItemFloat) \
  X2(SubtractFloat, LoadItemHeld) \
  X3(SubtractFloat, LoadItemHeld, IfLessEqualHeld) \
  X2(SubtractFloat, LoopUpFloat) \
  X2(SubtractFloat, Move) \
  X2(SubtractFloat, MultiplyFloat) \
  X2(SubtractFloat, MultiplyFloatHeld) \
  X2(SubtractFloat, StoreItemFloat) \
  X2(SubtractFloat, SubtractFloat) \
  X2(SubtractFloat, SubtractFloatHeld) \
  X2(SubtractFloat, SubtractHeld) \
  X2(SubtractFloat, UnlessEqualFloat) \
  X2(SubtractFloat, UnlessLessEqualFloat) \
  X2(SubtractFloat, UnlessLessFloat) \
  X2(SubtractFloatFar, Call1) \
  X2(SubtractFloatFar, Call3) \
  X2(SubtractFloatFar, LoadItemRefInt) \
  X2(SubtractFloatFar, UnlessGreaterHeld) \
  X2(SubtractFloatFar, UnlessLessFloat) \
  X2(SubtractFloatFar, UnlessLessHeldFar) \
  X2(SubtractFloatHeld, AddFloatHeld) \
  X2(SubtractFloatHeld, DivideHeld) \
  X2(SubtractFloatHeld, MultiplyFloatHeld) \
  X2(SubtractFloatHeld, SetPropertyHeld) \
  X2(SubtractFloatHeld, SubtractFloatHeld) \
  X2(SubtractFloatHeld, SubtractHeld) \
  X2(SubtractFloatHeldFar, MoveFar) \
  X2(SubtractFloatHeldFar, SetPropertyHeld) \
  X2(SubtractHeld, AddFloatHeld) \
  X3(SubtractHeld, AddFloatHeld, MultiplyFloat) \
  X2(SubtractHeld, DivideHeld) \
  X2(SubtractHeld, LoadFieldFloat) \
  X2(SubtractHeld, LoadFieldInt) \
  X2(SubtractHeld, Move) \
  X3(SubtractHeld, Move, DivideHeld) \
  X2(SubtractHeld, MultiplyFloatHeld) \
  X2(SubtractHeld, StoreHeldFieldFloat) \
  X2(SubtractHeld, StoreHeldFieldInt) \
  X3(SubtractHeld, StoreHeldFieldInt, LoadFieldInt) \
  X2(SubtractHeld, StoreHeldItemFloat) \
  X3(SubtractHeld, StoreHeldItemFloat, LoopUpFloat) \
  X2(SubtractHeld, StoreHeldItemInt) \
  X2(SubtractHeld, SubtractFloatHeld) \
  X2(SubtractHeld, SubtractHeld) \
  X2(SubtractInt, AddFloatHeld) \
  X2(SubtractInt, AddInt) \
  X2(SubtractInt, DivideHeld) \
  X2(SubtractInt, IfEqualInt) \
  X2(SubtractInt, IfLessHeld) \
  X2(SubtractInt, IfLessInt) \
  X2(SubtractInt, LoadCellInt) \
  X3(SubtractInt, LoadCellInt, LoadCellInt) \
  X2(SubtractInt, LoadFieldInt) \
  X2(SubtractInt, LoadItemFarInt) \
  X3(SubtractInt, LoadItemFarInt, EqualIntFar) \
  X2(SubtractInt, LoadItemHeld) \
  X2(SubtractInt, LoadItemInt) \
  X2(SubtractInt, LoopUpInt) \
  X2(SubtractInt, Move) \
  X2(SubtractInt, MultiplyFloatHeld) \
  X2(SubtractInt, MultiplyInt) \
  X2(SubtractInt, StoreItemInt) \
  X2(SubtractInt, SubtractFloatHeld) \
  X2(SubtractInt, SubtractHeld) \
  X2(SubtractInt, SubtractInt) \
  X3(SubtractInt, SubtractInt, LoadCellInt) \
  X2(SubtractInt, UnlessEqualInt) \
  X2(SubtractInt, UnlessLessEqualInt) \
  X2(SubtractInt, UnlessLessInt) \
  X2(SubtractIntFar, Call1) \
  X2(SubtractIntFar, Call3) \
  X2(SubtractIntFar, LoadItemRefInt) \
  X3(SubtractIntFar, LoadItemRefInt, IfLessInt) \
  X2(SubtractIntFar, UnlessGreaterHeld) \
  X2(SubtractIntFar, UnlessLessHeldFar) \
  X2(SubtractIntFar, UnlessLessInt) \
  X2(SwapAt, AddIntFar) \
  X2(ToFloat, AddFloatHeld) \
  X2(ToInteger, Mid) \
  X2(ToIntegerHeld, Mid) \
  X2(ToIntegerHeld, Switch) \
  X2(UnlessLessEqualFloat, CompareStrings) \
  X2(UnlessLessEqualFloat, FindFieldRefInt) \
  X2(UnlessLessEqualInt, CompareStrings) \
  X2(UnlessLessEqualInt, FindFieldRefInt) \
  X2(UnlessLessEqualIntFar, CompareStrings) \
  X2(UnlessLessEqualIntFar, LoadItemFarInt) \
  X2(UnlessLessFloat, AddFloat) \
  X2(UnlessLessFloat, FindFieldFarInt) \
  X2(UnlessLessFloat, LoadFieldFarInt) \
  X2(UnlessLessFloat, Move) \
  X3(UnlessLessFloat, Move, AddFloat) \
  X2(UnlessLessFloat, SubtractFloatFar) \
  X2(UnlessLessFloatFar, ReturnValue) \
  X2(UnlessLessHeld, AddFloat) \
  X2(UnlessLessHeld, AddInt) \
  X2(UnlessLessHeld, MultiplyFloat) \
  X3(UnlessLessHeld, MultiplyFloat, MultiplyFloat) \
  X2(UnlessLessHeld, MultiplyInt) \
  X2(UnlessLessHeldFar, Move) \
  X2(UnlessLessInt, AddInt) \
  X2(UnlessLessInt, FindFieldFarInt) \
  X3(UnlessLessInt, FindFieldFarInt, Immediate) \
  X2(UnlessLessInt, LoadFieldFarInt) \
  X3(UnlessLessInt, LoadFieldFarInt, UnlessEqualIntFar) \
  X2(UnlessLessInt, Move) \
  X2(UnlessLessInt, SubtractIntFar) \
  X2(Zero, UnlessEqualString) \
  /* The end of the list. */
// clang-format on
