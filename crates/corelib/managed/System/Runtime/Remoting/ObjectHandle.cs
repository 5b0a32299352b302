// The wrapper in which `Activator` gives an object that it made from names.
namespace System.Runtime.Remoting;

public class ObjectHandle(object o) : MarshalByRefObject
{
    public object Unwrap() => o;
}
