' --seed stands in for the seed that a bare RANDOMIZE would pick.
'args: --seed 42
'stderr-lacks: RANDOMIZE
first = RND
RANDOMIZE
ASSERT RND = first
RANDOMIZE 42
ASSERT RND = first
