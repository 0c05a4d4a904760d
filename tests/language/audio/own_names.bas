sound = 1: cue = 2: music = 3: hush = 4
SOUND 440 * sound, cue
PRINT sound + cue + music + hush
'>  10
