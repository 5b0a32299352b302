// What compilers build `async` methods from. A method that suspends moves its state machine into its task.
using System.Diagnostics;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public interface IAsyncStateMachine
{
    void MoveNext();
    void SetStateMachine(IAsyncStateMachine stateMachine);
}

[StackTraceHidden]
internal static class AsyncMethod
{
    public static void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        using var saved = SavedContexts.Capture();
        stateMachine.MoveNext();
    }

    // Methods that give nothing and never suspend share one task.
    public static void Succeed(ref Task<VoidTaskResult> task)
    {
        if (task == null)
            task = Task.SharedCompleted;
        else
            Completion.Require(task.TrySucceed());
    }

    // Gives the action that resumes the method.
    public static Action Suspend<TResult, TStateMachine>(ref Task<TResult> task, ref TStateMachine stateMachine)
        where TStateMachine : IAsyncStateMachine
    {
        if (task is not Suspended<TResult, TStateMachine> suspended)
        {
            suspended = new Suspended<TResult, TStateMachine>();
            // `task` lies inside the state machine, so it is set before that is copied.
            task ??= suspended;
            suspended.StateMachine = stateMachine;
        }
        suspended.Context = ExecutionContext.Flowing;
        return suspended.Resume ??= suspended.MoveNext;
    }

    [StackTraceHidden]
    private sealed class Suspended<TResult, TStateMachine> : Task<TResult> where TStateMachine : IAsyncStateMachine
    {
        public TStateMachine StateMachine;
        public ExecutionContext Context;
        public Action Resume;

        public void MoveNext()
        {
            using var saved = SavedContexts.Enter(Context);
            StateMachine.MoveNext();
            if (IsCompleted) StateMachine = default;
        }
    }
}

public struct AsyncTaskMethodBuilder
{
    private Task<VoidTaskResult> task;

    public Task Task => task ??= new();

    public static AsyncTaskMethodBuilder Create() => default;
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => AsyncMethod.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult() => AsyncMethod.Succeed(ref task);
    public void SetException(Exception exception) => (task ??= new()).TryEndWith(exception);

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));
}

public struct AsyncTaskMethodBuilder<TResult>
{
    private Task<TResult> task;

    public Task<TResult> Task => task ??= new();

    public static AsyncTaskMethodBuilder<TResult> Create() => default;
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => AsyncMethod.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult(TResult result)
    {
        if (task == null)
            task = Threading.Tasks.Task<TResult>.Of(result);
        else
            Completion.Require(task.TrySetResult(result));
    }

    public void SetException(Exception exception) => (task ??= new()).TryEndWith(exception);

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));
}

public struct AsyncValueTaskMethodBuilder
{
    private Task<VoidTaskResult> task;

    public ValueTask Task => task == null ? default : new ValueTask(task);

    public static AsyncValueTaskMethodBuilder Create() => default;
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => AsyncMethod.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult() => task?.TrySucceed();
    public void SetException(Exception exception) => (task ??= new()).TryEndWith(exception);

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));
}

public struct AsyncValueTaskMethodBuilder<TResult>
{
    private Task<TResult> task;
    private TResult result;

    public ValueTask<TResult> Task => task == null ? new(result) : new(task);

    public static AsyncValueTaskMethodBuilder<TResult> Create() => default;
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => AsyncMethod.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult(TResult result)
    {
        this.result = result;
        task?.TrySetResult(result);
    }

    public void SetException(Exception exception) => (task ??= new()).TryEndWith(exception);

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));
}

public struct AsyncVoidMethodBuilder
{
    private Task<VoidTaskResult> task;
    private SynchronizationContext context;

    public static AsyncVoidMethodBuilder Create()
    {
        SynchronizationContext.Current?.OperationStarted();
        return new() { context = SynchronizationContext.Current };
    }

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => AsyncMethod.Start(ref stateMachine);
    public void SetStateMachine(IAsyncStateMachine stateMachine) { }
    public void SetResult() => context?.OperationCompleted();

    // No task holds the exception, so it is thrown in the method's context, or else ends the program.
    public void SetException(Exception exception)
    {
        if (context == null)
            Task.ThrowOnPool(exception);
        context?.Post(thrown => ExceptionDispatchInfo.Throw((Exception)thrown), exception);
        context?.OperationCompleted();
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));
}

public struct AsyncIteratorMethodBuilder
{
    private Task<VoidTaskResult> task;

    public static AsyncIteratorMethodBuilder Create() => default;
    public void MoveNext<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine => AsyncMethod.Start(ref stateMachine);
    public void Complete() => task?.TrySucceed();

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(AsyncMethod.Suspend(ref task, ref stateMachine));
}
