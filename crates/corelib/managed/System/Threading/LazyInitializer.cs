// Initialization of a field by whichever thread first needs it.
namespace System.Threading;

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }

public static class LazyInitializer
{
    public static T EnsureInitialized<T>(ref T target) where T : class =>
        target ?? EnsureInitialized(ref target, Construct<T>);

    public static T EnsureInitialized<T>(ref T target, Func<T> valueFactory) where T : class
    {
        if (target == null)
            Interlocked.CompareExchange(ref target, NotNull(valueFactory()), null);
        return target;
    }

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock) =>
        initialized ? target : EnsureInitialized(ref target, ref initialized, ref syncLock, Construct<T>);

    public static T EnsureInitialized<T>(ref T target, ref bool initialized, ref object syncLock, Func<T> valueFactory)
    {
        if (initialized)
            return target;
        lock (EnsureInitialized(ref syncLock))
        {
            if (!initialized)
                target = valueFactory();
            initialized = true;
            return target;
        }
    }

    public static T EnsureInitialized<T>(ref T target, ref object syncLock, Func<T> valueFactory) where T : class
    {
        if (target != null)
            return target;
        lock (EnsureInitialized(ref syncLock))
        {
            return target ??= NotNull(valueFactory());
        }
    }

    internal static T Construct<T>()
    {
        try
        {
            return Activator.CreateInstance<T>();
        }
        catch (MissingMethodException)
        {
            throw new MissingMemberException(
                "The lazily-initialized type does not have a public, parameterless constructor.");
        }
    }

    private static T NotNull<T>(T value) where T : class =>
        value ?? throw new InvalidOperationException("ValueFactory returned null.");
}
