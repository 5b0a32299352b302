// Native libraries, of which the sandbox has none. A program's imports are linked by its host.
using System.Reflection;

namespace System.Runtime.InteropServices;

public delegate nint DllImportResolver(string libraryName, Assembly assembly, DllImportSearchPath? searchPath);

public static class NativeLibrary
{
    public static nint Load(string libraryPath) => throw new DllNotFoundException(
        $"Unable to load shared library '{Throw.IfNull(libraryPath)}': native code is not available in the sandbox.");

    public static nint Load(string libraryName, Assembly assembly, DllImportSearchPath? searchPath) => Load(libraryName);

    public static bool TryLoad(string libraryPath, out nint handle)
    {
        ArgumentNullException.ThrowIfNull(libraryPath);
        handle = 0;
        return false;
    }

    public static bool TryLoad(string libraryName, Assembly assembly, DllImportSearchPath? searchPath, out nint handle) =>
        TryLoad(libraryName, out handle);

    public static nint GetExport(nint handle, string name) =>
        throw new EntryPointNotFoundException($"Unable to find an entry point named '{name}' in shared library.");

    public static bool TryGetExport(nint handle, string name, out nint address) => TryLoad(name, out address);

    public static nint GetMainProgramHandle() =>
        throw new PlatformNotSupportedException("Native code is not available in the sandbox.");

    // No handle was ever given out, and no resolver could give one.
    public static void Free(nint handle) { }

    public static void SetDllImportResolver(Assembly assembly, DllImportResolver resolver)
    {
        ArgumentNullException.ThrowIfNull(assembly);
        ArgumentNullException.ThrowIfNull(resolver);
    }
}
