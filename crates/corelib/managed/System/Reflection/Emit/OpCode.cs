// An instruction without its operand, and a place that a branch can lead to.
namespace System.Reflection.Emit;

public readonly struct OpCode : IEquatable<OpCode>
{
    private readonly byte operand;
    private readonly byte pops;
    private readonly byte pushes;
    private readonly byte kind;
    private readonly byte flow;

    [Runtime.CompilerServices.MethodImpl(Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    internal OpCode(
        int value,
        string name,
        OperandType operand,
        StackBehaviour pops,
        StackBehaviour pushes,
        OpCodeType kind = OpCodeType.Primitive,
        FlowControl flow = FlowControl.Next)
    {
        Value = (short)value;
        Name = name;
        this.operand = (byte)operand;
        this.pops = (byte)pops;
        this.pushes = (byte)pushes;
        this.kind = (byte)kind;
        this.flow = (byte)flow;
    }

    public short Value { get; }
    public string Name { get; }
    public int Size => (ushort)Value > byte.MaxValue ? 2 : 1;
    public OperandType OperandType => (OperandType)operand;
    public StackBehaviour StackBehaviourPop => (StackBehaviour)pops;
    public StackBehaviour StackBehaviourPush => (StackBehaviour)pushes;
    public OpCodeType OpCodeType => (OpCodeType)kind;
    public FlowControl FlowControl => (FlowControl)flow;

    // A call counts only for its own operand here, since the rest depends on the method.
    public int EvaluationStackDelta => Count(StackBehaviourPush) - Count(StackBehaviourPop);

    internal bool TakesToken =>
        OperandType is OperandType.InlineField or OperandType.InlineMethod or OperandType.InlineSig
            or OperandType.InlineString or OperandType.InlineTok or OperandType.InlineType;

    public bool Equals(OpCode obj) => Value == obj.Value;
    public override bool Equals(object obj) => obj is OpCode other && Equals(other);
    public override int GetHashCode() => Value;
    public override string ToString() => Name;

    public static bool operator ==(OpCode a, OpCode b) => a.Value == b.Value;
    public static bool operator !=(OpCode a, OpCode b) => a.Value != b.Value;

    // The name of a behaviour lists its entries, with underscores between.
    private static int Count(StackBehaviour behaviour) =>
        behaviour is StackBehaviour.Pop0 or StackBehaviour.Push0 or StackBehaviour.Varpop or StackBehaviour.Varpush
            ? 0
            : behaviour.ToString().Split('_').Length;
}

public readonly struct Label : IEquatable<Label>
{
    internal Label(int id) => Id = id;

    public int Id { get; }

    public bool Equals(Label obj) => Id == obj.Id;
    public override bool Equals(object obj) => obj is Label other && Equals(other);
    public override int GetHashCode() => Id;

    public static bool operator ==(Label a, Label b) => a.Id == b.Id;
    public static bool operator !=(Label a, Label b) => a.Id != b.Id;
}
