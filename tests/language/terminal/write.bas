' WRITE quotes strings and does not pad numbers.
WRITE 1, -2.5, "a, b", "", 3%
'> 1,-2.5,"a, b","",3
WRITE
'>
