local letters = 0
for row in io.lines() do letters = letters + #row end
print(letters)
