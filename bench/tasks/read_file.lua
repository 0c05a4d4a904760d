local rows, letters = 0, 0
for row in io.lines("lines.txt") do rows, letters = rows + 1, letters + #row end
print(rows, letters)
