// The small interfaces of the System namespace.
using System.Threading;
using System.Threading.Tasks;

namespace System;

public interface IDisposable
{
    void Dispose();
}

public interface IAsyncDisposable
{
    ValueTask DisposeAsync();
}

public interface ICloneable
{
    object Clone();
}

public interface IComparable
{
    int CompareTo(object obj);
}

public interface IComparable<in T> where T : allows ref struct
{
    int CompareTo(T other);
}

public interface IEquatable<T> where T : allows ref struct
{
    bool Equals(T other);
}

public interface IObservable<out T>
{
    IDisposable Subscribe(IObserver<T> observer);
}

public interface IObserver<in T>
{
    void OnCompleted();
    void OnError(Exception error);
    void OnNext(T value);
}

public interface IProgress<in T>
{
    void Report(T value);
}

public interface IServiceProvider
{
    object GetService(Type serviceType);
}

public interface IAsyncResult
{
    object AsyncState { get; }
    WaitHandle AsyncWaitHandle { get; }
    bool CompletedSynchronously { get; }
    bool IsCompleted { get; }
}
