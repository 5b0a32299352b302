// A wild length that is still inside the sandbox must not make the host fill it all.
.assembly extern mscorlib {}
.assembly FillPastObject {}

.method static void main() {
  .entrypoint
  ldc.i4.8  localloc  ldc.i4.1  ldc.i4 100000000  initblk
  ret
}
