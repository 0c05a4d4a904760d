#include "help/statements.hpp"

namespace ant::stdlib {
namespace {

constexpr StatementHelp stage_statement_table[] = {
    {"STAGE", "", "The stage", "STAGE property = value, ...",
     "Sets the stage's width, height, rate, color and title. STAGE.width reads one.",
     "STAGE width = 320, height = 200, color = \"navy\"\nPRINT STAGE.width"},
    {"TARGET", "TEMPLATE,NOTHING", "Targets",
     "TARGET | TEMPLATE variable = shape [, property = value] ...",
     "Makes a target and assigns it. A template is never drawn, moved, counted or hit: it is there "
     "for SPAWN to copy. A variable without a target is NOTHING.",
     "TARGET hero = CIRCLE(12), x = 40, color = \"tomato\"\nPRINT hero.x"},
    {"PROPERTY", "", "Targets", "PROPERTY name [AS type], ...",
     "Adds properties of the program's own to every target.",
     "PROPERTY hp\nTARGET boss = BOX(40, 40), hp = 100\nboss.hp -= 15"},
    {"FOR EACH", "EACH,IN", "Targets", "FOR EACH variable IN tag$ ... NEXT",
     "Visits, oldest first, the targets that had the tag at the start and are still alive.",
     "TARGET gem = CIRCLE(4), tag = \"loot\"\n"
     "FOR EACH item IN \"loot\": PRINT item.name: NEXT"},
    {"DRAW", "FACING", "Timelines",
     "DRAW target, path$ [FOR duration | SPEED speed] [FACING] [clauses]\n"
     "DRAW path$",
     "Moves a target along a path at even speed, or draws the path on the backdrop. Paths have U D "
     "L R E F G H, M, B, N, A, TA, S, C and the curves Q, V and O. The clauses are those of TWEEN.",
     "TARGET dot = CIRCLE(8)\nDRAW dot, \"R100 D50\" FOR 2"},
    {"TWEEN", "EASE,YOYO,ONWARD", "Timelines",
     "TWEEN target, property = | += | -= [from TO] value, ... FOR duration\n"
     "  [EASE name$] [LOOP [passes]] [YOYO] [ONWARD]",
     "Changes numbers and colours over time. An easing is linear; in, out or inOut with Sine, "
     "Quad, Cubic, Quart, Quint, Expo, Circ, Back, Elastic or Bounce; cubic-bezier(a,b,c,d); or "
     "steps(n).",
     "TARGET dot = CIRCLE(8)\n"
     "TWEEN dot, x = 200, color = \"gold\" FOR 1 EASE \"outQuad\" YOYO"},
    {"WITH", "THEN", "Timelines", "step WITH step THEN step",
     "Makes a chain: steps joined by WITH start together, and THEN waits for all before it.",
     "TARGET dot = CIRCLE(8)\n"
     "DRAW dot, \"R60\" WITH TWEEN dot, scale = 2 FOR .5 THEN PRINT \"there\""},
    {"SCENE", "AT,MARK", "Timelines",
     "SCENE name [(parameters)]\n"
     "  [WITH | AT time] chain\n"
     "  MARK name$\n"
     "END SCENE",
     "Lays out steps, one after another, as a timeline that can be played, paused and sought.",
     "TARGET dot = CIRCLE(8)\n"
     "SCENE intro\n"
     "  DRAW dot, \"R120\" FOR 2\n"
     "  WITH TWEEN dot, alpha = 0 FOR 1\n"
     "END SCENE\n"
     "PLAY intro"},
    {"PLAY", "", "Timelines", "PLAY timeline [SPEED speed] [LOOP [passes]] [YOYO]\nPLAY STAGE",
     "Plays a timeline from its start, or onward if it is paused. PLAY STAGE undoes PAUSE STAGE.",
     "TARGET dot = CIRCLE(8)\n"
     "SCENE hop\n"
     "  TWEEN dot, y -= 20 FOR .2\n"
     "END SCENE\n"
     "PLAY hop LOOP 4 YOYO"},
    {"WAIT", "TICKS", "Scripts and events",
     "WAIT [seconds | count TICKS]\n"
     "WAIT FOR target | timeline | event$ | KEY name$\n"
     "WAIT UNTIL condition",
     "Lets time pass for this script: one tick, a duration, or until something has happened.",
     "TARGET dot = CIRCLE(8)\nDRAW dot, \"R60\" FOR 1\nWAIT FOR dot\nPRINT TICK"},
    {"START", "", "Scripts and events", "START name[(arguments)]",
     "Runs a SUB as a script of its own, with copies of the arguments, and goes on at once.",
     "SUB Remind (text$)\n"
     "  WAIT 1: PRINT text$\n"
     "END SUB\n"
     "START Remind(\"later\")\n"
     "PRINT \"now\""},
    {"ON", "END ON,ANY", "Scripts and events",
     "ON event$ [, parameter] [WHILE condition] ... END ON\n"
     "ON handler arguments [WHILE condition] ... END ON",
     "Runs the block, as a script of its own, each time that the event happens.",
     "ON \"scored\", points\n  PRINT points\nEND ON\nEMIT \"scored\", 50"},
};

} // namespace

std::span<const StatementHelp> stage_statements() {
  return stage_statement_table;
}

} // namespace ant::stdlib
