// Each filter throws again, so no frame is ever unwound.
.assembly extern mscorlib {}
.assembly RecursionInFilter {}

.method static void main() {
  .entrypoint
  .try { newobj instance void [mscorlib]System.Exception::.ctor()  throw }
  filter { pop  call void main()  ldc.i4.1  endfilter } { pop  leave Done }
Done:
  ret
}
