// The guest of threads.rs.
using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

public static class Threads
{
    private static readonly BlockingCollection<int> Inbox = [];
    private static int total;
    private static Timer timer;

    [ThreadStatic]
    private static int own;

    public static int Total() => total;
    public static int Own() => own;
    public static void Post(int item) => Inbox.Add(item);
    public static int Take() => Inbox.Take();
    public static void Tick(int period) => timer = new Timer(_ => total++, null, period, period);
    public static void FailLater() => new Thread(() => throw new FormatException("late")).Start();

    public static long Sleep(int milliseconds)
    {
        long start = Environment.TickCount64;
        Thread.Sleep(milliseconds);
        return Environment.TickCount64 - start;
    }

    public static void StartSumming() => Task.Run(() =>
    {
        foreach (int item in Inbox.GetConsumingEnumerable())
        {
            own += item;
            total = own;
        }
    });

    public static int AskOnWorker()
    {
        own = 1;
        int answer = Task.Run(() =>
        {
            own = 20;
            return Ask() + own;
        }).Result;
        return answer + own;
    }

    public static void CountOnWorker(int limit) => Task.Run(() =>
    {
        while (total < limit)
        {
            total++;
        }
    }).Wait();

    // The order in which threads that never block get their turns.
    public static string Interleave()
    {
        var order = new ConcurrentQueue<char>();
        Parallel.ForEach("abc", letter =>
        {
            for (int step = 0; step < 400_000; step++)
            {
                if (step % 20_000 == 0)
                {
                    order.Enqueue(letter);
                }
            }
        });
        return string.Concat(order);
    }

    public static string ReadWhileAnotherWorks()
    {
        new Thread(() => total = 5).Start();
        return Console.ReadLine() + total;
    }

    public static int StartUntilFull()
    {
        for (int started = 0; ; started++)
        {
            try
            {
                new Thread(YieldForEver).Start();
            }
            catch (OutOfMemoryException)
            {
                return started;
            }
        }
    }

    // It allocates nothing, so only the making of a thread can run out of memory.
    private static void YieldForEver()
    {
        while (true)
        {
            Thread.Yield();
        }
    }

    [DllImport("host")]
    private static extern int Ask();
}
