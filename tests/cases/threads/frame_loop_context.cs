// A game's context runs one batch of continuations a frame, so the frame in which each `await` ends can be told.
using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

var frames = new FrameContext();
SynchronizationContext.SetSynchronizationContext(frames);
Task script = Play();
while (!script.IsCompleted)
{
    frames.RunNext();
}

void Log(string what) => Console.WriteLine($"frame {frames.Number}: {what}");

async Task Walk(string name, int steps)
{
    for (int step = 0; step < steps; step++)
    {
        await Task.Yield();
        Log(name);
    }
}

async Task Play()
{
    await Task.WhenAll(Walk("cat", 2), Walk("dog", 3));
    Log("both have arrived");

    var answer = new TaskCompletionSource<int>();
    frames.Post(_ => answer.SetResult(frames.Number), null);
    Log($"answered in frame {await answer.Task}");

    var source = new CancellationTokenSource();
    frames.Post(_ => source.Cancel(), null);
    try
    {
        await new TaskCompletionSource().Task.WaitAsync(source.Token);
    }
    catch (OperationCanceledException)
    {
        Log("canceled");
    }

    IProgress<string> progress = new Progress<string>(Log);
    progress.Report("progress");
    await Task.Yield();
}

class FrameContext : SynchronizationContext
{
    private readonly ConcurrentQueue<Action> posted = new();

    public int Number { get; private set; }

    public override void Post(SendOrPostCallback callback, object state) => posted.Enqueue(() => callback(state));

    public void RunNext()
    {
        Number++;
        for (int left = posted.Count; left > 0 && posted.TryDequeue(out Action next); left--)
        {
            next();
        }
    }
}
