// An attribute that older programs carry, and that .NET no longer acts on.
namespace System.Runtime.ExceptionServices;

[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class HandleProcessCorruptedStateExceptionsAttribute : Attribute;
