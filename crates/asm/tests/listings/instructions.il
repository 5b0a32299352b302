// Every class of operand, in each of its spellings.
.assembly extern mscorlib {}
.assembly instructions {}

.field static int32 counter
.field static int32 79D622FC

.method static int32 add(int32 to, int32 value) {
  ldarg to
  ldarg.s value
  add
  ret
}

.method static vararg void log(string format) { ret }

.method static void operands() {
  .maxstack 40
  .locals init (int32 x, [1] float64 y)
  ldc.i4.M1  ldc.i4.s -128  ldc.i4.s 0xFF  ldc.i4.s 0xfffffff6  ldc.i4 0xFFFFFFFF  ldc.i4 010
  ldc.i8 0x8000000000000000  ldc.i8 0xFFFFFFFF
  ldc.r8 3  ldc.r8 10.  ldc.r8 -.5e-3  ldc.r8 -0.0  ldc.r8 float32(0x40400000)  ldc.r8 (00 00 00 00 00 00 F0 7F)
  ldc.r4 0.1  ldc.r4 float32(0x7FA00001)  ldc.r4 (00 00 20 C1)
  ldstr "tab\t\"quoted\" \110\303\251 " + "joined \
         carried"
  ldstr bytearray (00 D8 /* a lone surrogate */ 41 00)
  { .locals (string x) ldloc x }
  ldloca.s x
again:
  brnull.s again
  brinst end
  br.s -3
  switch (again, end)
  ldsfld int32 counter
  call int32 add(int32, int32)
  call vararg void log(string, ..., int32, float64)
  call !!0[] [mscorlib]System.Array::Empty<string>()
  calli unmanaged cdecl int32(native int, native unsigned int)
  newobj instance void int32[0...,0...]::.ctor(int32, int32)
  box int32
  ldelem.any class [mscorlib]System.Collections.Generic.List`1<int32>
  ldtoken method int32 add(int32, int32)
  ldtoken field int32 counter
  ldtoken method void *(int32)
  ldtoken int32[5,-2...3,1...]
  unaligned. 1 volatile. ldind.u8
  .emitbyte 0x24
end:
}
