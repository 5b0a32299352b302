// Both forms of .try. Clauses that cannot be nested blocks are listed by labels.
.method static void blocks() {
  .try {
    .try { leave.s done }
    catch [mscorlib]System.ArgumentException { pop leave.s done }
    filter { pop ldc.i4.1 endfilter } { pop .try { leave.s inner } fault { endfault } inner: leave.s done }
  } finally { endfinally }
done:
  ret
}

.method static void labels() {
a: leave.s b
b: ret
c: pop leave.s b
d:
  .try a to b catch object handler c to d
}
