// What .NET keeps of code access security, so that old libraries load: a set that is always empty, and demands nothing.
using System.Collections;
using System.Runtime.Serialization;
using System.Security.Permissions;

namespace System.Security;

public interface ISecurityEncodable
{
    void FromXml(SecurityElement e);
    SecurityElement ToXml();
}

public interface IPermission : ISecurityEncodable
{
    IPermission Copy();
    void Demand();
    IPermission Intersect(IPermission target);
    bool IsSubsetOf(IPermission target);
    IPermission Union(IPermission target);
}

public interface IStackWalk
{
    void Assert();
    void Demand();
    void Deny();
    void PermitOnly();
}

public class PermissionSet : ICollection, IDeserializationCallback, ISecurityEncodable, IStackWalk
{
    public PermissionSet(PermissionState state) { }
    public PermissionSet(PermissionSet permSet) { }

    public virtual int Count => 0;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public static void RevertAssert() { }
    public static byte[] ConvertPermissionSet(string inFormat, byte[] inData, string outFormat) => throw Unsupported();

    public void Assert() { }
    public void Demand() { }
    public void Deny() => throw Unsupported();
    public void PermitOnly() => throw Unsupported();
    public bool ContainsNonCodeAccessPermissions() => false;
    public bool IsEmpty() => false;
    public bool IsUnrestricted() => false;
    public bool IsSubsetOf(PermissionSet target) => false;
    public PermissionSet Intersect(PermissionSet other) => null;
    public PermissionSet Union(PermissionSet other) => null;
    public IPermission AddPermission(IPermission perm) => AddPermissionImpl(perm);
    public IPermission GetPermission(Type permClass) => GetPermissionImpl(permClass);
    public IPermission RemovePermission(Type permClass) => RemovePermissionImpl(permClass);
    public IPermission SetPermission(IPermission perm) => SetPermissionImpl(perm);
    public IEnumerator GetEnumerator() => GetEnumeratorImpl();
    public virtual PermissionSet Copy() => new(this);
    public virtual void CopyTo(Array array, int index) { }
    public virtual void FromXml(SecurityElement et) { }
    public virtual SecurityElement ToXml() => null;
    void IDeserializationCallback.OnDeserialization(object sender) { }

    protected virtual IPermission AddPermissionImpl(IPermission perm) => null;
    protected virtual IPermission GetPermissionImpl(Type permClass) => null;
    protected virtual IPermission RemovePermissionImpl(Type permClass) => null;
    protected virtual IPermission SetPermissionImpl(IPermission perm) => null;
    protected virtual IEnumerator GetEnumeratorImpl() => Array.Empty<object>().GetEnumerator();

    private static PlatformNotSupportedException Unsupported() =>
        new("Code Access Security is not supported on this platform.");
}
