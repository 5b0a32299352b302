// The base of the objects that own a resource which must be let go of.
namespace System.Runtime.ConstrainedExecution;

public abstract class CriticalFinalizerObject
{
    protected CriticalFinalizerObject() { }

    ~CriticalFinalizerObject() { }
}
