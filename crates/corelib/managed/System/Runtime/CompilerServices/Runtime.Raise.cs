// Throws the exceptions that the VM and the natives ask for.
using System.IO;
using System.Runtime.InteropServices;
using System.Security;

namespace System.Runtime.CompilerServices;

internal static partial class Runtime
{
    // In the order of the VM's `ExceptionKind`.
    private enum Kind
    {
        NullReference, IndexOutOfRange, InvalidCast, DivideByZero, Overflow, Arithmetic, ArrayTypeMismatch, OutOfMemory,
        InvalidProgram, TypeLoad, MissingMethod, MissingField, FileNotFound, BadImageFormat, EntryPointNotFound,
        AmbiguousImplementation, Verification, DllNotFound, Argument, ArgumentNull, ArgumentOutOfRange, Format, InvalidOperation,
        NotSupported, Rank, Io, MemberAccess, Host, FieldAccess, MethodAccess, TypeAccess, PlatformNotSupported,
    }

    public static void Raise(int kind, string message, string detail) => throw ((Kind)kind switch
    {
        Kind.NullReference => (Exception)new NullReferenceException(message),
        Kind.IndexOutOfRange => new IndexOutOfRangeException(message),
        Kind.InvalidCast => new InvalidCastException(message),
        Kind.DivideByZero => new DivideByZeroException(message),
        Kind.Overflow => new OverflowException(message),
        Kind.Arithmetic => new ArithmeticException(message),
        Kind.ArrayTypeMismatch => new ArrayTypeMismatchException(message),
        Kind.OutOfMemory => new OutOfMemoryException(message),
        Kind.InvalidProgram => new InvalidProgramException(message),
        Kind.TypeLoad => new TypeLoadException(message),
        Kind.MissingMethod => new MissingMethodException(message),
        Kind.MissingField => new MissingFieldException(message),
        Kind.FileNotFound => new FileNotFoundException(message),
        Kind.BadImageFormat => new BadImageFormatException(message),
        Kind.EntryPointNotFound => new EntryPointNotFoundException(message),
        Kind.AmbiguousImplementation => new AmbiguousImplementationException(message),
        Kind.Verification => new VerificationException(message),
        Kind.DllNotFound => new DllNotFoundException(message),
        Kind.Argument => new ArgumentException(message, detail),
        Kind.ArgumentNull => new ArgumentNullException(detail, message),
        Kind.ArgumentOutOfRange => new ArgumentOutOfRangeException(detail, message),
        Kind.Format => new FormatException(message),
        Kind.InvalidOperation => new InvalidOperationException(message),
        Kind.NotSupported => new NotSupportedException(message),
        Kind.Rank => new RankException(message),
        Kind.Io => new IOException(message),
        Kind.MemberAccess => new MemberAccessException(message),
        Kind.FieldAccess => new FieldAccessException(message),
        Kind.MethodAccess => new MethodAccessException(message),
        Kind.TypeAccess => new TypeAccessException(message),
        Kind.PlatformNotSupported => new PlatformNotSupportedException(message),
        _ => new ExternalException(message),
    });
}
