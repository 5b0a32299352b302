// Who a program acts for. The classes that implement these are the framework's.
namespace System.Security.Principal;

public enum PrincipalPolicy { UnauthenticatedPrincipal, NoPrincipal, WindowsPrincipal }

public enum TokenImpersonationLevel { None, Anonymous, Identification, Impersonation, Delegation }

public interface IIdentity
{
    string Name { get; }
    string AuthenticationType { get; }
    bool IsAuthenticated { get; }
}

public interface IPrincipal
{
    IIdentity Identity { get; }

    bool IsInRole(string role);
}
