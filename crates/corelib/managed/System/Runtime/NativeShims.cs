// Stand-ins for the native functions that the framework's assemblies call, found by the name of the entry point.
// A P/Invoke that has none here throws PlatformNotSupportedException.
using System.IO;
using System.IO.Compression;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace System.Runtime;

internal static unsafe class NativeShims
{
    public static uint CompressionNative_Crc32(uint crc, byte* buffer, int length) =>
        Codec.Crc32(crc, new ReadOnlySpan<byte>(buffer, length));

    public static int SystemNative_Stat(byte* path, NativeStatus* output) => Stat(path, followsLink: true, output);
    public static int SystemNative_LStat(byte* path, NativeStatus* output) => Stat(path, followsLink: false, output);

    public static int SystemNative_FStat(nint descriptor, NativeStatus* output)
    {
        *output = new NativeStatus(new SafeFileHandle(descriptor, ownsHandle: false).Status);
        return 0;
    }

    public static int SystemNative_GetHostName(byte* name, int length)
    {
        Encoding.UTF8.GetBytes(Environment.MachineName + '\0', new Span<byte>(name, length));
        return 0;
    }

    // OpenSSL has nothing to offer. Saying so lets the framework use its own code for identifiers and key derivation.
    public static int CryptoNative_EnsureOpenSslInitialized() => 0;
    public static int CryptoNative_GetMaxMdSize() => 64;
    public static ulong CryptoNative_ErrClearError() => 0;
    public static nint CryptoNative_EvpShake128() => 0;
    public static nint CryptoNative_EvpShake256() => 0;
    public static nint CryptoNative_GetObjectDefinitionByName(byte* name) => 0;
    public static int CryptoNative_LookupFriendlyNameByOid(byte* oid, nint* name) => 0;
    public static nint CryptoNative_EvpKdfFetch(byte* algorithm, int* hasFeature) => *hasFeature = 0;
    public static nint CryptoNative_EvpMacFetch(byte* algorithm, int* hasFeature) => *hasFeature = 0;

    // A guest's files belong to user and group 0, who have no names.
    public static int SystemNative_GetPwUidR(uint user, void* entry, byte* buffer, int length) => -1;
    public static byte* SystemNative_GetGroupName(uint group) => (byte*)NativeMemory.AllocZeroed(1);

    // The callers would only turn the error into an exception, and this one says more.
    private static int Stat(byte* path, bool followsLink, NativeStatus* output)
    {
        string fullPath = Path.GetFullPath(Marshal.PtrToStringUTF8((nint)path));
        HostFiles.Status(fullPath, followsLink, out FileStatus status).Check(fullPath);
        *output = new NativeStatus(status);
        return 0;
    }

    // The framework's `Interop.Sys.FileStatus`.
    public struct NativeStatus
    {
        private int flags, mode;
        private uint user, group;
        private long size;
        private NativeTime accessed, modified, changed, born;
        private long device, specialDevice, inode;
        private uint userFlags;

        public NativeStatus(FileStatus status)
        {
            mode = (int)status.Mode | status.Kind switch
            {
                FileKind.File => 0x8000,
                FileKind.Directory => 0x4000,
                FileKind.Link => 0xA000,
                _ => 0x1000,
            };
            size = status.Length;
            accessed = new NativeTime(status.Accessed);
            modified = new NativeTime(status.Modified);
            changed = modified;
        }
    }

    private readonly struct NativeTime(long ticks)
    {
        public readonly long Seconds = ticks / TimeSpan.TicksPerSecond;
        public readonly long Nanoseconds = ticks % TimeSpan.TicksPerSecond * TimeSpan.NanosecondsPerTick;
    }
}
