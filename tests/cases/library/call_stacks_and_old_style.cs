// The call stack as data, and idioms of older C#: serializable exceptions, varargs, late binding and hand-made contexts.
#pragma warning disable SYSLIB0051, CS0672
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Serialization;
using System.Threading;
using System.Threading.Tasks;

static class Program
{
    static void Main()
    {
        Outer();
        try { throw new LegacyException("old"); }
        catch (LegacyException e) { Show(e.Message, e.TargetSite.Name, new StackTrace(e).FrameCount); }

        int number = 4;
        TypedReference reference = __makeref(number);
        __refvalue(reference, int) += 1;
        Show(__reftype(reference), TypedReference.ToObject(reference));

        Show(Type.GetType("LEGACYEXCEPTION", false, true), typeof(Square).GetInterfaceMap(typeof(IShape)).TargetMethods[0].DeclaringType);
        Show(typeof(Square).InvokeMember("Side", BindingFlags.GetProperty, null, new Square(3), null));
        Show(typeof(List<int>).GetMethod("Add").Name, typeof(string).GetMethod("Substring", [typeof(int)]).Invoke("abcdef", [4]));
        Show(typeof(Math).GetMethod("Max", [typeof(int), typeof(int)]).Invoke(null, [1, 2]), typeof(int).GetField("MaxValue").GetValue(null));
        Show(string.Join(",", new { A = 1, B = "b" }.GetType().GetProperties().Select(p => p.Name + ":" + p.PropertyType.Name)));
        Show(Activator.CreateInstance(typeof(List<>).MakeGenericType(typeof(string))), Activator.CreateInstance(typeof(string), 'x', 3));
        Show(typeof(Square).GetProperties().Select(p => p.Name + "=" + p.GetValue(new Square(2))).Single());
        Show(typeof(int[]).GetInterfaces().Contains(typeof(IList<int>)), typeof(int[]).GetProperty("Length").GetValue(new int[3]));
        Show(typeof(IShape).GetMethod("Area").CreateDelegate<Func<IShape, int>>()(new Square(5)));
        Show(typeof(object).GetMethod("ToString").CreateDelegate<Func<object, string>>()(12));
        try { typeof(Plain<>).MakeGenericType(typeof(string)); }
        catch (ArgumentException) { Show("constraint"); }

        var frames = new FrameContext();
        SynchronizationContext.SetSynchronizationContext(frames);
        Script("a");
        Script("b");
        while (frames.Queue.TryDequeue(out Action next)) next();

        WeakReference[] watchers = Abandon();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Show(watchers[0].IsAlive, watchers[1].IsAlive, watchers[1].Target == Phoenix.Risen);
    }

    static async void Script(string name)
    {
        for (int step = 0; step < 2; step++)
        {
            Show(name, step);
            await Task.Yield();
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference[] Abandon()
    {
        var bird = new Phoenix();
        return [new(bird), new(bird, trackResurrection: true)];
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    static void Outer() => Inner();

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Inner() => Show(MethodBase.GetCurrentMethod().Name, new StackFrame(1).GetMethod().Name, new StackTrace().GetFrame(2).GetMethod().Name,
        Assembly.GetExecutingAssembly().GetName().Name);

    static void Show(params object[] values) => Console.WriteLine(string.Join(" / ", values));
}

class Plain<T> where T : struct;
interface IShape { int Area(); }
record Square(int Side) : IShape { public int Area() => Side * Side; }

class Phoenix
{
    public static Phoenix Risen;
    ~Phoenix() => Risen = this;
}

class FrameContext : SynchronizationContext
{
    public readonly Queue<Action> Queue = new();
    public override void Post(SendOrPostCallback callback, object state) => Queue.Enqueue(() => callback(state));
}

[Serializable]
class LegacyException : Exception
{
    public LegacyException(string message) : base(message) { }
    protected LegacyException(SerializationInfo info, StreamingContext context) : base(info, context) { }
    public override void GetObjectData(SerializationInfo info, StreamingContext context) => base.GetObjectData(info, context);
}
