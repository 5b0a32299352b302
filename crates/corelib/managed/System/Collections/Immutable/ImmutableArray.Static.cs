// Making immutable arrays, and the LINQ operators that take one without boxing it.
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;

namespace System.Collections.Immutable
{
    public static class ImmutableArray
    {
        public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;
        public static ImmutableArray<T> Create<T>(T item) => new([item]);
        public static ImmutableArray<T> Create<T>(T item1, T item2) => new([item1, item2]);
        public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new([item1, item2, item3]);
        public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) => new([item1, item2, item3, item4]);

        public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) =>
            ImmutableArray<T>.Of(items.ToArray());

        public static ImmutableArray<T> Create<T>(Span<T> items) => ImmutableArray<T>.Of(items.ToArray());
        public static ImmutableArray<T> Create<T>(params T[] items) => Create(new ReadOnlySpan<T>(items));

        public static ImmutableArray<T> Create<T>(T[] items, int start, int length) =>
            Create(new ReadOnlySpan<T>(Throw.IfNull(items), start, length));

        public static ImmutableArray<T> Create<T>(ImmutableArray<T> items, int start, int length) => items.Slice(start, length);
        public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) =>
            items is ImmutableArray<T> same ? same : ImmutableArray<T>.Of(Throw.IfNull(items).ToArray());
        public static ImmutableArray<TResult> CreateRange<TSource, TResult>(ImmutableArray<TSource> items, Func<TSource, TResult> selector) => CreateRange(items.Select(selector));

        public static ImmutableArray<TResult> CreateRange<TSource, TResult>(ImmutableArray<TSource> items, int start, int length, Func<TSource, TResult> selector) =>
            CreateRange(items.Slice(start, length), selector);

        public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(ImmutableArray<TSource> items, Func<TSource, TArg, TResult> selector, TArg arg) =>
            CreateRange(items, item => selector(item, arg));

        public static ImmutableArray<TResult> CreateRange<TSource, TArg, TResult>(ImmutableArray<TSource> items, int start, int length, Func<TSource, TArg, TResult> selector, TArg arg) =>
            CreateRange(items.Slice(start, length), selector, arg);

        public static ImmutableArray<T>.Builder CreateBuilder<T>() => CreateBuilder<T>(8);
        public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) =>
            new(initialCapacity >= 0 ? new T[initialCapacity] : throw new ArgumentOutOfRangeException("capacity"), 0);

        public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) => CreateRange(items);

        public static ImmutableArray<TSource> ToImmutableArray<TSource>(this ImmutableArray<TSource>.Builder builder) =>
            Throw.IfNull(builder).ToImmutable();

        public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);
        public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create(items);

        public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array._items, value);
        public static int BinarySearch<T>(this ImmutableArray<T> array, T value, IComparer<T> comparer) => Array.BinarySearch(array._items, value, comparer);
        public static int BinarySearch<T>(this ImmutableArray<T> array, int index, int length, T value) => Array.BinarySearch(array._items, index, length, value);
        public static int BinarySearch<T>(this ImmutableArray<T> array, int index, int length, T value, IComparer<T> comparer) => Array.BinarySearch(array._items, index, length, value, comparer);
    }
}

namespace System.Runtime.InteropServices
{
    public static class ImmutableCollectionsMarshal
    {
        public static ImmutableArray<T> AsImmutableArray<T>(T[] array) => new(array);
        public static T[] AsArray<T>(ImmutableArray<T> array) => array._items;

        public static Memory<T> AsMemory<T>(ImmutableArray<T>.Builder builder) =>
            builder == null ? default : new(builder._list._items, 0, builder.Count);
    }
}

namespace System.Linq
{
    public static class ImmutableArrayExtensions
    {
        public static IEnumerable<TResult> Select<T, TResult>(
            this ImmutableArray<T> immutableArray, Func<T, TResult> selector) =>
            immutableArray.Items().Select(selector);

        public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().Where(predicate);

        public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().All(predicate);

        public static bool Any<T>(this ImmutableArray<T> immutableArray) => !immutableArray.IsEmpty;

        public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().Any(predicate);

        public static T ElementAt<T>(this ImmutableArray<T> immutableArray, int index) => immutableArray[index];

        public static T ElementAtOrDefault<T>(this ImmutableArray<T> immutableArray, int index) =>
            immutableArray.Items().ElementAtOrDefault(index);

        public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) =>
            new ReadOnlySpan<T>(immutableArray.Items()).ToArray();

        public static T First<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items().First();

        public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().First(predicate);

        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray) =>
            immutableArray.Items().FirstOrDefault();

        public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().FirstOrDefault(predicate);

        public static T Last<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items().Last();

        public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().Last(predicate);

        public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray) =>
            immutableArray.Items().LastOrDefault();

        public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().LastOrDefault(predicate);

        public static T Single<T>(this ImmutableArray<T> immutableArray) => immutableArray.Items().Single();

        public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().Single(predicate);

        public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray) =>
            immutableArray.Items().SingleOrDefault();

        public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
            immutableArray.Items().SingleOrDefault(predicate);

        public static bool Any<T>(this ImmutableArray<T>.Builder builder) => Throw.IfNull(builder).Count > 0;
        public static T First<T>(this ImmutableArray<T>.Builder builder) => Enumerable.First(builder);
        public static T FirstOrDefault<T>(this ImmutableArray<T>.Builder builder) => Enumerable.FirstOrDefault(builder);
        public static T Last<T>(this ImmutableArray<T>.Builder builder) => Enumerable.Last(builder);
        public static T LastOrDefault<T>(this ImmutableArray<T>.Builder builder) => Enumerable.LastOrDefault(builder);

        public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(this ImmutableArray<TSource> immutableArray,
            Func<TSource, IEnumerable<TCollection>> collectionSelector, Func<TSource, TCollection, TResult> resultSelector) =>
            immutableArray.Items().SelectMany(collectionSelector, resultSelector);

        public static T Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
            immutableArray.IsEmpty ? default : immutableArray.Items().Aggregate(func);

        public static TAccumulate Aggregate<TAccumulate, T>(this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func) =>
            immutableArray.Items().Aggregate(seed, func);

        public static TResult Aggregate<TAccumulate, TResult, T>(this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func,
            Func<TAccumulate, TResult> resultSelector) => immutableArray.Items().Aggregate(seed, func, resultSelector);

        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> immutableArray, IEnumerable<TDerived> items, IEqualityComparer<TBase> comparer = null)
            where TDerived : TBase => Enumerable.SequenceEqual(immutableArray.Items(), items.Cast<TBase>(), comparer);

        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> immutableArray, ImmutableArray<TDerived> items, IEqualityComparer<TBase> comparer = null)
            where TDerived : TBase => immutableArray.SequenceEqual((IEnumerable<TDerived>)items._items, comparer);

        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> immutableArray, ImmutableArray<TDerived> items, Func<TBase, TBase, bool> predicate)
            where TDerived : TBase => immutableArray.SequenceEqual(items, EqualityComparer<TBase>.Create(predicate));

        public static Dictionary<TKey, T> ToDictionary<TKey, T>(
            this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector) =>
            immutableArray.Items().ToDictionary(keySelector);

        public static Dictionary<TKey, T> ToDictionary<TKey, T>(this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
            immutableArray.Items().ToDictionary(keySelector, comparer);

        public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
            immutableArray.Items().ToDictionary(keySelector, elementSelector);

        public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
            IEqualityComparer<TKey> comparer) => immutableArray.Items().ToDictionary(keySelector, elementSelector,
            comparer);

        // As in .NET, a default array fails as a null reference does, and not as a null argument.
        private static T[] Items<T>(this ImmutableArray<T> array) => array._items ?? throw new NullReferenceException();
    }
}
