// Exception messages and guards, delegate lists, weak references and finalizers.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Threading.Tasks;

foreach (Exception e in new Exception[]
{
    new Exception(), new SystemException(), new ApplicationException(), new ArgumentException(), new ArgumentNullException(), new ArgumentOutOfRangeException(),
    new ArithmeticException(), new DivideByZeroException(), new OverflowException(), new NotFiniteNumberException(), new FormatException(),
    new IndexOutOfRangeException(), new InvalidCastException(), new InvalidOperationException(), new NotImplementedException(), new NotSupportedException(),
    new NullReferenceException(), new OutOfMemoryException(), new RankException(), new TimeoutException(), new UnauthorizedAccessException(),
    new KeyNotFoundException(), new IOException(), new EndOfStreamException(), new FileNotFoundException(), new InvalidDataException(),
    new OperationCanceledException(), new TaskCanceledException(), new AggregateException(), new MissingMethodException(), new TypeLoadException(),
    new ObjectDisposedException("pipe"), new ArgumentOutOfRangeException("size", 7, "Too big."), new SwitchExpressionException(3),
    new TypeInitializationException("A.B", null), new InvalidOperationException("outer", new FormatException("inner")),
    new AggregateException(new FormatException("a"), new FormatException("b")),
})
{
    Show(e, e.HResult.ToString("X"));
}
int count = -2;
string text = " ";
Try(() => ArgumentOutOfRangeException.ThrowIfNegative(count));
Try(() => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(count));
Try(() => ArgumentOutOfRangeException.ThrowIfZero(count + 2));
Try(() => ArgumentOutOfRangeException.ThrowIfLessThan(count, 0));
Try(() => ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual(1.5, 1.5));
Try(() => ArgumentOutOfRangeException.ThrowIfNotEqual(text, null));
Try(() => ArgumentException.ThrowIfNullOrWhiteSpace(text));
Try(() => ArgumentException.ThrowIfNullOrEmpty(text.Trim()));
Try(() => ObjectDisposedException.ThrowIf(true, text));
Try(() => _ = default(int?).Value);

ExceptionDispatchInfo saved = null;
try { Origin(); }
catch (Exception e) { e.Data["key"] = 1; saved = ExceptionDispatchInfo.Capture(e); }
try { saved.Throw(); }
catch (Exception e) { Show(e.StackTrace.Contains("Origin"), e.Data["key"], e.Data["other"] == null, new Exception().StackTrace == null); }

Action a = () => Console.Write('a'), b = () => Console.Write('b'), all = a + b + a + b;
(all - a)();
(all - (b + a))();
Show(all.GetInvocationList().Length, all - all == null, a + b == a + b, a + b == b + a, all.HasSingleTarget);
Try(() => Delegate.Combine(a, new Func<int>(() => 1)));

var table = new ConditionalWeakTable<object, string>();
table.Add(text, "attached");
WeakReference weak = Abandon(), strong = new(text);
GC.Collect();
GC.WaitForPendingFinalizers();
Show(weak.IsAlive, strong.IsAlive, Noisy.Finalized, table.TryGetValue(text, out string attached), attached);
AppDomain.CurrentDomain.ProcessExit += (_, _) => Show("exiting");

[MethodImpl(MethodImplOptions.NoInlining)]
static void Origin() => throw new FormatException();

[MethodImpl(MethodImplOptions.NoInlining)]
static WeakReference Abandon()
{
    GC.SuppressFinalize(new Noisy());
    return new WeakReference(new Noisy());
}

static void Show(params object[] values) => Console.WriteLine(string.Join(" / ", values));

static void Try(Action action)
{
    try { action(); Show("no exception"); }
    catch (Exception e) { Show(e.GetType().Name, e.Message); }
}

class Noisy
{
    public static int Finalized;
    ~Noisy() => Finalized++;
}
