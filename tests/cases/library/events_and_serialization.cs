// Event sources with and without listeners, trace output, contracts, and exceptions as named values.
#pragma warning disable SYSLIB0050, SYSLIB0051
#define DEBUG
#define TRACE
using System;
using System.Diagnostics;
using System.Diagnostics.Contracts;
using System.Diagnostics.Tracing;
using System.Linq;
using System.Runtime;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Runtime.Versioning;

using var orders = new Orders();
orders.Placed("unheard", 1);
Console.WriteLine($"{orders} {orders.IsEnabled()} {orders.Settings}");
using (var listener = new Printer())
{
    listener.EnableEvents(orders, EventLevel.Informational, Orders.Keywords.Money);
    Console.WriteLine($"{orders.IsEnabled(EventLevel.Verbose, 0)} "
        + $"{orders.IsEnabled(EventLevel.Error, Orders.Keywords.Money)}");
    orders.Placed(null, 2);
    orders.Priced(1.5, true);
    orders.Chatter();
    orders.PackStart(7);
    orders.Write("Loose", new EventSourceOptions { Level = EventLevel.Warning }, new { Size = 3, Note = "n" });
    listener.DisableEvents(orders);
    orders.Placed("unheard", 3);
}

Trace.Listeners.Add(new ConsoleTraceListener());
Debug.Indent();
Debug.WriteLineIf(true, $"{1.5,6:F2}", "debug");
Debug.WriteLineIf(false, $"{Never()}");
Trace.Unindent();
Trace.WriteLine(42, "trace");

Contract.ContractFailed += (_, failure) =>
{
    Console.WriteLine($"{failure.FailureKind}: {failure.Message}");
    failure.SetHandled();
};
Contract.Assert(Contract.ForAll(0, 3, i => i < 2), "too large");

var info = new SerializationInfo(typeof(StockException), new FormatterConverter());
new StockException("none left", new FormatException()) { HelpLink = "help" }.GetObjectData(info, default);
foreach (SerializationEntry entry in info) Console.Write($"{entry.Name}:{entry.ObjectType.Name} ");
var restored = new StockException(info, new StreamingContext(StreamingContextStates.Clone));
Console.WriteLine($"\n{restored.Message} {restored.HelpLink} {restored.InnerException.GetType()} {restored.HResult:X}");
Console.WriteLine($"{typeof(FormatException).IsSerializable} {typeof(StockException).IsSerializable}");
Console.WriteLine(new MissingMethodException("Shop", "Open").Message);

Console.WriteLine(new FrameworkName(" .NETCoreApp , version = V8.0 , profile= p"));
Console.WriteLine($"{OperatingSystem.IsLinux()} {RuntimeInformation.IsOSPlatform(OSPlatform.Create("linux"))}");
object target = new();
using var handle = new DependentHandle(target, "dependent");
for (int i = 0; i < 3; i++)
{
    Console.WriteLine($"{GC.GetGeneration(target)} {GC.GetGeneration(new long[20_000])} {handle.Dependent}");
    GC.Collect();
}

long before = GC.GetAllocatedBytesForCurrentThread();
GC.KeepAlive(new byte[1000]);
Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before is >= 1008 and <= 1024);
Console.WriteLine(Guid.Parse("{ 0x1, 0X2, 0x3, {0x4,0x5,0x6,0x7,0x8,0x9,0xA,0xbc} }"));
Console.WriteLine((1, 2, 3, 4, 5, 6, 7, 8, 9).ToTuple().ToValueTuple());

static int Never() => throw new InvalidOperationException();

[EventSource(Name = "Shop-Orders")]
sealed class Orders : EventSource
{
    public static class Keywords
    {
        public const EventKeywords Money = (EventKeywords)2;
    }

    [Event(1, Message = "{0} x {1}")]
    public void Placed(string item, int count) => WriteEvent(1, item, count);

    [Event(2, Level = EventLevel.Warning, Keywords = Keywords.Money)]
    public void Priced(double price, bool isFinal) => WriteEvent(2, price, isFinal);

    [Event(3, Level = EventLevel.Verbose)]
    public void Chatter() => WriteEvent(3);

    [Event(4)]
    public unsafe void PackStart(long box)
    {
        var data = new EventData { DataPointer = (nint)(&box), Size = sizeof(long) };
        WriteEventCore(4, 1, &data);
    }

    protected override void OnEventCommand(EventCommandEventArgs command) => Console.WriteLine(command.Command);
}

sealed class Printer : EventListener
{
    protected override void OnEventSourceCreated(EventSource source)
    {
        if (source is Orders) Console.WriteLine("found " + source.Name);
    }

    protected override void OnEventWritten(EventWrittenEventArgs e) => Console.WriteLine(
        $"{e.EventId} {e.EventName} {e.Level} {e.Opcode} {e.Message} "
        + string.Join(",", e.PayloadNames.Zip(e.Payload)));
}

sealed class StockException : ArgumentException
{
    public StockException(string message, Exception inner) : base(message, "item", inner) { }
    public StockException(SerializationInfo info, StreamingContext context) : base(info, context) { }
}
