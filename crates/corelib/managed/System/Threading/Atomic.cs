// The library's cheapest lock. One guest thread runs at a time, so holding off the next switch keeps all others out.
using System.Runtime.CompilerServices;

namespace System.Threading;

/// <summary>
/// A section in which the running thread is not pre-empted: <c>using (Atomic.Enter()) { ... }</c>. Sections nest. Other
/// threads do run while one blocks inside its section, so a section should be short and not call the program's code.
/// </summary>
internal readonly ref struct Atomic
{
    // The VM reads this by name when a switch is due.
    [ThreadStatic]
    private static bool isHeld;

    private readonly bool wasHeld;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private Atomic(bool wasHeld) => this.wasHeld = wasHeld;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Atomic Enter()
    {
        var section = new Atomic(isHeld);
        isHeld = true;
        return section;
    }

    /// <summary>The opposite: a gap in the enclosing section, for a call of the program's code.</summary>
    public static Atomic Leave()
    {
        var gap = new Atomic(isHeld);
        isHeld = false;
        return gap;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Dispose() => isHeld = wasHeld;
}
