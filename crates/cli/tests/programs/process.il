// Small programs that use their process in one way each. A test picks one with `--entry`.
.assembly process {}

.class abstract sealed P extends [mscorlib]System.Object
{
    // Prints its arguments, and exits with their number.
    .method static int32 Arguments(string[] args)
    {
        ldstr "|"
        ldarg.0
        call string [mscorlib]System.String::Join(string, string[])
        call void [mscorlib]System.Console::WriteLine(string)
        ldarg.0
        ldlen
        conv.i4
        ret
    }

    .method static void Exit()
    {
        ldstr "unfinished line"
        call void [mscorlib]System.Console::Write(string)
        ldc.i4 298
        call void [mscorlib]System.Environment::Exit(int32)
        ret
    }

    .method static void Throw()
    {
        ldstr "no such thing"
        newobj instance void [mscorlib]System.InvalidOperationException::.ctor(string)
        throw
    }

    // Standard error is not buffered, so a test can wait for it.
    .method static void Spin()
    {
        call class [mscorlib]System.IO.TextWriter [mscorlib]System.Console::get_Error()
        ldstr "ready"
        callvirt instance void [mscorlib]System.IO.TextWriter::WriteLine(string)
    again:
        br.s again
    }

    .method static void Chatter()
    {
    again:
        ldstr "chatter"
        call void [mscorlib]System.Console::WriteLine(string)
        br.s again
    }

    // Prompts, and exits with the number that it reads.
    .method static int32 Ask()
    {
        ldstr "number?"
        call void [mscorlib]System.Console::WriteLine(string)
        call string [mscorlib]System.Console::ReadLine()
        call int32 [mscorlib]System.Int32::Parse(string)
        ret
    }

    .method static void Hoard()
    {
        ldc.i4 100000000
        newarr uint8
        pop
        ret
    }

    // Prints what differs from run to run.
    .method static void Chance()
    {
        newobj instance void [mscorlib]System.Random::.ctor()
        callvirt instance int32 [mscorlib]System.Random::Next()
        call void [mscorlib]System.Console::WriteLine(int32)
        call int64 [mscorlib]System.Diagnostics.Stopwatch::GetTimestamp()
        call void [mscorlib]System.Console::WriteLine(int64)
        ret
    }

    .method static void Markup()
    {
        ldstr "</script><script>alert(1)</script><!--"
        call void [mscorlib]System.Console::WriteLine(string)
        ret
    }

    // Makes enough garbage for addresses to be used again.
    .method static void Litter()
    {
        .locals init (int32 count)
    again:
        ldc.i4 100000
        newarr uint8
        pop
        ldloc.0
        ldc.i4.1
        add
        dup
        stloc.0
        ldc.i4 200
        blt.s again
        ret
    }

    // Prints a line, and then computes for ever.
    .method static void Ponder()
    {
        ldstr "thinking"
        call void [mscorlib]System.Console::WriteLine(string)
    again:
        br.s again
    }

    .method static !!T Same<T>(!!T 'value') { ldarg.0 ret }

    .method static int32 Generic()
    {
        ldc.i4.7
        call !!0 P::Same<int32>(!!0)
        ret
    }
}
