// Streams, readers and writers call the same members of a subclass as on .NET, and truly await a stream that waits.
using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

var target = new MemoryStream();
await using (var writer = new StreamWriter(new OnlyAsync(target), Encoding.UTF8, 16, leaveOpen: true))
{
    await writer.WriteLineAsync("first \U0001F600 line");
    await writer.WriteAsync("second\r");
    await writer.WriteAsync(new StringBuilder("\nthird\r"));
    await writer.WriteLineAsync('x');
    await writer.WriteLineAsync();
    await writer.WriteAsync("the rest".ToCharArray());
}
target.Position = 0;
var reader = new StreamReader(new BufferedStream(new OnlyAsync(target), 2));
for (int i = 0; i < 5; i++)
    Console.WriteLine($"[{await reader.ReadLineAsync()}]");
var block = new char[5];
Console.WriteLine($"{await reader.ReadBlockAsync(block)} {new string(block)}|{await reader.ReadToEndAsync()}");
Console.WriteLine(await reader.ReadLineAsync() is null);
target.Position = 3;
var five = new byte[5];
await new OnlyAsync(target).ReadExactlyAsync(five);
await new OnlyAsync(target).CopyToAsync(new OnlyAsync(Stream.Null));
Console.WriteLine($"{Encoding.ASCII.GetString(five)} {target.Position}");

var counted = new Counted();
counted.Write("span"u8);
await counted.WriteAsync("async"u8.ToArray());
counted.EndWrite(counted.BeginWrite(five, 0, 2, null, null));
new MemoryStream(five).CopyTo(counted);
Console.WriteLine();

TextWriter console = Console.Out;
foreach (TextWriter logged in new TextWriter[] { new LoggedWriter(console), new LoggedStreamWriter(console) })
{
    Console.SetOut(logged);
    Console.WriteLine("text");
    Console.WriteLine(42);
    Console.WriteLine();
    Console.WriteLine((object)null);
    Console.WriteLine("{0}!", 1.5);
    Console.Write("span".AsSpan());
    await logged.WriteLineAsync("async");
    Console.SetOut(console);
    Console.WriteLine();
}

var (left, right) = (new StringWriter(), new StringWriter { NewLine = "|" });
TextWriter both = TextWriter.Synchronized(TextWriter.CreateBroadcasting(left, right));
both.WriteLine(7);
both.WriteLine("{0}", true);
Console.WriteLine($"{left}{right}");

unsafe
{
    byte* memory = (byte*)NativeMemory.Alloc(8);
    using var stream = new UnmanagedMemoryStream(memory, 0, 8, FileAccess.ReadWrite);
    stream.Position = 2;
    stream.Write("abc"u8);
    Do("too much", () => stream.Write("defg"u8));
    stream.PositionPointer = memory;
    Show("unmanaged", () => Convert.ToHexString(new BinaryReader(stream).ReadBytes(9)));
}
Show("timeout", () => target.ReadTimeout);
Do("copy a closed stream", () =>
{
    target.Dispose();
    target.CopyTo(Stream.Null);
});
Show("null reader", () => StreamReader.Null.ReadLine() is null);

Environment.SetEnvironmentVariable("NAME", "value");
Show("expanded", () => Environment.ExpandEnvironmentVariables("%NAME%/%NONE%NAME%%%NAME"));
Do("bad name", () => Environment.SetEnvironmentVariable("A=B", ""));
Show("granted", () => Environment.GetEnvironmentVariable("GREETING"));

static void Show(string name, Func<object> work)
{
    try
    {
        Console.WriteLine($"{name}: {work()}");
    }
    catch (Exception error)
    {
        Console.WriteLine($"{name}: {error.GetType().Name}: {error.Message}");
    }
}

static void Do(string name, Action work) => Show(name, () =>
{
    work();
    return "ok";
});

class OnlyAsync(Stream inner) : Stream
{
    public override bool CanRead => true;
    public override bool CanWrite => true;
    public override bool CanSeek => false;
    public override long Length => throw new NotSupportedException();
    public override long Position { get => Length; set => _ = Length; }

    public override long Seek(long offset, SeekOrigin origin) => Length;
    public override void SetLength(long value) => _ = Length;
    public override void Flush() => throw new InvalidOperationException("A synchronous flush");
    public override int Read(byte[] buffer, int offset, int count) => throw new InvalidOperationException("A read");
    public override void Write(byte[] buffer, int offset, int count) => throw new InvalidOperationException("A write");
    public override Task FlushAsync(CancellationToken token) => Task.CompletedTask;

    public override async Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken token)
    {
        await Task.Yield();
        return inner.Read(buffer, offset, 1);
    }

    public override async Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken token)
    {
        await Task.Yield();
        inner.Write(buffer, offset, count);
    }
}

class Counted : MemoryStream
{
    public override void Write(byte[] buffer, int offset, int count) => Console.Write($"{count} ");
}

class LoggedWriter(TextWriter log) : TextWriter
{
    public override Encoding Encoding => Encoding.UTF8;

    public override void Write(char value) => log.Write($"c{(int)value} ");
    public override void Write(string value) => log.Write($"s({value.Trim()}) ");
}

class LoggedStreamWriter(TextWriter log) : StreamWriter(Stream.Null)
{
    public override void Write(string value) => log.Write($"s({value}) ");
    public override void Write(char[] buffer, int index, int count) => log.Write($"a{count} ");

    public override void WriteLine(string value)
    {
        log.Write($"line({value}) ");
        base.WriteLine(value);
    }
}
