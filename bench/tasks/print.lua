local write = io.write
for i = 1, 1000000 do write("This is line ", i, " \n") end
