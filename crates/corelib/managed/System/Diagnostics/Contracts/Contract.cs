// Code contracts. Most were instructions to a rewriting tool; as on .NET, reaching one of those ends the program.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Diagnostics.Contracts;

public static class Contract
{
    public static event EventHandler<ContractFailedEventArgs> ContractFailed
    {
        add => ContractHelper.Failed += value;
        remove => ContractHelper.Failed -= value;
    }

    [Conditional("DEBUG"), Conditional("CONTRACTS_FULL")]
    public static void Assert(bool condition) => Check(condition, ContractFailureKind.Assert, null);

    [Conditional("DEBUG"), Conditional("CONTRACTS_FULL")]
    public static void Assert(bool condition, string userMessage) =>
        Check(condition, ContractFailureKind.Assert, userMessage);

    [Conditional("DEBUG"), Conditional("CONTRACTS_FULL")]
    public static void Assume(bool condition) => Check(condition, ContractFailureKind.Assume, null);

    [Conditional("DEBUG"), Conditional("CONTRACTS_FULL")]
    public static void Assume(bool condition, string userMessage) =>
        Check(condition, ContractFailureKind.Assume, userMessage);

    [Conditional("CONTRACTS_FULL")]
    public static void Requires(bool condition) => NeedRewriter(nameof(Requires));

    [Conditional("CONTRACTS_FULL")]
    public static void Requires(bool condition, string userMessage) => NeedRewriter(nameof(Requires));

    [Conditional("CONTRACTS_FULL")]
    public static void Ensures(bool condition) => NeedRewriter(nameof(Ensures));

    [Conditional("CONTRACTS_FULL")]
    public static void Ensures(bool condition, string userMessage) => NeedRewriter(nameof(Ensures));

    [Conditional("CONTRACTS_FULL")]
    public static void EnsuresOnThrow<TException>(bool condition) where TException : Exception =>
        NeedRewriter(nameof(EnsuresOnThrow));

    [Conditional("CONTRACTS_FULL")]
    public static void EnsuresOnThrow<TException>(bool condition, string userMessage) where TException : Exception =>
        NeedRewriter(nameof(EnsuresOnThrow));

    [Conditional("CONTRACTS_FULL")]
    public static void Invariant(bool condition) => NeedRewriter(nameof(Invariant));

    [Conditional("CONTRACTS_FULL")]
    public static void Invariant(bool condition, string userMessage) => NeedRewriter(nameof(Invariant));

    public static void Requires<TException>(bool condition) where TException : Exception =>
        NeedRewriter(nameof(Requires));

    public static void Requires<TException>(bool condition, string userMessage) where TException : Exception =>
        NeedRewriter(nameof(Requires));

    [Conditional("CONTRACTS_FULL")]
    public static void EndContractBlock() { }

    public static T Result<T>() => default;
    public static T OldValue<T>(T value) => default;
    public static T ValueAtReturn<T>(out T value) => value = default;

    public static bool Exists(int fromInclusive, int toExclusive, Predicate<int> predicate) =>
        Exists(Range(fromInclusive, toExclusive), predicate);

    public static bool ForAll(int fromInclusive, int toExclusive, Predicate<int> predicate) =>
        ForAll(Range(fromInclusive, toExclusive), predicate);

    public static bool Exists<T>(IEnumerable<T> collection, Predicate<T> predicate) =>
        Linq.Enumerable.Any(Throw.IfNull(collection), Throw.IfNull(predicate).Invoke);

    public static bool ForAll<T>(IEnumerable<T> collection, Predicate<T> predicate) =>
        Linq.Enumerable.All(Throw.IfNull(collection), Throw.IfNull(predicate).Invoke);

    private static IEnumerable<int> Range(int fromInclusive, int toExclusive) => fromInclusive <= toExclusive
        ? Linq.Enumerable.Range(fromInclusive, toExclusive - fromInclusive)
        : throw new ArgumentException("fromInclusive must be less than or equal to toExclusive.");

    private static void Check(bool condition, ContractFailureKind kind, string userMessage)
    {
        if (!condition && ContractHelper.RaiseContractFailedEvent(kind, userMessage, null, null) is { } message)
            ContractHelper.TriggerFailure(kind, message, userMessage, null, null);
    }

    private static void NeedRewriter(string contract) => Environment.FailFast(
        $"An assembly must be rewritten by the rewriter of code contracts, since it calls Contract.{contract}.");
}

public enum ContractFailureKind { Precondition, Postcondition, PostconditionOnException, Invariant, Assert, Assume }

public sealed class ContractFailedEventArgs(
    ContractFailureKind failureKind, string message, string condition, Exception originalException) : EventArgs
{
    public ContractFailureKind FailureKind => failureKind;
    public string Message => message;
    public string Condition => condition;
    public Exception OriginalException => originalException;
    public bool Handled { get; private set; }
    public bool Unwind { get; private set; }

    public void SetHandled() => Handled = true;
    public void SetUnwind() => Unwind = true;
}

internal sealed class ContractException(string message, Exception innerException) : Exception(message, innerException);
