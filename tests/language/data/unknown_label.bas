' A misspelt label gets a suggestion.
levels: DATA 1
RESTORE levls
'exit: 2
'stderr: did you mean 'levels'
