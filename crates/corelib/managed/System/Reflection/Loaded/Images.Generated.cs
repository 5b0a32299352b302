// Images that the program itself supplies. They belong to its instance, and count against that one's memory.
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Reflection;

internal static partial class Images
{
    // An id for an image that is still to come.
    [MethodImpl(Native)] public static extern nint Reserve();

    // Says what an `AssemblyRef` row means. False if it is too late: the row is bound, or a fork shares the image.
    [MethodImpl(Native)] public static extern bool Bind(nint image, int reference, nint target);

    // Makes the bytes of an image from what an `ImageWriter` collected.
    [MethodImpl(Native)] public static extern byte[] Write(byte[] records);

    // Verifies and translates a method now.
    [MethodImpl(Native)] public static extern void Translate(nint method);

    public static void Open(nint reserved, byte[] bytes, Module module)
    {
        Fill(reserved, bytes);
        using (Atomic.Enter())
            (modules ??= [])[reserved] = module;
    }

    [MethodImpl(Native)] private static extern void Fill(nint reserved, byte[] bytes);
}
