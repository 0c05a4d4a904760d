// Runs of steps that share one dispatch. Each step keeps its place and its operands, so a jump into
// the middle of a run, or an error there, needs nothing special.
//
// bench/superinstructions writes this file.
#pragma once

// clang-format off
#define ANT_SUPERINSTRUCTIONS(X2, X3) \
  X2(AbsFloat, AddFloat) \
  X2(AbsFloat, AddInt) \
  X2(AddFloat, AbsFloat) \
  X2(AddFloat, AddFloat) \
  X3(AddFloat, AddFloat, Jump) \
  X3(AddFloat, AddFloat, LoadCellFloat) \
  X2(AddFloat, Chr) \
  X2(AddFloat, Divide) \
  X3(AddFloat, Divide, Floor) \
  X2(AddFloat, EqualInt) \
  X2(AddFloat, IfEqualFloat) \
  X2(AddFloat, IfLessEqualFloat) \
  X2(AddFloat, IfLessFloat) \
  X2(AddFloat, Jump) \
  X2(AddFloat, LoadCellFloat) \
  X3(AddFloat, LoadCellFloat, IfEqualInt) \
  X2(AddFloat, LoadFieldFloat) \
  X2(AddFloat, LoadItemFarInt) \
  X2(AddFloat, LoadItemFloat) \
  X2(AddFloat, LoopUpFloat) \
  X2(AddFloat, LoopUpInt) \
  X2(AddFloat, Move) \
  X3(AddFloat, Move, AddFloat) \
  X2(AddFloat, MultiplyFloat) \
  X3(AddFloat, MultiplyFloat, MultiplyFloat) \
  X2(AddFloat, Remainder) \
  X2(AddFloat, ReturnValue) \
  X2(AddFloat, Sqrt) \
  X3(AddFloat, Sqrt, MultiplyFloat) \
  X2(AddFloat, StoreCellFloat) \
  X2(AddFloat, StoreFieldFloat) \
  X3(AddFloat, StoreFieldFloat, LoadFieldFloat) \
  X2(AddFloat, StoreFieldInt) \
  X2(AddFloat, StoreItemFloat) \
  X2(AddFloat, SubtractFloat) \
  X2(AddFloat, SubtractFloatFar) \
  X2(AddFloat, Switch) \
  X2(AddFloat, ToInteger) \
  X3(AddFloat, ToInteger, Mid) \
  X2(AddFloat, UnlessEqualFloat) \
  X2(AddFloat, UnlessLessEqualFloat) \
  X2(AddFloat, UnlessLessFloat) \
  X3(AddFloat, UnlessLessFloat, MultiplyFloat) \
  X2(AddFloatFar, LoadItemRefInt) \
  X2(AddFloatFar, LoopUpFloat) \
  X2(AddFloatFar, MoveToFar) \
  X2(AddFloatFar, SubtractFloatFar) \
  X2(AddInt, AbsFloat) \
  X2(AddInt, AddInt) \
  X3(AddInt, AddInt, LoadCellInt) \
  X2(AddInt, Chr) \
  X2(AddInt, Divide) \
  X2(AddInt, EqualInt) \
  X2(AddInt, IfEqualInt) \
  X2(AddInt, IfLessEqualInt) \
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
  X2(AddInt, LoopUpFloat) \
  X2(AddInt, LoopUpInt) \
  X2(AddInt, Move) \
  X2(AddInt, MultiplyInt) \
  X2(AddInt, Remainder) \
  X3(AddInt, Remainder, LoopUpInt) \
  X2(AddInt, ReturnValue) \
  X2(AddInt, Sqrt) \
  X2(AddInt, StoreCellInt) \
  X2(AddInt, StoreFieldFloat) \
  X2(AddInt, StoreFieldInt) \
  X2(AddInt, StoreItemInt) \
  X2(AddInt, SubtractInt) \
  X3(AddInt, SubtractInt, LoadCellInt) \
  X2(AddInt, SubtractIntFar) \
  X2(AddInt, Switch) \
  X2(AddInt, ToInteger) \
  X2(AddInt, UnlessEqualInt) \
  X2(AddInt, UnlessLessEqualInt) \
  X2(AddInt, UnlessLessInt) \
  X2(AddIntFar, LoadItemRefInt) \
  X3(AddIntFar, LoadItemRefInt, IfLessInt) \
  X2(AddIntFar, LoopUpInt) \
  X2(AddIntFar, MoveToFar) \
  X3(AddIntFar, MoveToFar, Mid) \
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
  X2(AssignString, MultiplyFloat) \
  X2(AssignString, MultiplyInt) \
  X2(Chr, Concat) \
  X2(Chr, Immediate) \
  X2(CompareStrings, IfLessEqualFloat) \
  X2(CompareStrings, IfLessEqualInt) \
  X2(CompareStrings, LessEqualInt) \
  X2(CompareStrings, UnlessLessEqualFloat) \
  X2(CompareStrings, UnlessLessEqualInt) \
  X3(CompareStrings, UnlessLessEqualInt, CompareStrings) \
  X2(CompareStrings, UnlessLessEqualIntFar) \
  X3(CompareStrings, UnlessLessEqualIntFar, CompareStrings) \
  X2(Concat, LoopUpFloat) \
  X2(Concat, LoopUpInt) \
  X2(CopyAt, Move) \
  X2(Divide, Floor) \
  X3(Divide, Floor, MultiplyFloat) \
  X2(Divide, LoadFieldFloat) \
  X2(Divide, LoadFieldInt) \
  X2(Divide, SubtractFloat) \
  X2(Divide, SubtractInt) \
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
  X3(FindFieldInt, CopyAt, Move) \
  X2(FindFieldInt, FindFieldInt) \
  X3(FindFieldInt, FindFieldInt, CopyAt) \
  X2(FindFieldRefInt, FindFieldRefInt) \
  X2(FindFieldRefInt, SwapAt) \
  X2(Floor, LoadItemFloat) \
  X2(Floor, LoadItemInt) \
  X2(Floor, MultiplyFloat) \
  X3(Floor, MultiplyFloat, SubtractFloat) \
  X2(Floor, MultiplyInt) \
  X2(IfEqualFloat, Move) \
  X2(IfEqualFloat, UnlessLessFloat) \
  X2(IfEqualInt, Move) \
  X2(IfEqualInt, UnlessLessInt) \
  X2(IfEqualString, Call1) \
  X2(IfEqualString, CompareStrings) \
  X2(IfLessEqualFloat, FindFieldInt) \
  X2(IfLessEqualFloat, StoreItemFloat) \
  X2(IfLessEqualFloat, SubtractFloat) \
  X2(IfLessEqualInt, FindFieldInt) \
  X3(IfLessEqualInt, FindFieldInt, FindFieldInt) \
  X2(IfLessEqualInt, StoreItemInt) \
  X2(IfLessEqualInt, SubtractInt) \
  X2(IfLessFloat, Jump) \
  X2(IfLessFloat, LoadItemRefInt) \
  X2(IfLessFloat, UnlessLessEqualFloat) \
  X2(IfLessInt, Jump) \
  X2(IfLessInt, LoadItemRefInt) \
  X2(IfLessInt, UnlessLessEqualInt) \
  X2(Immediate, Immediate) \
  X2(Immediate, Lend) \
  X3(Immediate, Lend, Call2) \
  X2(Lend, Call2) \
  X2(LessInt, And) \
  X3(LessInt, And, IfEqualInt) \
  X2(LoadAt, AddFloat) \
  X2(LoadAt, AddInt) \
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
  X2(LoadCellFloat, StoreCellFloat) \
  X2(LoadCellFloat, StoreItemFloat) \
  X2(LoadCellFloat, SubtractFloat) \
  X2(LoadCellFloat, UnlessEqualFloat) \
  X2(LoadCellFloat, UnlessLessEqualFloat) \
  X2(LoadCellFloat, UnlessLessFloat) \
  X2(LoadCellInt, AddInt) \
  X3(LoadCellInt, AddInt, AddInt) \
  X2(LoadCellInt, EqualInt) \
  X3(LoadCellInt, EqualInt, LoadCellInt) \
  X2(LoadCellInt, IfEqualFloat) \
  X2(LoadCellInt, IfEqualInt) \
  X2(LoadCellInt, IfLessInt) \
  X2(LoadCellInt, LessInt) \
  X3(LoadCellInt, LessInt, And) \
  X2(LoadCellInt, LoadCellInt) \
  X2(LoadCellInt, LoadFieldInt) \
  X2(LoadCellInt, LoadItemInt) \
  X2(LoadCellInt, LoopUpInt) \
  X2(LoadCellInt, Move) \
  X2(LoadCellInt, MultiplyInt) \
  X2(LoadCellInt, StoreCellInt) \
  X2(LoadCellInt, StoreItemInt) \
  X2(LoadCellInt, SubtractInt) \
  X2(LoadCellInt, UnlessEqualInt) \
  X2(LoadCellInt, UnlessLessEqualInt) \
  X2(LoadCellInt, UnlessLessInt) \
  X2(LoadCellRefInt, LoadCellRefInt) \
  X3(LoadCellRefInt, LoadCellRefInt, MultiplyFloat) \
  X2(LoadCellRefInt, MultiplyFloat) \
  X3(LoadCellRefInt, MultiplyFloat, AddFloat) \
  X2(LoadCellRefInt, MultiplyInt) \
  X2(LoadFieldFarInt, UnlessEqualFloatFar) \
  X2(LoadFieldFarInt, UnlessEqualIntFar) \
  X2(LoadFieldFarInt, UnlessLessFloat) \
  X2(LoadFieldFarInt, UnlessLessInt) \
  X2(LoadFieldFloat, AddFloat) \
  X2(LoadFieldFloat, IfEqualFloat) \
  X2(LoadFieldFloat, IfLessEqualFloat) \
  X2(LoadFieldFloat, IfLessFloat) \
  X2(LoadFieldFloat, LoadCellFloat) \
  X2(LoadFieldFloat, LoadFieldFloat) \
  X3(LoadFieldFloat, LoadFieldFloat, MultiplyFloat) \
  X2(LoadFieldFloat, LoadItemFloat) \
  X2(LoadFieldFloat, LoopUpFloat) \
  X2(LoadFieldFloat, Move) \
  X2(LoadFieldFloat, MultiplyFloat) \
  X3(LoadFieldFloat, MultiplyFloat, AddFloat) \
  X2(LoadFieldFloat, MultiplyInt) \
  X2(LoadFieldFloat, StoreItemFloat) \
  X2(LoadFieldFloat, SubtractFloat) \
  X2(LoadFieldFloat, SubtractInt) \
  X2(LoadFieldFloat, UnlessEqualFloat) \
  X2(LoadFieldFloat, UnlessLessEqualFloat) \
  X2(LoadFieldFloat, UnlessLessFloat) \
  X2(LoadFieldInt, AddInt) \
  X2(LoadFieldInt, IfEqualInt) \
  X2(LoadFieldInt, IfLessEqualInt) \
  X2(LoadFieldInt, IfLessInt) \
  X2(LoadFieldInt, LoadCellInt) \
  X2(LoadFieldInt, LoadFieldInt) \
  X3(LoadFieldInt, LoadFieldInt, MultiplyFloat) \
  X3(LoadFieldInt, LoadFieldInt, SubtractFloat) \
  X2(LoadFieldInt, LoadItemInt) \
  X2(LoadFieldInt, LoopUpInt) \
  X2(LoadFieldInt, Move) \
  X2(LoadFieldInt, MultiplyFloat) \
  X3(LoadFieldInt, MultiplyFloat, MultiplyFloat) \
  X2(LoadFieldInt, MultiplyInt) \
  X2(LoadFieldInt, StoreItemInt) \
  X2(LoadFieldInt, SubtractFloat) \
  X2(LoadFieldInt, SubtractInt) \
  X2(LoadFieldInt, UnlessEqualInt) \
  X2(LoadFieldInt, UnlessLessEqualInt) \
  X2(LoadFieldInt, UnlessLessInt) \
  X2(LoadItemFarInt, CompareStrings) \
  X2(LoadItemFarInt, EqualIntFar) \
  X3(LoadItemFarInt, EqualIntFar, AddInt) \
  X3(LoadItemFarInt, EqualIntFar, And) \
  X2(LoadItemFarInt, FindFieldFarInt) \
  X3(LoadItemFarInt, FindFieldFarInt, StoreStringAt) \
  X2(LoadItemFarInt, LoadItemFarInt) \
  X2(LoadItemFloat, AddFloat) \
  X2(LoadItemFloat, IfEqualFloat) \
  X2(LoadItemFloat, IfLessEqualFloat) \
  X2(LoadItemFloat, IfLessFloat) \
  X2(LoadItemFloat, LoadCellFloat) \
  X2(LoadItemFloat, LoadFieldFloat) \
  X2(LoadItemFloat, LoadItemFloat) \
  X2(LoadItemFloat, LoopUpFloat) \
  X2(LoadItemFloat, Move) \
  X2(LoadItemFloat, MultiplyFloat) \
  X3(LoadItemFloat, MultiplyFloat, AddFloat) \
  X2(LoadItemFloat, StoreItemFloat) \
  X2(LoadItemFloat, SubtractFloat) \
  X2(LoadItemFloat, ToInteger) \
  X2(LoadItemFloat, UnlessEqualFloat) \
  X2(LoadItemFloat, UnlessLessEqualFloat) \
  X2(LoadItemFloat, UnlessLessFloat) \
  X2(LoadItemInt, AddInt) \
  X3(LoadItemInt, AddInt, LoadCellInt) \
  X3(LoadItemInt, AddInt, LoadItemInt) \
  X3(LoadItemInt, AddInt, Switch) \
  X2(LoadItemInt, IfEqualInt) \
  X2(LoadItemInt, IfLessEqualInt) \
  X2(LoadItemInt, IfLessInt) \
  X2(LoadItemInt, LoadCellInt) \
  X2(LoadItemInt, LoadFieldInt) \
  X2(LoadItemInt, LoadItemInt) \
  X2(LoadItemInt, LoopUpInt) \
  X2(LoadItemInt, Move) \
  X2(LoadItemInt, MultiplyInt) \
  X2(LoadItemInt, StoreItemInt) \
  X2(LoadItemInt, SubtractInt) \
  X2(LoadItemInt, ToInteger) \
  X2(LoadItemInt, UnlessEqualInt) \
  X2(LoadItemInt, UnlessLessEqualInt) \
  X2(LoadItemInt, UnlessLessInt) \
  X2(LoadItemRefInt, IfLessFloat) \
  X2(LoadItemRefInt, IfLessInt) \
  X2(LoadItemRefInt, UnlessLessFloat) \
  X2(LoadItemRefInt, UnlessLessInt) \
  X2(LoopUpFloat, IfLessFloat) \
  X2(LoopUpInt, IfLessInt) \
  X2(Mid, Asc) \
  X3(Mid, Asc, AddInt) \
  X2(Mid, CompareStrings) \
  X3(Mid, CompareStrings, UnlessLessEqualInt) \
  X2(Mid, IfEqualString) \
  X2(Mid, Mid) \
  X2(Mid, UnlessEqualString) \
  X2(Move, AddFloat) \
  X3(Move, AddFloat, AddFloat) \
  X3(Move, AddFloat, UnlessLessFloat) \
  X2(Move, AddInt) \
  X2(Move, Divide) \
  X3(Move, Divide, Floor) \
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
  X2(MoveFar, AddFloatFar) \
  X2(MoveFar, AddIntFar) \
  X3(MoveFar, AddIntFar, MoveToFar) \
  X2(MoveFar, StoreFieldFarInt) \
  X2(MoveFar, StoreItemFarInt) \
  X2(MoveToFar, Mid) \
  X3(MoveToFar, Mid, IfEqualString) \
  X2(MultiplyFloat, AddFloat) \
  X3(MultiplyFloat, AddFloat, Divide) \
  X3(MultiplyFloat, AddFloat, IfLessEqualFloat) \
  X3(MultiplyFloat, AddFloat, LoopUpInt) \
  X3(MultiplyFloat, AddFloat, Move) \
  X3(MultiplyFloat, AddFloat, StoreFieldFloat) \
  X3(MultiplyFloat, AddFloat, StoreFieldInt) \
  X2(MultiplyFloat, AddFloatFar) \
  X2(MultiplyFloat, Divide) \
  X3(MultiplyFloat, Divide, Floor) \
  X2(MultiplyFloat, Floor) \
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
  X3(MultiplyFloat, MultiplyFloat, AddFloat) \
  X3(MultiplyFloat, MultiplyFloat, SubtractFloat) \
  X2(MultiplyFloat, Remainder) \
  X2(MultiplyFloat, StoreItemFloat) \
  X2(MultiplyFloat, SubtractFloat) \
  X3(MultiplyFloat, SubtractFloat, AddFloat) \
  X3(MultiplyFloat, SubtractFloat, Move) \
  X3(MultiplyFloat, SubtractFloat, StoreFieldInt) \
  X3(MultiplyFloat, SubtractFloat, StoreItemFloat) \
  X2(MultiplyFloat, UnlessEqualFloat) \
  X2(MultiplyFloat, UnlessLessEqualFloat) \
  X2(MultiplyFloat, UnlessLessFloat) \
  X2(MultiplyFloatFar, Asc) \
  X2(MultiplyInt, AddInt) \
  X2(MultiplyInt, AddIntFar) \
  X2(MultiplyInt, Divide) \
  X2(MultiplyInt, Floor) \
  X2(MultiplyInt, IfEqualInt) \
  X2(MultiplyInt, IfLessEqualInt) \
  X2(MultiplyInt, IfLessInt) \
  X2(MultiplyInt, LoadCellInt) \
  X2(MultiplyInt, LoadFieldInt) \
  X2(MultiplyInt, LoadItemInt) \
  X2(MultiplyInt, LoopUpInt) \
  X2(MultiplyInt, Mid) \
  X3(MultiplyInt, Mid, Asc) \
  X2(MultiplyInt, Move) \
  X2(MultiplyInt, MultiplyInt) \
  X2(MultiplyInt, Remainder) \
  X2(MultiplyInt, StoreItemInt) \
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
  X2(Remainder, StoreItemFloat) \
  X2(Remainder, StoreItemInt) \
  X2(Sqrt, MultiplyFloat) \
  X2(Sqrt, MultiplyInt) \
  X2(StoreCellFloat, AbsFloat) \
  X2(StoreCellFloat, LoopUpFloat) \
  X2(StoreCellInt, AbsFloat) \
  X2(StoreCellInt, LoopUpInt) \
  X2(StoreFieldFarInt, MoveFar) \
  X2(StoreFieldFloat, LoadFieldFloat) \
  X3(StoreFieldFloat, LoadFieldFloat, LoadFieldFloat) \
  X2(StoreFieldFloat, LoopUpFloat) \
  X2(StoreFieldInt, LoadFieldInt) \
  X3(StoreFieldInt, LoadFieldInt, LoadFieldInt) \
  X2(StoreFieldInt, LoopUpInt) \
  X2(StoreItemFloat, AddFloat) \
  X3(StoreItemFloat, AddFloat, UnlessLessFloat) \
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
  X2(StoreStringAt, AddFloatFar) \
  X2(StoreStringAt, AddIntFar) \
  X2(StoreStringAt, LoopUpFloat) \
  X2(StoreStringAt, LoopUpInt) \
  X2(SubtractFloat, AddFloat) \
  X3(SubtractFloat, AddFloat, MultiplyFloat) \
  X2(SubtractFloat, IfEqualFloat) \
  X2(SubtractFloat, IfLessFloat) \
  X2(SubtractFloat, Jump) \
  X2(SubtractFloat, LoadCellFloat) \
  X2(SubtractFloat, LoadFieldFloat) \
  X2(SubtractFloat, LoadFieldInt) \
  X2(SubtractFloat, LoadItemFarInt) \
  X2(SubtractFloat, LoadItemFloat) \
  X3(SubtractFloat, LoadItemFloat, IfLessEqualFloat) \
  X2(SubtractFloat, LoopUpFloat) \
  X2(SubtractFloat, Move) \
  X3(SubtractFloat, Move, Divide) \
  X2(SubtractFloat, MultiplyFloat) \
  X2(SubtractFloat, StoreFieldInt) \
  X3(SubtractFloat, StoreFieldInt, LoadFieldInt) \
  X2(SubtractFloat, StoreItemFloat) \
  X3(SubtractFloat, StoreItemFloat, LoopUpFloat) \
  X2(SubtractFloat, SubtractFloat) \
  X2(SubtractFloat, UnlessEqualFloat) \
  X2(SubtractFloat, UnlessLessEqualFloat) \
  X2(SubtractFloat, UnlessLessFloat) \
  X2(SubtractFloatFar, Call1) \
  X2(SubtractFloatFar, Call3) \
  X2(SubtractFloatFar, LoadItemRefInt) \
  X2(SubtractFloatFar, MoveFar) \
  X2(SubtractFloatFar, UnlessLessFloat) \
  X2(SubtractFloatFar, UnlessLessFloatFar) \
  X2(SubtractInt, AddInt) \
  X2(SubtractInt, IfEqualInt) \
  X2(SubtractInt, IfLessInt) \
  X2(SubtractInt, Jump) \
  X2(SubtractInt, LoadCellInt) \
  X3(SubtractInt, LoadCellInt, AddInt) \
  X2(SubtractInt, LoadFieldFloat) \
  X2(SubtractInt, LoadFieldInt) \
  X2(SubtractInt, LoadItemFarInt) \
  X3(SubtractInt, LoadItemFarInt, EqualIntFar) \
  X2(SubtractInt, LoadItemInt) \
  X2(SubtractInt, LoopUpInt) \
  X2(SubtractInt, Move) \
  X2(SubtractInt, MultiplyInt) \
  X2(SubtractInt, StoreFieldFloat) \
  X2(SubtractInt, StoreItemInt) \
  X2(SubtractInt, SubtractInt) \
  X3(SubtractInt, SubtractInt, LoadCellInt) \
  X2(SubtractInt, UnlessEqualInt) \
  X2(SubtractInt, UnlessLessEqualInt) \
  X2(SubtractInt, UnlessLessInt) \
  X2(SubtractIntFar, Call1) \
  X2(SubtractIntFar, Call3) \
  X2(SubtractIntFar, LoadItemRefInt) \
  X3(SubtractIntFar, LoadItemRefInt, IfLessInt) \
  X2(SubtractIntFar, MoveFar) \
  X2(SubtractIntFar, UnlessLessFloatFar) \
  X2(SubtractIntFar, UnlessLessInt) \
  X2(SwapAt, AddFloatFar) \
  X2(SwapAt, AddIntFar) \
  X2(ToFloat, AddFloat) \
  X2(ToFloat, AddInt) \
  X2(ToInteger, Mid) \
  X2(ToInteger, Switch) \
  X2(UnlessEqualString, MoveFar) \
  X2(UnlessLessEqualFloat, CompareStrings) \
  X2(UnlessLessEqualFloat, FindFieldRefInt) \
  X2(UnlessLessEqualInt, CompareStrings) \
  X2(UnlessLessEqualInt, FindFieldRefInt) \
  X2(UnlessLessEqualIntFar, CompareStrings) \
  X2(UnlessLessEqualIntFar, LoadItemFarInt) \
  X2(UnlessLessFloat, AddFloat) \
  X2(UnlessLessFloat, AddFloatFar) \
  X2(UnlessLessFloat, FindFieldFarInt) \
  X2(UnlessLessFloat, LoadFieldFarInt) \
  X2(UnlessLessFloat, Move) \
  X3(UnlessLessFloat, Move, AddFloat) \
  X2(UnlessLessFloat, MultiplyFloat) \
  X3(UnlessLessFloat, MultiplyFloat, MultiplyFloat) \
  X2(UnlessLessFloat, SubtractFloatFar) \
  X2(UnlessLessFloatFar, Move) \
  X2(UnlessLessFloatFar, ReturnValue) \
  X2(UnlessLessInt, AddInt) \
  X2(UnlessLessInt, AddIntFar) \
  X2(UnlessLessInt, FindFieldFarInt) \
  X3(UnlessLessInt, FindFieldFarInt, Immediate) \
  X2(UnlessLessInt, LoadFieldFarInt) \
  X3(UnlessLessInt, LoadFieldFarInt, UnlessEqualIntFar) \
  X2(UnlessLessInt, Move) \
  X2(UnlessLessInt, MultiplyInt) \
  X2(UnlessLessInt, SubtractIntFar) \
  X2(Zero, UnlessEqualString)

// clang-format on
