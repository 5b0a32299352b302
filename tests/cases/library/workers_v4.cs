// C# 4: producers, consumers, child tasks and wait handles.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

class Workers
{
    [ThreadStatic] static int scratch;
    static readonly ReaderWriterLockSlim guard = new ReaderWriterLockSlim();
    static readonly Mutex mutex = new Mutex();

    static bool IsPrime(int n)
    {
        return n > 1 && Enumerable.Range(2, (int)Math.Sqrt(n) - 1).All(d => n % d != 0);
    }

    static void Main()
    {
        using (var queue = new BlockingCollection<int>(3))
        {
            Task<int> consumer = Task<int>.Factory.StartNew(() => queue.GetConsumingEnumerable().Sum());
            Task producer = Task.Factory.StartNew(() =>
            {
                for (int i = 1; i <= 20; i++) queue.Add(i);
                queue.CompleteAdding();
            }, TaskCreationOptions.LongRunning);
            Task.WaitAll(producer, consumer);
            Console.WriteLine(consumer.Result + " " + queue.IsCompleted);
        }

        var results = new int[3];
        Task parent = Task.Factory.StartNew(() =>
        {
            for (int i = 0; i < 3; i++)
                Task.Factory.StartNew(k => { results[(int)k] = 12 / (int)k; }, i, TaskCreationOptions.AttachedToParent);
        });
        try { parent.Wait(); }
        catch (AggregateException e) { Console.WriteLine(e.Message + " " + e.InnerException.GetType().Name); }
        Console.WriteLine(string.Join(",", results) + " " + parent.Status);

        var signals = new WaitHandle[3];
        var seen = new SortedSet<string>();
        for (int i = 0; i < signals.Length; i++)
        {
            var done = new AutoResetEvent(false);
            signals[i] = done;
            ThreadPool.QueueUserWorkItem(delegate(object n)
            {
                mutex.WaitOne();
                try { scratch = (int)n; seen.Add("job" + scratch); }
                finally { mutex.ReleaseMutex(); }
                done.Set();
            }, i);
        }
        WaitHandle.WaitAll(signals);
        Console.WriteLine(string.Join(" ", seen));

        int counter = 0;
        List<Thread> threads = Enumerable.Range(0, 4).Select(n => new Thread(() =>
        {
            guard.EnterWriteLock();
            try { counter += n; }
            finally { guard.ExitWriteLock(); }
        }) { Name = "w" + n, Priority = ThreadPriority.BelowNormal }).ToList();
        threads.ForEach(t => t.Start());
        threads.ForEach(t => t.Join());
        Console.WriteLine(counter + " " + threads[0].ThreadState);

        Console.WriteLine(string.Join(" ", Enumerable.Range(1, 40).AsParallel().AsOrdered().Where(IsPrime).ToArray()));
        long sum = 0;
        Parallel.ForEach(Partitioner.Create(0, 1000), range =>
        {
            for (int i = range.Item1; i < range.Item2; i++) Interlocked.Add(ref sum, i);
        });
        Console.WriteLine(sum + " " + Parallel.For(0, 100, (i, loop) => { if (i >= 7) loop.Break(); }).LowestBreakIteration);
        Console.WriteLine(Task.FromResult(4).ContinueWith((t, s) => t.Result + (string)s, "!").Result);
    }
}
