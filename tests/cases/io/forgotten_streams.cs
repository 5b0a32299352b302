// A stream that nobody closed is flushed by its finalizer, before its handle is closed by its own.
using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;

for (int i = 0; i < 50; i++)
    Forget($"{i}.txt");
GC.Collect();
GC.WaitForPendingFinalizers();
Console.WriteLine(string.Concat(Directory.GetFiles(".").Select(File.ReadAllText)));

[MethodImpl(MethodImplOptions.NoInlining)]
static void Forget(string path) =>
    new FileStream(File.OpenHandle(path, FileMode.Create, FileAccess.Write, FileShare.None), FileAccess.Write)
        .WriteByte((byte)'x');
