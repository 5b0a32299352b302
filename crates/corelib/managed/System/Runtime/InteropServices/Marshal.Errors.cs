// The last error of a native call. No call sets one here, so these hold only what the program stores.
namespace System.Runtime.InteropServices;

public static partial class Marshal
{
    [ThreadStatic]
    private static int lastSystemError;

    [ThreadStatic]
    private static int lastPInvokeError;

    public static int GetLastSystemError() => lastSystemError;
    public static void SetLastSystemError(int error) => lastSystemError = error;
    public static int GetLastPInvokeError() => lastPInvokeError;
    public static void SetLastPInvokeError(int error) => lastPInvokeError = error;
    public static int GetLastWin32Error() => lastPInvokeError;
}
