// The body of a loaded method.
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Reflection;

internal sealed class RuntimeMethodBody(LoadedMethod method, int[] header) : MethodBody
{
    private const MethodImplOptions Native = MethodImplOptions.InternalCall;
    private const int FirstClause = 3;
    private const int ClauseSize = 6;

    public override int MaxStackSize => header[0];
    public override bool InitLocals => header[1] != 0;
    public override int LocalSignatureMetadataToken => header[2];

    public override IList<LocalVariableInfo> LocalVariables
    {
        get
        {
            Type[] types = RuntimeType.FromIds(ReadLocals(method.Id));
            byte[] pinned = ReadPinned(method.Id);
            var locals = new LocalVariableInfo[types.Length];
            for (int i = 0; i < locals.Length; i++)
                locals[i] = new Local(types[i], i, pinned[i] != 0);
            return Array.AsReadOnly(locals);
        }
    }

    public override IList<ExceptionHandlingClause> ExceptionHandlingClauses
    {
        get
        {
            var clauses = new List<ExceptionHandlingClause>();
            for (int start = FirstClause; start < header.Length; start += ClauseSize)
                clauses.Add(new Clause(method, header[start..(start + ClauseSize)]));
            return clauses.AsReadOnly();
        }
    }

    public static MethodBody Of(LoadedMethod method) =>
        ReadHeader(method.Id) is { } header ? new RuntimeMethodBody(method, header) : null;

    public override byte[] GetILAsByteArray() => ReadCode(method.Id);

    [MethodImpl(Native)] private static extern int[] ReadHeader(nint method);
    [MethodImpl(Native)] private static extern byte[] ReadCode(nint method);
    [MethodImpl(Native)] private static extern long[] ReadLocals(nint method);
    [MethodImpl(Native)] private static extern byte[] ReadPinned(nint method);

    private sealed class Local(Type type, int index, bool isPinned) : LocalVariableInfo
    {
        public override Type LocalType => type;
        public override int LocalIndex => index;
        public override bool IsPinned => isPinned;
    }

    // `words` are as ECMA-335 II.25.4.6 stores them.
    private sealed class Clause(LoadedMethod method, int[] words) : ExceptionHandlingClause
    {
        public override ExceptionHandlingClauseOptions Flags => (ExceptionHandlingClauseOptions)words[0];
        public override int TryOffset => words[1];
        public override int TryLength => words[2];
        public override int HandlerOffset => words[3];
        public override int HandlerLength => words[4];
        public override int FilterOffset =>
            Flags == ExceptionHandlingClauseOptions.Filter ? words[5] : base.FilterOffset;

        public override Type CatchType => Flags == ExceptionHandlingClauseOptions.Clause
            ? (Type)new MetadataRow(method.Row.Image, words[5]).Resolve(
                method.Owner.GetGenericArguments(), method.Arguments)
            : throw new InvalidOperationException("This ExceptionHandlingClause is not a clause.");
    }
}
