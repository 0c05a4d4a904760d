' Numbers to bytes and back, at QBasic's widths.
PRINT Dump$(MKI$(-2)); Dump$(MKL$(65536)); Dump$(MKS$(1)); Dump$(MKD$(-2))
'> FEFF 00000100 0000803F 00000000000000C0
PRINT Dump$(MKSMBF$(0)); Dump$(MKSMBF$(1)); Dump$(MKSMBF$(-10)); Dump$(MKDMBF$(.5))
'> 00000000 00000081 0000A084 0000000000000080
PRINT CVI(MKI$(-32768)); CVI(MKI$(0) + "more"); CVL(MKL$(2147483647)); CVD(MKD$(.1)); CVS(MKS$(0))
'> -32768  0  2147483647  .1  0
PRINT CVS(MKS$(-19.99)); CVS(MKS$(16777216)); CVS(MKS$(1E+39)); CVSMBF(MKSMBF$(-.1)); CVDMBF(MKDMBF$(PI))
'> -19.99  16777216  INF -.1  3.14159265358979

FUNCTION Dump$ (bytes$)
  FOR i = 1 TO LEN(bytes$)
    text$ += RIGHT$("0" + HEX$(ASC(MID$(bytes$, i))), 2)
  NEXT
  Dump$ = text$ + " "
END FUNCTION
