// Lets a group of threads go through phases together.
using System.Diagnostics;

namespace System.Threading;

public class Barrier : IDisposable
{
    private const string TooMany = "Adding participantCount participants would result in the number of participants "
        + "exceeding the maximum number allowed.";

    private readonly Action<Barrier> postPhaseAction;
    private readonly ExecutionContext context = ExecutionContext.Flowing;
    private Phase phase;
    private int arrived;
    // The thread that is running the action, or 0.
    private int finisher;
    private bool isDisposed;

    public Barrier(int participantCount) : this(participantCount, null) { }

    public Barrier(int participantCount, Action<Barrier> postPhaseAction)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(participantCount);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(participantCount, short.MaxValue);
        ParticipantCount = participantCount;
        this.postPhaseAction = postPhaseAction;
        phase = new Phase(this);
    }

    public long CurrentPhaseNumber { get; private set; }
    public int ParticipantCount { get; private set; }
    public int ParticipantsRemaining => ParticipantCount - arrived;

    public long AddParticipant() =>
        ParticipantCount == short.MaxValue ? throw new InvalidOperationException(TooMany) : AddParticipants(1);

    public void RemoveParticipant() => RemoveParticipants(1);

    public long AddParticipants(int participantCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount);
        using var section = Atomic.Enter();
        AwaitOpenPhase();
        if (participantCount > short.MaxValue - ParticipantCount)
            Throw.ArgumentOutOfRange(nameof(participantCount), TooMany);
        ParticipantCount += participantCount;
        return CurrentPhaseNumber;
    }

    public void RemoveParticipants(int participantCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(participantCount);
        using (Atomic.Enter())
        {
            AwaitOpenPhase();
            if (participantCount > ParticipantCount)
                Throw.ArgumentOutOfRange(
                    nameof(participantCount),
                    "The participantCount argument must be less than or equal the number of participants.");
            if (participantCount > ParticipantsRemaining)
            {
                Throw.InvalidOperation("The participantCount argument is greater than the number of participants "
                    + "that haven't yet arrived at the barrier in this phase.");
            }
            ParticipantCount -= participantCount;
            if (!TryClosePhase())
                return;
        }
        FinishPhase();
    }

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite, default);

    public void SignalAndWait(CancellationToken cancellationToken) =>
        SignalAndWait(Timeout.Infinite, cancellationToken);

    public bool SignalAndWait(TimeSpan timeout) => SignalAndWait(timeout, default);

    public bool SignalAndWait(TimeSpan timeout, CancellationToken cancellationToken) =>
        SignalAndWait(Milliseconds.ToWait(timeout, Wording.Barrier), cancellationToken);

    public bool SignalAndWait(int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, default);

    public bool SignalAndWait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        var deadline = Deadline.After(Milliseconds.ToWait(millisecondsTimeout, Wording.Barrier));
        using (Atomic.Enter())
        {
            AwaitOpenPhase();
            if (ParticipantCount == 0)
                Throw.InvalidOperation("The barrier has no registered participants.");
            arrived++;
            if (!TryClosePhase())
                return AwaitOthers(deadline, cancellationToken);
        }
        FinishPhase();
        return true;
    }

    public void Dispose()
    {
        RequireOutsideAction();
        Dispose(true);
    }

    protected virtual void Dispose(bool disposing) => isDisposed = true;

    private void RequireOutsideAction()
    {
        if (finisher == Scheduler.ThreadId)
            Throw.InvalidOperation("This method may not be called from within the postPhaseAction.");
    }

    private void AwaitOpenPhase()
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        RequireOutsideAction();
        while (finisher != 0)
            phase.Waiters.Wait(Deadline.Never);
    }

    private bool TryClosePhase()
    {
        if (arrived == 0 || arrived < ParticipantCount)
            return false;
        arrived = 0;
        finisher = Scheduler.ThreadId;
        phase.IsClosed = true;
        return true;
    }

    // Once all have arrived, it is too late for any of them to give up.
    [StackTraceHidden]
    private bool AwaitOthers(Deadline deadline, CancellationToken cancellationToken)
    {
        Phase joined = phase;
        try
        {
            if (!joined.Waiters.Wait(deadline, cancellationToken) && !joined.IsClosed)
                return false;
        }
        catch (OperationCanceledException) when (joined.IsClosed)
        {
        }
        finally
        {
            if (!joined.IsClosed)
                arrived--;
        }
        while (phase == joined)
            joined.Waiters.Wait(Deadline.Never);
        joined.ThrowIfFailed();
        return true;
    }

    private void FinishPhase()
    {
        Phase finished = phase;
        try
        {
            using var saved = SavedContexts.Enter(context);
            postPhaseAction?.Invoke(this);
        }
        catch (Exception thrown)
        {
            finished.Failure = thrown;
        }
        using (Atomic.Enter())
        {
            phase = new Phase(this);
            CurrentPhaseNumber++;
            finisher = 0;
            finished.Waiters.WakeAll();
        }
        finished.ThrowIfFailed();
    }

    private sealed class Phase(Barrier barrier)
    {
        public readonly WaitQueue Waiters = new(barrier);
        public bool IsClosed;
        public Exception Failure;

        public void ThrowIfFailed()
        {
            if (Failure != null)
                throw new BarrierPostPhaseException(Failure);
        }
    }
}
