score = 12.5: lives% = -3: who$ = "Zoë"
PRINT $"{who$} has {score} and {lives%}, {score * 2}{LEFT$(who$, 1)}"
PRINT $""; $"plain"; $"{.5}"
'> Zoë has 12.5 and -3, 25Z
'> plain.5
