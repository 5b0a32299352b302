// Paths and exception blocks that break the rules.

.method static void growing_loop()
{
again:
    ldc.i4.1 //~ join-depth: each pass of a loop
    br again
}

.method static void label_at_the_end()
{
    br done //~ bad-target: needs an instruction
done:
}

.method static void no_leave()
{
    .try { nop } //~ leaves-region: runs off the end of a try block
    finally { leave done } //~ leaves-region: `endfinally`
done:
    ret
}

.method static void branch_out()
{
    .try { br done } //~ leaves-region: `leave`
    catch [mscorlib]System.Exception { pop leave done }
done:
    ret
}

.method static void value_into_try()
{
    ldc.i4.1
    .try { leave done } //~ stack-not-empty: where a try block starts
    finally { endfinally }
done:
    ret
}

.method static void misspelt_catch()
{
    .try { leave done }
    catch [mscorlib]System.FormatExeption { pop leave done } //~ missing-type: FormatException
done:
    ret
}

.method static int32 assigned_on_one_path(bool flag)
{
    .locals (int32 result)
    ldarg flag
    brfalse skip
    ldc.i4.1
    stloc result
skip:
    ldloc result //~ unassigned-local: `result`
    ret
}

.method static int32 assigned_only_in_try()
{
    .locals (int32 result)
    .try { ldc.i4.1 stloc result leave done }
    catch [mscorlib]System.Exception { pop leave done }
done:
    ldloc result //~ unassigned-local
    ret
}

.method static void prefixes()
{
    volatile. nop //~ bad-prefix
    tail. call void prefixes() //~ bad-prefix: followed by `ret`
    arglist //~ misplaced-instruction: vararg
    pop
    ret
}

.method static void unreachable_name()
{
    ret
    call void [mscorlib]System.Console::Beeep() //~ missing-method
}
