// The twin of host.c, with a coroutine in LuaJIT.
#include <luajit-2.1/lauxlib.h>
#include <luajit-2.1/lualib.h>

#include <stdio.h>
#include <stdlib.h>

static const char script[] = "local mix, yield = mix, coroutine.yield\n"
                             "total = 0\n"
                             "while true do\n"
                             "  yield()\n"
                             "  for i = 1, calls do total = total + mix(i, level) end\n"
                             "end\n";

static int mix(lua_State* lua) {
  lua_pushnumber(lua, luaL_checknumber(lua, 1) * 0.5 + luaL_checknumber(lua, 2));
  return 1;
}

int main(int argc, char** argv) {
  lua_State* lua = luaL_newstate();
  luaL_openlibs(lua);
  lua_register(lua, "mix", mix);
  lua_State* thread = lua_newthread(lua);
  if (argc != 3 || luaL_loadstring(thread, script) != 0 || lua_resume(thread, 0) != LUA_YIELD) {
    return 1;
  }
  lua_pushnumber(lua, (int)strtol(argv[2], nullptr, 10));
  lua_setglobal(lua, "calls");
  double total = 0;
  for (int tick = (int)strtol(argv[1], nullptr, 10); tick > 0; --tick) {
    lua_pushnumber(lua, tick % 10);
    lua_setglobal(lua, "level");
    if (lua_resume(thread, 0) != LUA_YIELD) {
      return 1;
    }
    lua_getglobal(lua, "total");
    total = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
  }
  printf("%.1f\n", total);
  lua_close(lua);
  return 0;
}
