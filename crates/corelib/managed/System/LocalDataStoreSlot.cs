// The old, untyped form of a thread-local value.
using System.Threading;

namespace System;

public sealed class LocalDataStoreSlot
{
    internal LocalDataStoreSlot() { }

    internal ThreadLocal<object> Data { get; } = new();
}
