// LINQ: sums, averages and extremes of each numeric type.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Linq;

public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source) => Iterator.ListOf(source) is { } list ? SumInt32(list.View) : Total<int, int>(source, out _);
    public static long Sum(this IEnumerable<long> source) => Total<long, long>(source, out _);
    public static float Sum(this IEnumerable<float> source) => (float)Total<float, double>(source, out _);
    public static double Sum(this IEnumerable<double> source) => Total<double, double>(source, out _);
    public static decimal Sum(this IEnumerable<decimal> source) => Total<decimal, decimal>(source, out _);
    public static int? Sum(this IEnumerable<int?> source) => Present(source).Sum();
    public static long? Sum(this IEnumerable<long?> source) => Present(source).Sum();
    public static float? Sum(this IEnumerable<float?> source) => Present(source).Sum();
    public static double? Sum(this IEnumerable<double?> source) => Present(source).Sum();
    public static decimal? Sum(this IEnumerable<decimal?> source) => Present(source).Sum();

    public static double Average(this IEnumerable<int> source) => AverageOrNull(source) ?? throw NoElements();
    public static double Average(this IEnumerable<long> source) => AverageOrNull(source) ?? throw NoElements();
    public static float Average(this IEnumerable<float> source) => AverageOrNull(source) ?? throw NoElements();
    public static double Average(this IEnumerable<double> source) => AverageOrNull(source) ?? throw NoElements();
    public static decimal Average(this IEnumerable<decimal> source) => AverageOrNull(source) ?? throw NoElements();
    public static double? Average(this IEnumerable<int?> source) => AverageOrNull(Present(source));
    public static double? Average(this IEnumerable<long?> source) => AverageOrNull(Present(source));
    public static float? Average(this IEnumerable<float?> source) => AverageOrNull(Present(source));
    public static double? Average(this IEnumerable<double?> source) => AverageOrNull(Present(source));
    public static decimal? Average(this IEnumerable<decimal?> source) => AverageOrNull(Present(source));

    public static int Min(this IEnumerable<int> source) => source.Min<int>();
    public static long Min(this IEnumerable<long> source) => source.Min<long>();
    public static float Min(this IEnumerable<float> source) => source.Min<float>();
    public static double Min(this IEnumerable<double> source) => source.Min<double>();
    public static decimal Min(this IEnumerable<decimal> source) => source.Min<decimal>();
    public static int? Min(this IEnumerable<int?> source) => source.Min<int?>();
    public static long? Min(this IEnumerable<long?> source) => source.Min<long?>();
    public static float? Min(this IEnumerable<float?> source) => source.Min<float?>();
    public static double? Min(this IEnumerable<double?> source) => source.Min<double?>();
    public static decimal? Min(this IEnumerable<decimal?> source) => source.Min<decimal?>();

    public static int Max(this IEnumerable<int> source) => source.Max<int>();
    public static long Max(this IEnumerable<long> source) => source.Max<long>();
    public static float Max(this IEnumerable<float> source) => source.Max<float>();
    public static double Max(this IEnumerable<double> source) => source.Max<double>();
    public static decimal Max(this IEnumerable<decimal> source) => source.Max<decimal>();
    public static int? Max(this IEnumerable<int?> source) => source.Max<int?>();
    public static long? Max(this IEnumerable<long?> source) => source.Max<long?>();
    public static float? Max(this IEnumerable<float?> source) => source.Max<float?>();
    public static double? Max(this IEnumerable<double?> source) => source.Max<double?>();
    public static decimal? Max(this IEnumerable<decimal?> source) => source.Max<decimal?>();

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) => source.Select(selector).Sum();
    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) => source.Select(selector).Sum();
    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) => source.Select(selector).Sum();
    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) => source.Select(selector).Sum();
    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) => source.Select(selector).Sum();
    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) => source.Select(selector).Sum();
    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) => source.Select(selector).Sum();
    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) => source.Select(selector).Sum();
    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) => source.Select(selector).Sum();
    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) => source.Select(selector).Sum();

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) => source.Select(selector).Average();
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) => source.Select(selector).Average();
    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) => source.Select(selector).Average();
    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) => source.Select(selector).Average();
    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) => source.Select(selector).Average();
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) => source.Select(selector).Average();
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) => source.Select(selector).Average();
    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) => source.Select(selector).Average();
    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) => source.Select(selector).Average();
    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) => source.Select(selector).Average();

    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) => source.Select(selector).Min();
    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) => source.Select(selector).Min();
    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) => source.Select(selector).Min();
    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) => source.Select(selector).Min();
    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) => source.Select(selector).Min();
    public static int? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) => source.Select(selector).Min();
    public static long? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) => source.Select(selector).Min();
    public static float? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) => source.Select(selector).Min();
    public static double? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) => source.Select(selector).Min();
    public static decimal? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) => source.Select(selector).Min();

    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) => source.Select(selector).Max();
    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) => source.Select(selector).Max();
    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) => source.Select(selector).Max();
    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) => source.Select(selector).Max();
    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) => source.Select(selector).Max();
    public static int? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) => source.Select(selector).Max();
    public static long? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) => source.Select(selector).Max();
    public static float? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) => source.Select(selector).Max();
    public static double? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) => source.Select(selector).Max();
    public static decimal? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) => source.Select(selector).Max();

    private static double? AverageOrNull(IEnumerable<int> source) => Total<int, long>(source, out long count) is var sum && count > 0 ? (double)sum / count : null;
    private static double? AverageOrNull(IEnumerable<long> source) => Total<long, long>(source, out long count) is var sum && count > 0 ? (double)sum / count : null;
    private static float? AverageOrNull(IEnumerable<float> source) => Total<float, double>(source, out long count) is var sum && count > 0 ? (float)(sum / count) : null;
    private static double? AverageOrNull(IEnumerable<double> source) => Total<double, double>(source, out long count) is var sum && count > 0 ? sum / count : null;
    private static decimal? AverageOrNull(IEnumerable<decimal> source) => Total<decimal, decimal>(source, out long count) is var sum && count > 0 ? sum / count : null;

    private static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct => source.Where(item => item.HasValue).Select(item => item.Value);

    private static TSum Total<T, TSum>(IEnumerable<T> source, out long count)
    {
        TSum sum = default;
        long added = 0;
        foreach (T item in Iterator.Of(source))
        {
            sum = Plus(sum, item);
            added++;
        }
        count = added;
        return sum;
    }

    /// Spelled out because the generic-math interfaces would cost a short program more to load than it spends adding.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static TSum Plus<T, TSum>(TSum sum, T item)
    {
        if (typeof(TSum) == typeof(int)) return (TSum)(object)checked((int)(object)sum + (int)(object)item);
        if (typeof(T) == typeof(int)) return (TSum)(object)checked((long)(object)sum + (int)(object)item);
        if (typeof(T) == typeof(long)) return (TSum)(object)checked((long)(object)sum + (long)(object)item);
        if (typeof(T) == typeof(float)) return (TSum)(object)((double)(object)sum + (float)(object)item);
        if (typeof(T) == typeof(double)) return (TSum)(object)((double)(object)sum + (double)(object)item);
        return (TSum)(object)((decimal)(object)sum + (decimal)(object)item);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern int SumInt32(ReadOnlySpan<int> numbers);
}
