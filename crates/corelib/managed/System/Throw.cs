// Throw helpers. They keep the building of exceptions out of hot methods, which stay small enough to inline.
using System.Diagnostics;

namespace System;

[StackTraceHidden]
internal static partial class Throw
{
    public static void Argument(string message) => throw new ArgumentException(message);
    public static void Argument(string message, string parameter) => throw new ArgumentException(message, parameter);
    public static void ArgumentNull(string parameter) => throw new ArgumentNullException(parameter);
    public static void ArgumentOutOfRange() => throw new ArgumentOutOfRangeException();
    public static void ArgumentOutOfRange(string parameter) => throw new ArgumentOutOfRangeException(parameter);
    public static void ArgumentOutOfRange(string parameter, string message) => throw new ArgumentOutOfRangeException(parameter, message);
    public static void ArrayTypeMismatch() => throw new ArrayTypeMismatchException();
    public static void DivideByZero() => throw new DivideByZeroException();
    public static void Format(string message) => throw new FormatException(message);
    public static void IndexOutOfRange() => throw new IndexOutOfRangeException();
    public static void InvalidOperation(string message) => throw new InvalidOperationException(message);
    public static void NotSupported() => throw new NotSupportedException();
    public static void NotSupported(string message) => throw new NotSupportedException(message);
    public static void Overflow() => throw new OverflowException();
    public static void Overflow(string message) => throw new OverflowException(message);

    public static void DestinationTooShort() => throw new ArgumentException("Destination is too short.", "destination");
    public static void EnumerationNotStarted() => throw new InvalidOperationException("Enumeration has not started. Call MoveNext.");
    public static void EnumerationEnded() => throw new InvalidOperationException("Enumeration already finished.");
    public static void NeedNonNegative(string parameter) => throw new ArgumentOutOfRangeException(parameter, "Non-negative number required.");

    public static void IndexMustBeLess(string parameter) => throw new ArgumentOutOfRangeException(parameter,
        "Index was out of range. Must be non-negative and less than the size of the collection.");

    public static void IndexMustBeLessOrEqual(string parameter) => throw new ArgumentOutOfRangeException(parameter,
        "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");

    public static void CountOutOfRange(string parameter) => throw new ArgumentOutOfRangeException(parameter,
        "Count must be positive and count must refer to a location within the string/array/collection.");

    public static void ContainsReferences(Type type) => throw new ArgumentException(
        "Cannot use type '" + type + "'. Only value types without pointers or references are supported.");

    public static void InvalidOffsetOrLength() => throw new ArgumentException(
        "Offset and length were out of bounds for the array or count is greater than the number of elements from index to the end of the source collection.");
}
