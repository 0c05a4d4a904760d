' No comparison with NaN holds but <>, however the condition is turned around.
big = 1E+308: big = big * 10: n = big - big
IF n < 0 OR n >= 0 OR n = n THEN PRINT "no" ELSE PRINT "unordered"
IF NOT (n < 0) AND n <> n THEN PRINT "negated"
SELECT CASE n
CASE 0, 1, 2, 3: PRINT "no"
CASE ELSE: PRINT "no case"
END SELECT
'> unordered
'> negated
'> no case
