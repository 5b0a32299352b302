// The IL of a method, with its locals and exception clauses.
using System.Collections.Generic;

namespace System.Reflection;

public class MethodBody
{
    protected MethodBody() { }

    public virtual bool InitLocals => false;
    public virtual int MaxStackSize => 0;
    public virtual int LocalSignatureMetadataToken => 0;
    public virtual IList<LocalVariableInfo> LocalVariables => throw Subclass.MustImplement();
    public virtual IList<ExceptionHandlingClause> ExceptionHandlingClauses => throw Subclass.MustImplement();

    public virtual byte[] GetILAsByteArray() => null;
}

public class LocalVariableInfo
{
    protected LocalVariableInfo() { }

    public virtual Type LocalType => null;
    public virtual int LocalIndex => 0;
    public virtual bool IsPinned => false;

    public override string ToString() => $"{LocalType} ({LocalIndex}){(IsPinned ? " (pinned)" : "")}";
}

public class ExceptionHandlingClause
{
    protected ExceptionHandlingClause() { }

    public virtual ExceptionHandlingClauseOptions Flags => default;
    public virtual int TryOffset => 0;
    public virtual int TryLength => 0;
    public virtual int HandlerOffset => 0;
    public virtual int HandlerLength => 0;

    public virtual int FilterOffset =>
        throw new InvalidOperationException("This ExceptionHandlingClause is not a filter.");

    public virtual Type CatchType => null;

    public override string ToString()
    {
        string ranges = $"Flags={Flags}, TryOffset={TryOffset}, TryLength={TryLength}, "
            + $"HandlerOffset={HandlerOffset}, HandlerLength={HandlerLength}";
        return Flags switch
        {
            ExceptionHandlingClauseOptions.Clause => $"{ranges}, CatchType={CatchType}",
            ExceptionHandlingClauseOptions.Filter => $"{ranges}, FilterOffset={FilterOffset}",
            _ => ranges,
        };
    }
}
