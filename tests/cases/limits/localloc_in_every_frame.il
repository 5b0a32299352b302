// Each frame takes little of the stack itself, and much with `localloc`.
.assembly extern mscorlib {}
.assembly LocallocInEveryFrame {}

.method static void descend(int32 left) {
  ldc.i4 100000  localloc  pop
  ldarg left  brfalse Done
  ldarg left  ldc.i4.1  sub  call void descend(int32)
Done:
  ret
}

.method static void main() {
  .entrypoint
  ldc.i4 1000  call void descend(int32)
  ret
}
