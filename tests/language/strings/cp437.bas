' Under code page 437, codes from 128 to 255 are the IBM PC's characters.
'args: --encoding cp437
ASSERT CHR$(201) = CHR$(&H2554) AND STRING$(2, 205) = STRING$(2, &H2550)
OPEN "all.bin" FOR BINARY AS #1
FOR code = 0 TO 255
  ASSERT ASC(CHR$(code)) = code AND ASC(MKI$(code)) = code AND CVI(CHR$(code) + CHR$(0)) = code
  byte$ = CHR$(code): PUT #1, , byte$
NEXT
GET #1, 220, byte$
PRINT LOF(1); ASC(byte$)
'>  256  219
