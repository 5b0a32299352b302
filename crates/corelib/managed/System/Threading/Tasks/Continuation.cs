// Continuations that must run in a certain place.
using System.Diagnostics;

namespace System.Threading.Tasks;

[StackTraceHidden]
internal abstract class Continuation
{
    public virtual bool IsAwait => true;
    public virtual bool WantsInline => true;

    /// <summary>
    /// Makes an <c>await</c> come back to the current context or scheduler. Null if there is neither.
    /// </summary>
    public static Continuation InCurrentContext(Action action)
    {
        if (SynchronizationContext.Custom is { } context)
            return new InContext(context, action);
        return Task.CustomScheduler is { } scheduler ? new InScheduler(scheduler, action) : null;
    }

    public abstract void Run(Task completed, bool mayInline);

    [StackTraceHidden]
    private sealed class InContext(SynchronizationContext context, Action action) : Continuation
    {
        public override void Run(Task completed, bool mayInline)
        {
            Task.RunInline(mayInline && context == SynchronizationContext.Current ? action : Post);
        }

        private void Post() => context.Post(static action => ((Action)action)(), action);
    }

    [StackTraceHidden]
    private sealed class InScheduler(TaskScheduler scheduler, Action action) : Continuation
    {
        public override void Run(Task completed, bool mayInline)
        {
            bool isAtHome = Task.CustomScheduler == scheduler || Thread.CurrentThread.IsThreadPoolThread;
            var carrier = new Task(action);
            carrier.AwaitActivation(scheduler);
            carrier.Activate(mayInline && isAtHome);
        }
    }
}
