// The attributes that tell a debugger how an assembly was compiled and how to show a value.
namespace System.Diagnostics;

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Module)]
public sealed class DebuggableAttribute(DebuggableAttribute.DebuggingModes modes) : Attribute
{
    [Flags]
    public enum DebuggingModes
    {
        None = 0,
        Default = 1,
        IgnoreSymbolStoreSequencePoints = 2,
        EnableEditAndContinue = 4,
        DisableOptimizations = 0x100,
    }

    public DebuggableAttribute(bool isJITTrackingEnabled, bool isJITOptimizerDisabled)
        : this((isJITTrackingEnabled ? DebuggingModes.Default : DebuggingModes.None)
            | (isJITOptimizerDisabled ? DebuggingModes.DisableOptimizations : DebuggingModes.None))
    {
    }

    public DebuggingModes DebuggingFlags => modes;
    public bool IsJITOptimizerDisabled => (modes & DebuggingModes.DisableOptimizations) != 0;
    public bool IsJITTrackingEnabled => (modes & DebuggingModes.Default) != 0;
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
    | AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Delegate, AllowMultiple = true)]
public sealed class DebuggerDisplayAttribute(string value) : Attribute
{
    private DebuggerTarget target;

    public string Value => value ?? "";
    public string Name { get; set; } = "";
    public string Type { get; set; } = "";
    public Type Target { get => target.Type; set => target = new(value); }
    public string TargetTypeName { get => target.Name; set => target.Name = value; }
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct, AllowMultiple = true)]
public sealed class DebuggerTypeProxyAttribute(string typeName) : Attribute
{
    private DebuggerTarget target;

    public DebuggerTypeProxyAttribute(Type type) : this(Throw.IfNull(type).AssemblyQualifiedName) { }

    public string ProxyTypeName => typeName;
    public Type Target { get => target.Type; set => target = new(value); }
    public string TargetTypeName { get => target.Name; set => target.Name = value; }
}

[AttributeUsage(AttributeTargets.Assembly | AttributeTargets.Class | AttributeTargets.Struct, AllowMultiple = true)]
public sealed class DebuggerVisualizerAttribute(string visualizerTypeName, string visualizerObjectSourceTypeName)
    : Attribute
{
    private DebuggerTarget target;

    public DebuggerVisualizerAttribute(string visualizerTypeName) : this(visualizerTypeName, (string)null) { }

    public DebuggerVisualizerAttribute(string visualizerTypeName, Type visualizerObjectSource)
        : this(visualizerTypeName, Throw.IfNull(visualizerObjectSource).AssemblyQualifiedName) { }

    public DebuggerVisualizerAttribute(Type visualizer) : this(visualizer, (string)null) { }

    public DebuggerVisualizerAttribute(Type visualizer, string visualizerObjectSourceTypeName)
        : this(Throw.IfNull(visualizer).AssemblyQualifiedName, visualizerObjectSourceTypeName) { }

    public DebuggerVisualizerAttribute(Type visualizer, Type visualizerObjectSource)
        : this(Throw.IfNull(visualizer).AssemblyQualifiedName, visualizerObjectSource) { }

    public string VisualizerTypeName => visualizerTypeName;
    public string VisualizerObjectSourceTypeName => visualizerObjectSourceTypeName;
    public string Description { get; set; }
    public Type Target { get => target.Type; set => target = new(value); }
    public string TargetTypeName { get => target.Name; set => target.Name = value; }
}

// The type that an attribute on an assembly is about.
internal struct DebuggerTarget(Type value)
{
    public readonly Type Type = Throw.IfNull(value);
    public string Name = value.AssemblyQualifiedName;
}
