// Whether an object is of a class itself, and of no subclass. It is one comparison, and makes no `Type`.
using System.Runtime.CompilerServices;
using static System.Runtime.CompilerServices.Runtime;

namespace System.IO;

internal static class Exactly
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Is<T>(T instance) where T : class => TypeIdOf(instance) == TypeId<T>();
}
