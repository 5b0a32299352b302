// A parallel query is a plain one with settings. As on .NET with one processor, it runs in the thread that asks for its
// results unless it is given a degree of parallelism, and wraps what its delegates throw.
using System.Collections;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public enum ParallelExecutionMode { Default, ForceParallelism }

public enum ParallelMergeOptions { Default, NotBuffered, AutoBuffered, FullyBuffered }

/// <summary>Each is null until it is set. They hold for a whole query, wherever in it they are given.</summary>
internal struct QuerySettings
{
    public int? Degree;
    public CancellationToken? Token;
    public ParallelExecutionMode? Mode;
    public ParallelMergeOptions? Merging;

    public readonly ParallelOptions Options =>
        new() { MaxDegreeOfParallelism = Degree ?? Environment.ProcessorCount, CancellationToken = Token ?? default };

    public readonly QuerySettings With(QuerySettings other) => new()
    {
        Degree = Once(Degree, other.Degree, nameof(ParallelEnumerable.WithDegreeOfParallelism)),
        Token = Once(Token, other.Token, nameof(ParallelEnumerable.WithCancellation)),
        Mode = Once(Mode, other.Mode, nameof(ParallelEnumerable.WithExecutionMode)),
        Merging = Once(Merging, other.Merging, nameof(ParallelEnumerable.WithMergeOptions)),
    };

    public readonly void ThrowIfCanceled()
    {
        if (Token is { IsCancellationRequested: true } token)
        {
            throw new OperationCanceledException(
                "The query has been canceled via the token supplied to WithCancellation.", token);
        }
    }

    /// <summary>Runs a part of the query in which the program's code may throw.</summary>
    public readonly TResult Guard<TResult>(Func<TResult> part)
    {
        try
        {
            return part();
        }
        catch (Exception thrown) when (!IsOwnCancellation(thrown))
        {
            throw new AggregateException(thrown is WorkerFailures several ? several.Failures : [thrown]);
        }
    }

    private static T? Once<T>(T? old, T? given, string name) where T : struct =>
        old != null && given != null
            ? throw new InvalidOperationException($"The {name} operator may be used at most once in a query.")
            : old ?? given;

    private readonly bool IsOwnCancellation(Exception thrown) =>
        thrown is OperationCanceledException { CancellationToken.IsCancellationRequested: true } canceled
            && canceled.CancellationToken == Token;
}

/// <summary>Carries what several workers threw to the end of the query, where it is wrapped once.</summary>
internal sealed class WorkerFailures(IEnumerable<Exception> failures) : Exception
{
    public IEnumerable<Exception> Failures => failures;
}

public abstract class ParallelQuery : IEnumerable
{
    private protected ParallelQuery(QuerySettings settings) => Settings = settings;

    internal QuerySettings Settings { get; }

    /// <summary>Whether no operator has been applied yet.</summary>
    internal bool IsStart { get; init; }

    IEnumerator IEnumerable.GetEnumerator() => Untyped(Settings, isGuarded: true).GetEnumerator();

    internal abstract IEnumerable Untyped(QuerySettings settings, bool isGuarded);
}

public class ParallelQuery<TSource> : ParallelQuery, IEnumerable<TSource>
{
    internal ParallelQuery(QuerySettings settings, Func<QuerySettings, IEnumerable<TSource>> build)
        : base(settings) => Build = build;

    /// <summary>Makes the plain query, given the settings of the whole.</summary>
    internal Func<QuerySettings, IEnumerable<TSource>> Build { get; }

    public virtual IEnumerator<TSource> GetEnumerator() => Guarded().GetEnumerator();

    internal override IEnumerable Untyped(QuerySettings settings, bool isGuarded) =>
        isGuarded ? Guarded() : Build(settings);

    internal ParallelQuery<TResult> Then<TResult>(Func<IEnumerable<TSource>, IEnumerable<TResult>> step) =>
        new(Settings, settings => step(Build(settings)));

    internal ParallelQuery<TResult> Then<TOther, TResult>(
        ParallelQuery<TOther> other, Func<IEnumerable<TSource>, IEnumerable<TOther>, IEnumerable<TResult>> step) =>
        new(Settings.With(other.Settings), settings => step(Build(settings), other.Build(settings)));

    /// <summary>Ends the query with an operator whose own exceptions are wrapped too.</summary>
    internal TResult Run<TResult>(Func<IEnumerable<TSource>, TResult> end)
    {
        // A query that is canceled before it starts has the usual message.
        Settings.Token?.ThrowIfCancellationRequested();
        TResult result = Settings.Guard(() => end(Build(Settings)));
        Settings.ThrowIfCanceled();
        return result;
    }

    /// <summary>The results, for an operator whose own exceptions are not wrapped.</summary>
    internal IEnumerable<TSource> Guarded()
    {
        using IEnumerator<TSource> items = Run(query => query.GetEnumerator());
        Func<bool> moveNext = items.MoveNext;
        while (Settings.Guard(moveNext))
            yield return items.Current;
        Settings.ThrowIfCanceled();
    }
}

public class OrderedParallelQuery<TSource> : ParallelQuery<TSource>
{
    internal OrderedParallelQuery(QuerySettings settings, Func<QuerySettings, IOrderedEnumerable<TSource>> build)
        : base(settings, build) { }

    public override IEnumerator<TSource> GetEnumerator() => base.GetEnumerator();

    internal OrderedParallelQuery<TSource> ThenOrder(
        Func<IOrderedEnumerable<TSource>, IOrderedEnumerable<TSource>> step) =>
        new(Settings, settings => step((IOrderedEnumerable<TSource>)Build(settings)));
}
