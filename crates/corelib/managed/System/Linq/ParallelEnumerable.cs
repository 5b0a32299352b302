// Parallel LINQ, which one thread runs as plain LINQ, in order.
using System.Collections;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace System.Linq;

public abstract class ParallelQuery : IEnumerable
{
    private protected ParallelQuery() { }

    IEnumerator IEnumerable.GetEnumerator() => Untyped.GetEnumerator();

    private protected abstract IEnumerable Untyped { get; }
}

public class ParallelQuery<T> : ParallelQuery, IEnumerable<T>
{
    internal readonly IEnumerable<T> Items;

    internal ParallelQuery(IEnumerable<T> items) => Items = items;

    private protected override IEnumerable Untyped => Items;

    public virtual IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
}

public class OrderedParallelQuery<T> : ParallelQuery<T>
{
    internal OrderedParallelQuery(IOrderedEnumerable<T> items) : base(items) { }

    internal IOrderedEnumerable<T> Ordered => (IOrderedEnumerable<T>)Items;
}

public static class ParallelEnumerable
{
    public static ParallelQuery<T> AsParallel<T>(this IEnumerable<T> source) => new(source);
    public static ParallelQuery<int> Range(int start, int count) => new(Enumerable.Range(start, count));
    public static ParallelQuery<T> AsOrdered<T>(this ParallelQuery<T> source) => source;
    public static ParallelQuery<T> AsUnordered<T>(this ParallelQuery<T> source) => source;
    public static ParallelQuery<T> WithDegreeOfParallelism<T>(this ParallelQuery<T> source, int degreeOfParallelism) => source;
    public static ParallelQuery<T> WithCancellation<T>(this ParallelQuery<T> source, CancellationToken cancellationToken) =>
        source.Where(_ => cancellationToken.IsCancellationRequested ? throw new OperationCanceledException(cancellationToken) : true);
    public static IEnumerable<T> AsSequential<T>(this ParallelQuery<T> source) => source.Items;
    public static IEnumerable<T> AsEnumerable<T>(this ParallelQuery<T> source) => source.Items;
    public static void ForAll<T>(this ParallelQuery<T> source, Action<T> action) => Parallel.ForEach(source.Items, action);

    public static ParallelQuery<T> Where<T>(this ParallelQuery<T> source, Func<T, bool> predicate) => new(source.Items.Where(predicate));
    public static ParallelQuery<TResult> Select<T, TResult>(this ParallelQuery<T> source, Func<T, TResult> selector) => new(source.Items.Select(selector));
    public static ParallelQuery<TResult> Select<T, TResult>(this ParallelQuery<T> source, Func<T, int, TResult> selector) =>
        new(source.Items.Select(selector));
    public static ParallelQuery<TResult> SelectMany<T, TResult>(this ParallelQuery<T> source, Func<T, IEnumerable<TResult>> selector) =>
        new(source.Items.SelectMany(selector));
    public static ParallelQuery<IGrouping<TKey, T>> GroupBy<T, TKey>(this ParallelQuery<T> source, Func<T, TKey> keySelector) =>
        new(source.Items.GroupBy(keySelector));
    public static ParallelQuery<T> Distinct<T>(this ParallelQuery<T> source) => new(source.Items.Distinct());
    public static ParallelQuery<T> Reverse<T>(this ParallelQuery<T> source) => new(source.Items.Reverse());
    public static ParallelQuery<T> Skip<T>(this ParallelQuery<T> source, int count) => new(source.Items.Skip(count));
    public static ParallelQuery<T> Take<T>(this ParallelQuery<T> source, int count) => new(source.Items.Take(count));
    public static OrderedParallelQuery<T> OrderBy<T, TKey>(this ParallelQuery<T> source, Func<T, TKey> keySelector) => new(source.Items.OrderBy(keySelector));
    public static OrderedParallelQuery<T> OrderByDescending<T, TKey>(this ParallelQuery<T> source, Func<T, TKey> keySelector) =>
        new(source.Items.OrderByDescending(keySelector));
    public static OrderedParallelQuery<T> ThenBy<T, TKey>(this OrderedParallelQuery<T> source, Func<T, TKey> keySelector) =>
        new(source.Ordered.ThenBy(keySelector));
    public static OrderedParallelQuery<T> ThenByDescending<T, TKey>(this OrderedParallelQuery<T> source, Func<T, TKey> keySelector) =>
        new(source.Ordered.ThenByDescending(keySelector));

    public static T[] ToArray<T>(this ParallelQuery<T> source) => source.Items.ToArray();
    public static List<T> ToList<T>(this ParallelQuery<T> source) => source.Items.ToList();
    public static Dictionary<TKey, TValue> ToDictionary<T, TKey, TValue>(this ParallelQuery<T> source, Func<T, TKey> keySelector, Func<T, TValue> elementSelector) =>
        source.Items.ToDictionary(keySelector, elementSelector);
    public static int Count<T>(this ParallelQuery<T> source) => source.Items.Count();
    public static int Count<T>(this ParallelQuery<T> source, Func<T, bool> predicate) => source.Items.Count(predicate);
    public static bool Any<T>(this ParallelQuery<T> source) => source.Items.Any();
    public static bool Any<T>(this ParallelQuery<T> source, Func<T, bool> predicate) => source.Items.Any(predicate);
    public static bool All<T>(this ParallelQuery<T> source, Func<T, bool> predicate) => source.Items.All(predicate);
    public static T First<T>(this ParallelQuery<T> source) => source.Items.First();
    public static T First<T>(this ParallelQuery<T> source, Func<T, bool> predicate) => source.Items.First(predicate);
    public static T FirstOrDefault<T>(this ParallelQuery<T> source) => source.Items.FirstOrDefault();
    public static T FirstOrDefault<T>(this ParallelQuery<T> source, Func<T, bool> predicate) => source.Items.FirstOrDefault(predicate);
    public static T Min<T>(this ParallelQuery<T> source) => source.Items.Min();
    public static T Max<T>(this ParallelQuery<T> source) => source.Items.Max();
    public static T Aggregate<T>(this ParallelQuery<T> source, Func<T, T, T> func) => source.Items.Aggregate(func);
    public static TSum Aggregate<T, TSum>(this ParallelQuery<T> source, TSum seed, Func<TSum, T, TSum> func) => source.Items.Aggregate(seed, func);

    public static TResult Aggregate<T, TSum, TResult>(this ParallelQuery<T> source, TSum seed, Func<TSum, T, TSum> update, Func<TSum, TSum, TSum> combine,
        Func<TSum, TResult> resultSelector) => source.Items.Aggregate(seed, update, resultSelector);

    public static TResult Aggregate<T, TSum, TResult>(this ParallelQuery<T> source, Func<TSum> seedFactory, Func<TSum, T, TSum> update, Func<TSum, TSum, TSum> combine,
        Func<TSum, TResult> resultSelector) => source.Items.Aggregate(seedFactory(), update, resultSelector);

    public static int Sum(this ParallelQuery<int> source) => source.Items.Sum();
    public static int Sum<T>(this ParallelQuery<T> source, Func<T, int> selector) => source.Items.Sum(selector);
    public static long Sum(this ParallelQuery<long> source) => source.Items.Sum();
    public static long Sum<T>(this ParallelQuery<T> source, Func<T, long> selector) => source.Items.Sum(selector);
    public static double Sum(this ParallelQuery<double> source) => source.Items.Sum();
    public static double Sum<T>(this ParallelQuery<T> source, Func<T, double> selector) => source.Items.Sum(selector);
    public static decimal Sum(this ParallelQuery<decimal> source) => source.Items.Sum();
    public static decimal Sum<T>(this ParallelQuery<T> source, Func<T, decimal> selector) => source.Items.Sum(selector);
    public static int Min(this ParallelQuery<int> source) => source.Items.Min();
    public static int Min<T>(this ParallelQuery<T> source, Func<T, int> selector) => source.Items.Min(selector);
    public static long Min(this ParallelQuery<long> source) => source.Items.Min();
    public static long Min<T>(this ParallelQuery<T> source, Func<T, long> selector) => source.Items.Min(selector);
    public static double Min(this ParallelQuery<double> source) => source.Items.Min();
    public static double Min<T>(this ParallelQuery<T> source, Func<T, double> selector) => source.Items.Min(selector);
    public static decimal Min(this ParallelQuery<decimal> source) => source.Items.Min();
    public static decimal Min<T>(this ParallelQuery<T> source, Func<T, decimal> selector) => source.Items.Min(selector);
    public static int Max(this ParallelQuery<int> source) => source.Items.Max();
    public static int Max<T>(this ParallelQuery<T> source, Func<T, int> selector) => source.Items.Max(selector);
    public static long Max(this ParallelQuery<long> source) => source.Items.Max();
    public static long Max<T>(this ParallelQuery<T> source, Func<T, long> selector) => source.Items.Max(selector);
    public static double Max(this ParallelQuery<double> source) => source.Items.Max();
    public static double Max<T>(this ParallelQuery<T> source, Func<T, double> selector) => source.Items.Max(selector);
    public static decimal Max(this ParallelQuery<decimal> source) => source.Items.Max();
    public static decimal Max<T>(this ParallelQuery<T> source, Func<T, decimal> selector) => source.Items.Max(selector);
    public static double Average(this ParallelQuery<int> source) => source.Items.Average();
    public static double Average<T>(this ParallelQuery<T> source, Func<T, int> selector) => source.Items.Average(selector);
    public static double Average(this ParallelQuery<long> source) => source.Items.Average();
    public static double Average<T>(this ParallelQuery<T> source, Func<T, long> selector) => source.Items.Average(selector);
    public static double Average(this ParallelQuery<double> source) => source.Items.Average();
    public static double Average<T>(this ParallelQuery<T> source, Func<T, double> selector) => source.Items.Average(selector);
    public static decimal Average(this ParallelQuery<decimal> source) => source.Items.Average();
    public static decimal Average<T>(this ParallelQuery<T> source, Func<T, decimal> selector) => source.Items.Average(selector);
}
