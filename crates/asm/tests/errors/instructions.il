// Each `//~` gives the code of a diagnostic on its line, and words from its message or help.
.method static void main(int32 count) {
  .entrypoint
  .locals init (int32 total)
  LDSTR "a"          //~ unknown-opcode write `ldstr`
  ldc.i4.9           //~ unknown-opcode write `ldc.i4 9`
  mult               //~ unknown-opcode did you mean `mul`?
  ldc.i4.s 200       //~ out-of-range use `ldc.i4 200`
  ldc.i4 5000000000  //~ out-of-range use `ldc.i8 5000000000`
  ldloc.s 256        //~ out-of-range use `ldloc`
  ldloc totl         //~ undefined-variable did you mean `total`?
  ldloc count        //~ undefined-variable it is an argument
  ldarg total        //~ undefined-variable it is a local
  { .locals (int32 inner) }
  ldloc inner        //~ undefined-variable declare it
Loop:
Loop:                //~ duplicate-label defined twice
  br loop            //~ undefined-label did you mean `Loop`?
  br.s 128           //~ branch-too-far use `br`
  box int            //~ undefined-type did you mean `int32`?
  ldtoken !!T        //~ undefined-name no generic parameter `T`
  ldc.r8 (00 01)     //~ bad-value 4 or 8 bytes
  newobj void [mscorlib]System.Object::.ctor() //~ adjusted add `instance`
  ret
}
